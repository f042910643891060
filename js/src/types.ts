/** `[tag, attributes, ...children]`, as sheepwidgets/scene/nodes.py writes it. */
export type Scene = [string, Record<string, string>, ...(Scene | string)[]];

export interface Frame {
  scene: Scene;
  revision: number;
  /** Milliseconds until the page should ask for the next step, if there is one. */
  wait?: number | null;
  /** Whether that step waits while a piece is in hand. */
  holds?: boolean;
  hinted?: string | null;
  fault?: string;
  lang: string;
  silent: string;
  gone: string;
}

export interface Art {
  symbols: Scene[];
  css: string;
}

export interface Answer {
  answers: string;
  download?: { name: string; text: string };
}

/** The part of anywidget's model that we use. */
export interface Model {
  get(name: "_frame"): Frame;
  get(name: "_art"): Art;
  /** Jupyter hosts return the model behind this one. */
  set(values: Record<string, never>): unknown;
  on(event: string, listener: (message: Answer) => void): void;
  off(event: string, listener: (message: Answer) => void): void;
  send(message: unknown, callbacks?: unknown, buffers?: ArrayBuffer[]): void;
  /** Only some hosts show their kernel. */
  widget_manager?: { kernel?: { id: string; status: string } | null; create_view?: unknown };
}

export type Send = (act: string, value: string, data?: ArrayBuffer) => void;

/** `[tag, attributes, ...children]`, as sheepwidgets/scene/nodes.py writes it. */
export type Scene = [string, Record<string, string>, ...(Scene | string)[]];

/** The place of an old child that stays, a change to the old child at a place, or a new child. */
export type Difference = number | [number, Scene[1] | 0, ...Difference[]] | Scene | string;

export interface Frame {
  scene: Scene;
  revision: number;
  /** Milliseconds until the page should ask for the next step, if there is one. */
  wait?: number | null;
  /** Whether that step waits while a piece is in hand. */
  holds?: boolean;
  /** Each form's fields, under the action that submits it. */
  drafts?: Record<string, Record<string, string>>;
  /** The actions whose result Python can draw beforehand. */
  rehearses?: string[] | null;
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

export interface News {
  serial?: number;
  /** With this, `frame` holds only what differs from the frame of that serial number. */
  since?: number;
  art?: Art;
  frame?: Partial<Omit<Frame, "scene">> & { scene?: Difference };
  answers?: string;
  /** How the scene would change. */
  rehearsed?: Difference;
  download?: { name: string; text: string };
}

/** The part of anywidget's model that we use. */
export interface Model {
  get(name: "_stored"): { picture?: string; note?: string } | undefined;
  /** Jupyter hosts return the model behind this one. */
  set(values: Record<string, never>): unknown;
  on(event: string, listener: (message: News) => void): void;
  off(event: string, listener: (message: News) => void): void;
  send(message: unknown, callbacks?: unknown, buffers?: ArrayBuffer[]): void;
  widget_manager?: Manager;
}

interface Output {
  data: Record<string, { model_id?: string } | undefined>;
  setData(changes: Record<string, never>): void;
}

interface Cell {
  outputs?: { get(index: number): Output | undefined };
}

/** Only some hosts show their kernel, or their notebook. */
export interface Manager {
  kernel?: { id: string; status: string } | null;
  context?: { model: { cells: { get(index: number): Cell | undefined } } };
  create_view?: unknown;
  has_model?(id: string): boolean;
  get_model?(id: string): Promise<{ views: Record<string, Promise<{ el: Element }>> }>;
}

export type Send = (act: string, value: string, data?: ArrayBuffer) => void;

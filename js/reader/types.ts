// What the build tells the page, and the parts of Jupyter that it uses.

type Said = "home" | "show" | "hide" | "loading" | "first_time" | "running" | "again" | "close";
type Warned = "failed" | "missing" | "stopped" | "not_kept" | "renewed";
export type Words = Record<Said | Warned, string>;

export interface Known {
  title: string;
  lang: "en" | "fr";
  version: string;
}

export interface Site {
  folders: string[];
  jupyterlite: string;
  words: Record<Known["lang"], Words>;
  notebooks: Record<string, Known>;
}

interface Model {
  dirty: boolean;
  getMetadata(name: string): unknown;
  stateChanged: { connect(listener: (model: Model) => void): void };
}

export interface Context {
  path: string;
  model: Model;
  ready: Promise<void>;
  revert(): Promise<void>;
}

interface Cell {
  model: { type: string; outputs: { length: number } };
  constructor: {
    execute(cell: Cell, session: unknown): Promise<{ content: { status: string } } | undefined>;
  };
  addClass(name: string): void;
}

export interface Panel {
  node: HTMLElement;
  context: Context;
  sessionContext: { ready: Promise<void> };
  content: { node: HTMLElement; widgets: Cell[] };
  fit(): void;
}

interface Drive {
  forgetPath(path: string): Promise<void>;
}

interface Contents {
  get(path: string): Promise<{ type: string }>;
  copy(path: string, folder: string): Promise<{ name: string }>;
  defaultDrive?: Drive;
  _defaultDrive: Drive;
}

export interface App {
  started: Promise<void>;
  serviceManager: { contents: Contents };
  shell: { currentWidget: Panel | null; fit(): void; expandTop?(): void; collapseTop?(): void };
}

declare global {
  interface Window {
    jupyterapp?: App;
  }
}

// What the build tells the page, and the parts of Jupyter that it uses.

type Said = "home" | "show" | "hide" | "loading" | "first_time" | "running" | "again" | "close";
type Warned = "failed" | "missing" | "stopped" | "not_kept" | "put_aside" | "waiting" | "broken";
type Paging = "back" | "next" | "sections" | "turn";
export type Words = Record<Said | Warned | Paging, string>;

export interface Known {
  title: string;
  lang: "en" | "fr";
  /** The version of its own page, if it has one. */
  page: string | null;
}

export interface Site {
  folders: string[];
  data: string[];
  jupyterlite: string;
  words: Record<Known["lang"], Words>;
  notebooks: Record<string, Known>;
}

interface Model {
  dirty: boolean;
  stateChanged: { connect(listener: (model: Model) => void): void };
}

export interface Context {
  path: string;
  model: Model;
  ready: Promise<void>;
  revert(): Promise<void>;
}

export interface Cell {
  node: HTMLElement;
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
  storage: Promise<{ keys(): Promise<string[]> }>;
  forgetPath(path: string): Promise<void>;
}

interface Stored {
  type: string;
  format: string;
  content: unknown;
}

interface Contents {
  get(path: string, options?: { content: boolean }): Promise<Stored>;
  save(path: string, file: Stored): Promise<unknown>;
  defaultDrive?: Drive;
  _defaultDrive: Drive;
}

interface Plugin {
  service: {
    _driveContentsProcessor: { processDriveRequest(request: { method: string }): Promise<unknown> };
  };
}

export interface App {
  pluginRegistry: { _plugins: Map<string, Plugin> };
  started: Promise<void>;
  serviceManager: { contents: Contents };
  shell: { currentWidget: Panel | null; fit(): void; collapseTop?(): void };
}

declare global {
  interface Window {
    jupyterapp?: App;
  }
}

// What the build writes into a page (sheepwidgets/site/pages.py), and what the page and its worker say.
import type { PageMessage, PageNews } from "../page/page.ts";
import type { Words } from "../reader/types.ts";
import type { Art, Frame } from "../src/types.ts";

/** A screen's first frame. It has none if luck has a part in it. */
export interface Drawn {
  frame?: Frame;
  art?: number;
  look?: string;
  isBar?: boolean;
  mayGoOn?: boolean;
}

export interface Plan {
  path: string;
  words: Words;
  arts: Art[];
  blocks: Record<string, Drawn>;
}

export interface ToWorker {
  plan?: Plan;
  inView?: string[];
  message?: PageMessage & { look?: string };
  data?: ArrayBuffer;
}

export interface FromWorker {
  progress?: number;
  putAside?: string[];
  news?: PageNews[];
  isKept?: boolean;
  state?: "running" | "ready";
  error?: string;
  isPythons?: boolean;
}

// Several screens, one under another, on one connection. sheepwidgets/scene/page.py is the other end.
import { all } from "../src/dom.ts";
import widget from "../src/index.ts";
import type { Model, News } from "../src/types.ts";

export interface PageNews extends News {
  to?: string;
  blocks?: string[];
  about?: { place?: string; paused?: string; turn?: boolean };
}

export interface PageMessage {
  to: string;
  id: string;
  act: string;
  value: string;
  revision?: number | undefined;
}

export type Post = (message: PageMessage, data?: ArrayBuffer) => void;

export interface ShownPage {
  /** The transport hands it all that Python sends. */
  hear(news: PageNews): void;
  /** A new connection sends every block again. Till then the old ones stay, with all that is typed in them. */
  expectAll(): void;
  isWhole(): boolean;
  shows(block: string): boolean;
  revision(block: string): number | undefined;
  /** The moves and forms that a block offers, as one text. */
  offered(block: string): string;
  clear(): void;
}

export interface Block {
  el: HTMLElement;
  hear(news: News): void;
  close(): void;
}

const GAP = "6px";

export function openBlock(
  name: string,
  post: Post,
  notebook?: Model,
  el: HTMLElement = document.createElement("div"),
): Block {
  el.dataset.block = name;
  const listeners = new Set<(news: News) => void>();
  // Any other event, such as the kernel's end, is the notebook's.
  const model: Model = {
    get: () => undefined,
    set: () => undefined,
    on: (event, listener) =>
      event === "msg:custom" ? listeners.add(listener) : notebook?.on(event, listener),
    off: (event, listener) => listeners.delete(listener) || notebook?.off(event, listener),
    send: (message, _, buffers) => post({ ...(message as PageMessage), to: name }, buffers?.[0]),
    widget_manager: {
      get kernel() {
        return notebook?.widget_manager?.kernel ?? null;
      },
    },
  };
  const front = widget();
  front.initialize({ model });
  let close: (() => void) | undefined;
  return {
    el,
    hear: (news) => {
      for (const listener of listeners) listener(news);
      // Only once its first frame has come, or it would ask for another.
      if (news.frame) close ??= front.render({ model, el });
    },
    close: () => {
      close?.();
      el.remove();
    },
  };
}

/** In a `notebook`, the page is one output among others, and leaves the scrolling alone. */
export function showPage(main: HTMLElement, post: Post, notebook?: Model): ShownPage {
  const blocks = new Map<string, Block>();
  let place: string | undefined;
  let awaited: Set<string> | undefined;
  const stack = document.createElement("div");
  stack.style.cssText = `display:flex;flex-direction:column;gap:${GAP}`;
  main.append(stack);

  const arrange = (names: string[]): void => {
    for (const [name, block] of blocks) {
      if (names.includes(name)) continue;
      block.close();
      blocks.delete(name);
      awaited?.delete(name);
    }
    names.forEach((name, at) => {
      const block = blocks.get(name) ?? openBlock(name, post, notebook);
      blocks.set(name, block);
      if (stack.children[at] !== block.el) stack.insertBefore(block.el, stack.children[at] ?? null);
    });
  };
  const within = (block: string, selector: string): DOMStringMap[] => {
    const shadow = blocks.get(block)?.el.firstElementChild?.shadowRoot;
    return shadow ? all(shadow, selector).map((element) => element.dataset) : [];
  };
  return {
    hear(news) {
      if (news.blocks) {
        awaited ??= new Set(news.blocks);
        arrange(news.blocks);
        if (news.about?.place !== place && !notebook) scrollTo(0, 0);
        place = news.about?.place;
      } else if (news.to !== undefined) {
        blocks.get(news.to)?.hear(news);
        if (news.frame) awaited?.delete(news.to);
      }
    },
    expectAll() {
      awaited = undefined;
    },
    isWhole: () => awaited?.size === 0,
    shows: (block) => within(block, ".root").length > 0,
    revision: (block) => Number(within(block, ".root")[0]?.revision),
    offered: (block) =>
      within(block, "[data-move], [data-form], [data-submit], [data-piece]")
        .map(({ move, form, submit, piece }) => move ?? form ?? submit ?? piece)
        .join(),
    clear: () => arrange([]),
  };
}

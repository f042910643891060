// Several screens, one under another, on one connection. sheepwidgets/scene/page.py is the other end.
import widget from "../src/index.ts";
import type { Model, News } from "../src/types.ts";

export interface PageNews extends News {
  to?: string;
  blocks?: string[];
  about?: { place?: string };
}
export type Post = (message: object, data?: ArrayBuffer) => void;

interface Block {
  el: HTMLElement;
  hear(news: News): void;
  draw(): void;
  close(): void;
}

function openBlock(name: string, post: Post): Block {
  const el = document.createElement("div");
  el.dataset.block = name;
  const listeners = new Set<(news: News) => void>();
  const model: Model = {
    get: () => undefined,
    set: () => undefined,
    on: (event, listener) => void (event === "msg:custom" && listeners.add(listener)),
    off: (_, listener) => void listeners.delete(listener),
    send: (message, _, buffers) => post({ ...(message as object), to: name }, buffers?.[0]),
  };
  const front = widget();
  front.initialize({ model });
  let close: (() => void) | undefined;
  return {
    el,
    hear: (news) => {
      for (const listener of listeners) listener(news);
    },
    // Only once its first frame has come, or it would ask for another.
    draw: () => {
      close ??= front.render({ model, el }) ?? (() => {});
    },
    close: () => {
      close?.();
      el.remove();
    },
  };
}

/** Gives the function to which the transport hands all that Python sends. */
export function showPage(main: HTMLElement, post: Post): (news: PageNews) => void {
  const blocks = new Map<string, Block>();
  let place: string | undefined;
  return (news) => {
    if (!news.blocks) {
      const block = blocks.get(news.to ?? "");
      block?.hear(news);
      if (news.frame) block?.draw();
      return;
    }
    for (const [name, block] of blocks) {
      if (news.blocks.includes(name)) continue;
      block.close();
      blocks.delete(name);
    }
    news.blocks.forEach((name, at) => {
      const block = blocks.get(name) ?? openBlock(name, post);
      blocks.set(name, block);
      if (main.children[at] !== block.el) main.insertBefore(block.el, main.children[at] ?? null);
    });
    if (news.about?.place !== place) scrollTo(0, 0);
    place = news.about?.place;
  };
}

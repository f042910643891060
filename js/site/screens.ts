// The screens of a page. Each is drawn from the frame in the HTML, until Python sends its own.
import { type Block, openBlock, type PageNews } from "../page/page.ts";
import { all } from "../src/dom.ts";
import { recall, remember } from "./memory.ts";
import type { Plan, ToWorker } from "./plan.ts";

interface Screen {
  block: Block;
  isLive: boolean;
  /** What has come while it was out of sight, where it could not be measured. */
  unheard?: PageNews[];
}

export interface Screens {
  /** Draws those within the element, and gives their names. */
  show(within: HTMLElement): string[];
  hear(news: PageNews): void;
}

export function openScreens(plan: Plan, post: (sent: ToWorker) => void): Screens {
  const screens = new Map<string, Screen>();
  const hear = (screen: Screen, news: PageNews): void => {
    if (news.frame && !news.since) news.frame.silent = plan.words.waiting;
    else delete news.frame?.silent;
    screen.unheard ? screen.unheard.push(news) : screen.block.hear(news);
  };

  for (const el of all(document.body, "[data-block]") as HTMLElement[]) {
    const name = el.dataset.block ?? "";
    const { frame, art = 0, look, mayGoOn } = plan.blocks[name] ?? {};
    const played = `sw-played ${location.pathname} ${name}`;
    const send: Parameters<typeof openBlock>[1] = (message, data) => {
      if (mayGoOn && screen.isLive && message.act === "move") remember(played, true);
      post({ message: screen.isLive ? message : { ...message, look }, data });
    };
    const screen: Screen = { block: openBlock(name, send, undefined, el), isLive: false, unheard: [] };
    screens.set(name, screen);
    // Where a game was played it may go on, and its beginning would mislead.
    if (frame && !recall(played)) hear(screen, { serial: 1, frame, art: plan.arts[art] });
  }

  return {
    show(within) {
      const names = all(within, "[data-block]").map((el) => el.dataset.block ?? "");
      for (const screen of names.flatMap((name) => screens.get(name) ?? [])) {
        for (const news of screen.unheard ?? []) screen.block.hear(news);
        screen.unheard = undefined;
      }
      return names;
    },
    hear(news) {
      const screen = screens.get(news.to ?? "");
      if (!screen) return;
      screen.isLive ||= !!news.frame;
      hear(screen, news);
    },
  };
}

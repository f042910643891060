// A page as a notebook's widget. sheepwidgets/widgets/room_view.py is the other end.
import { make } from "../src/dom.ts";
import { restoreHearing } from "../src/hearing.ts";
import { showLostOutputs } from "../src/lost.ts";
import type { Model } from "../src/types.ts";
import { type PageNews, type Post, showPage } from "./page.ts";

const MOST_EARLY = 200;

export default () => {
  /** What came before the first view, which a kernel that is busy with the next cell would not send again. */
  let early: PageNews[] | undefined = [];
  const askForAll = (model: Model): void => {
    try {
      model.send("page");
    } catch {
      // No kernel: the stored picture stays.
    }
  };
  return {
    initialize({ model }: { model: Model }): void {
      model.on("msg:custom", (news) => {
        if (early && early.push(news) > MOST_EARLY) early = undefined;
      });
      void restoreHearing(model, () => askForAll(model));
      showLostOutputs(model.widget_manager);
    },
    render({ model, el }: { model: Model; el: HTMLElement }): () => void {
      const main = make("div", "", el);
      main.style.width = "100%";
      const { picture = "" } = model.get("_stored") ?? {};
      const still = make("div", "", main);
      const src = `data:image/svg+xml,${encodeURIComponent(picture)}`;
      Object.assign(make("img", "", still), { src, alt: "" }).style.maxWidth = "100%";

      const post: Post = (message, data) => model.send(message, undefined, data ? [data] : []);
      const page = showPage(main, post, model);
      let hasLayout = false;
      const hear = (news: PageNews): void => {
        hasLayout ||= !!news.blocks;
        if (hasLayout) still.remove();
        page.hear(news);
      };
      for (const news of early ?? []) hear(news);
      early = undefined;
      model.on("msg:custom", hear);
      if (!hasLayout || !page.isWhole()) askForAll(model);
      return () => {
        model.off("msg:custom", hear);
        page.clear();
        main.remove();
      };
    },
  };
};

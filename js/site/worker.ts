// The Python of the site's own page. sheepwidgets/course/reading.py is the other end.
import type { PageNews } from "../page/page.ts";
import { openFiles } from "./files.ts";
import type { FromWorker, Plan, ToWorker } from "./plan.ts";
import { boot } from "./python.ts";

const tell = (news: FromWorker): void => postMessage(news);
const booting = boot((progress) => tell({ progress }), self.name === "lesson" ? "lesson" : "page");
booting.catch(() => {}); // The page hears of it once it listens.

const messages: ToWorker[] = [];
let inView: string[] = [];
let wake = (): void => {};

addEventListener("message", ({ data }: MessageEvent<ToWorker>) => {
  if (data.plan) run(data.plan).catch((error) => tell({ error: `${error}` }));
  if (data.inView) inView = data.inView;
  if (data.message) messages.push(data);
  wake();
});

/** Lets the page's messages in. A timer would be slowed down in a tab that is not in view. */
function breathe(): Promise<unknown> {
  const { port1, port2 } = new MessageChannel();
  port2.postMessage(0);
  return new Promise((done) => Object.assign(port1, { onmessage: done })).finally(() => port1.close());
}

async function run(plan: Plan): Promise<void> {
  const folder = plan.path.slice(0, plan.path.lastIndexOf("/"));
  const files = await openFiles(booting, folder, new URL("..", import.meta.url));
  const news: PageNews[] = [];
  const reading = (await booting)
    .pyimport("sheepwidgets.course.reading")
    .Reading(JSON.stringify(plan), (text: string) => news.push(JSON.parse(text)));
  tell({ putAside: files.putAside });

  const unseen = new Set(Object.keys(plan.blocks));
  let hasCells = true;
  /** A workbook's bar counts the questions, so it waits for the last cell unless it is used. */
  const nextInView = () => inView.find((block) => unseen.has(block) && !plan.blocks[block]?.isBar);
  // One step at a time: the pupil's messages first, then the section in view, then the rest of the notebook.
  for (;;) {
    await breathe();
    const sent = messages.shift();
    const block = nextInView() ?? (hasCells ? undefined : [...unseen][0]);
    if (!(sent || block || hasCells)) {
      await new Promise<void>((done) => (wake = done));
      continue;
    }
    if (sent) await files.refresh();
    else unseen.delete(block ?? "");
    try {
      if (sent) reading.receive(JSON.stringify(sent.message), sent.data);
      else if (block) reading.show(block);
      else hasCells = reading.run_a_cell();
    } catch (error) {
      tell({ error: `${error}`, isPythons: true }); // The screens before a cell that fails go on working.
    }
    await files.save();
    const state = hasCells || unseen.size ? "running" : "ready";
    tell({ news: news.splice(0), isKept: files.isKept, state });
  }
}

// Opens a notebook for someone who only has its link: already running, with the code hidden.
import { targetOf } from "../src/dom.ts";
import { Bar } from "./bar.ts";
import { answerFailures } from "./drive.ts";
import { fillGaps } from "./gaps.ts";
import { askForFreshFiles, putAside, reachFiles } from "./storage.ts";
import type { App, Known, Panel, Site } from "./types.ts";

const START_JUPYTER = new URL("../config-utils.js", import.meta.url).href;

const pause = (milliseconds: number): Promise<void> => new Promise((done) => setTimeout(done, milliseconds));

const pageOf = (path: string): string => `?path=${encodeURIComponent(path).replaceAll("%2F", "/")}`;

async function until<T>(look: () => T | null | undefined): Promise<T> {
  for (;;) {
    const found = look();
    if (found) return found;
    await pause(20);
  }
}

export async function open(site: Site): Promise<void> {
  const path = new URLSearchParams(location.search).get("path") ?? "";
  const known = Object.hasOwn(site.notebooks, path) ? site.notebooks[path] : undefined;
  const folder = path.replace(/\.ipynb$/, "").replace(/[^/]+/g, encodeURIComponent);
  const page = known?.page ? new URL(`../../${folder}/`, import.meta.url).href : undefined;
  if (page && !new URLSearchParams(location.search).has("code")) return location.replace(page);
  const lang = known?.lang ?? (navigator.language.startsWith("fr") ? "fr" : "en");
  const words = site.words[lang];
  const title = known?.title ?? path;
  fillGaps();
  await addStyle();
  holdTitleAndLanguage(title, lang);
  const bar = new Bar(words, title, page);
  try {
    askForFreshFiles(site.folders);
    if (!(await reachFiles(site.jupyterlite))) bar.tell(words.not_kept);
    await Promise.race([startPython(bar.progress), lostScript(), show(path, known, site.data, bar)]);
  } catch (error) {
    bar.fail(words.failed);
    throw error;
  }
}

async function show(path: string, known: Known | undefined, data: string[], bar: Bar): Promise<void> {
  await import(START_JUPYTER);
  const app = await until(() => window.jupyterapp);
  await app.started;
  answerFailures(app);
  if (!known && (await app.serviceManager.contents.get(path).catch(() => null))?.type !== "notebook") {
    return bar.fail(bar.words.missing);
  }
  const panel = await until(() => app.shell.currentWidget);
  await panel.context.ready;
  const moved = await putAside(app, known ? [path, ...data] : []);
  if (moved.has(path)) await panel.context.revert();
  for (const copy of moved.values()) {
    const address = copy.endsWith(".ipynb") ? pageOf(copy) : `../edit/${pageOf(copy)}`;
    bar.tell(bar.words.put_aside, { name: copy.slice(copy.lastIndexOf("/") + 1), address });
  }
  guard(app, panel, bar);
  window.addEventListener("click", followLink, true);
  // A notebook that the visitor made or uploaded is theirs to run.
  if (known) await run(panel, bar);
  else bar.showCode(true);
  bar.state = "ready";
}

function addStyle(): Promise<unknown> {
  const link = document.createElement("link");
  Object.assign(link, { rel: "stylesheet", href: new URL("reader.css", import.meta.url) });
  return new Promise((done, fail) =>
    document.head.append(Object.assign(link, { onload: done, onerror: fail })),
  );
}

/** Jupyter would put the file's name and its own language. */
function holdTitleAndLanguage(wanted: string, lang: string): void {
  const { title } = Object.assign(document, { title: wanted });
  const page = document.documentElement;
  const restore = () => {
    if (page.lang !== lang) page.lang = lang;
    if (document.title !== title) document.title = title;
  };
  restore();
  const watch = new MutationObserver(restore);
  watch.observe(page, { attributeFilter: ["lang"] });
  watch.observe(document.querySelector("title") ?? document.head, { childList: true });
}

/** Python starts beside Jupyter instead of after it. The promise only ever fails. */
function startPython(progress: HTMLProgressElement): Promise<never> {
  const Plain = window.Worker;
  const early = new Plain(new URL("worker.js", import.meta.url), { type: "module" });
  window.Worker = new Proxy(Plain, {
    construct(_, [script, options]) {
      if (!/(comlink|coincident)\.worker/.test(script)) return new Plain(script, options);
      window.Worker = Plain;
      early.postMessage({ become: `${script}` });
      return early;
    },
  });
  return new Promise((_, fail) => {
    early.onerror = () => fail(new Error("The worker could not be loaded."));
    early.addEventListener("message", (event) => {
      const news = event.data?.early;
      if (!news) return;
      event.stopImmediatePropagation();
      // It runs, and will say so itself if Python cannot start. Other errors there may be harmless: WebKit
      // raises one when it runs Python's finalizers during a request for a file.
      early.onerror = null;
      if (news.error) fail(new Error(news.error));
      else if (news.progress < 1) progress.value = news.progress;
      else progress.removeAttribute("value");
    });
  });
}

/** A script that does not arrive would otherwise leave the page waiting for ever. */
function lostScript(): Promise<never> {
  return new Promise((_, fail) => {
    const look = ({ target }: Event): void => {
      if (target instanceof HTMLScriptElement && target.src.startsWith(location.origin))
        fail(new Error(target.src));
    };
    window.addEventListener("error", look, true);
  });
}

/** One cell at a time, so that a click on the first widget need not wait for the last. */
async function run(panel: Panel, bar: Bar): Promise<void> {
  const { sessionContext, content } = panel;
  await sessionContext.ready;
  for (const cell of content.widgets.filter((each) => each.model.type === "code")) {
    const reply = await cell.constructor.execute(cell, sessionContext);
    if (reply?.content.status === "error") {
      cell.addClass("sw-stopped");
      return bar.tell(bar.words.stopped);
    }
    if (cell.model.outputs.length) bar.state = "running";
  }
}

/** With the code hidden, the notebook is a page to read: no key or double click edits it. */
function guard(app: App, panel: Panel, bar: Bar): void {
  bar.onToggle = () => {
    panel.node.toggleAttribute("data-lm-suppress-shortcuts", !bar.showsCode);
    app.shell.collapseTop?.();
    app.shell.fit();
    panel.fit();
  };
  bar.onToggle();
  const whenHidden = (type: string, act: (event: Event) => unknown): void =>
    window.addEventListener(type, (event) => bar.showsCode || act(event), true);
  const stop = (event: Event): void => event.stopImmediatePropagation();
  whenHidden("contextmenu", stop);
  whenHidden("dblclick", (event) => targetOf(event, ".jp-MarkdownCell") && stop(event));
  // Outside a widget, Jupyter would take a key for a command, and move the focus to a cell.
  for (const type of ["keydown", "focusin", "focusout"])
    whenHidden(
      type,
      (event) => !targetOf(event, ".jp-OutputArea") && targetOf(event, ".jp-Notebook") && stop(event),
    );

  let isEdited = false;
  panel.content.node.addEventListener("focusin", () => (isEdited ||= bar.showsCode));
  // Running the cells is no reason to ask whether to leave.
  panel.context.model.stateChanged.connect((model) => {
    if (!isEdited && model.dirty) model.dirty = false;
  });
}

/** Jupyter would open a new tab, with a Python of its own, for each link to a notebook. */
function followLink(event: MouseEvent): void {
  const files = new URL("../files/", import.meta.url).href;
  const address = (targetOf(event, ".jp-RenderedHTMLCommon a") as HTMLAnchorElement | null)?.href.split(
    /[?#]/,
  )[0];
  if (!address?.startsWith(files) || !address.endsWith(".ipynb")) return;
  event.preventDefault();
  event.stopImmediatePropagation();
  const page = pageOf(decodeURIComponent(address.slice(files.length)));
  if (event.ctrlKey || event.metaKey) window.open(page);
  else location.assign(page);
}

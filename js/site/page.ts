// The site's own page. Its HTML can be read at once; this brings it to life, with Python in a worker.
import { element, tell } from "./news.ts";
import { keepOffline } from "./offline.ts";
import type { FromWorker, Plan, ToWorker } from "./plan.ts";
import { openScreens } from "./screens.ts";
import { showInSections } from "./sections.ts";

const byId = (id: string): HTMLElement => document.getElementById(id) as HTMLElement;

/** The HTML has started the worker already, if the page has any use for one. */
export function open(plan: Plan, python?: Worker & { isLost?: boolean }): void {
  const { words } = plan;
  const [bar, status, news] = [byId("sw-bar"), byId("sw-status"), byId("sw-news")];
  const progress = bar.querySelector("progress") as HTMLProgressElement;
  const post = (sent: ToWorker): void => python?.postMessage(sent);
  const setState = (state: "running" | "ready" | "failed"): void => {
    if ([state, "failed"].includes(document.body.dataset.state ?? "")) return;
    document.body.dataset.state = state;
    status.textContent = "";
  };
  if (!python) {
    setState("ready");
    return;
  }

  post({ plan: { ...plan, arts: [] } });
  const screens = openScreens(plan, post);
  const leaveRoom = (): void => {
    document.documentElement.style.scrollPaddingTop = `${bar.offsetHeight}px`;
    dispatchEvent(new Event("resize"));
  };
  new ResizeObserver(() => requestAnimationFrame(leaveRoom)).observe(bar);
  showInSections(plan, (section) => {
    leaveRoom();
    post({ inView: screens.show(section) });
  });
  addEventListener("beforeprint", () => screens.show(document.body));

  const fail = (text: string): void => {
    if (document.body.dataset.state === "failed") return;
    setState("failed");
    const again = element("button", { type: "button", onclick: () => location.reload() }, words.again);
    news.append(element("p", {}, text, again));
  };
  const notKept = element("p", {}, words.not_kept);
  python.onerror = () => fail(words.failed);
  if (python.isLost) fail(words.failed);
  python.onmessage = ({ data }: MessageEvent<FromWorker>) => {
    // It runs, and will say so itself if Python fails. WebKit raises other errors there while all is well.
    python.onerror = null;
    if (data.progress && data.progress < 1) progress.value = data.progress;
    else if (data.progress) progress.removeAttribute("value");
    for (const path of data.putAside ?? []) {
      const address = new URL(`../edit/?path=${encodeURIComponent(path)}`, import.meta.url).href;
      tell(news, words, words.put_aside, { name: path.slice(path.lastIndexOf("/") + 1), address });
    }
    for (const each of data.news ?? []) screens.hear(each);
    if (data.isKept) notKept.remove();
    else if (data.isKept === false && !notKept.isConnected) news.append(notKept);
    if (data.state === "ready" && document.body.dataset.state === "running")
      void keepOffline(new URL("../..", import.meta.url));
    if (data.state) setState(data.state);
    if (data.error) {
      fail(data.isPythons ? words.broken : words.failed);
      console.error(data.error);
    }
  };
}

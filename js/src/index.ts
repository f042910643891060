// The front end of every widget. It shows the scenes that Python sends and reports clicks; it knows no rule.
import { listenForCamera } from "./camera.ts";
import { all, make, scrollToCurrent } from "./dom.ts";
import { listenForFullScreen } from "./fullscreen.ts";
import { restoreHearing } from "./hearing.ts";
import { listenForInput } from "./input.ts";
import { keepingFocus, listenForKeys } from "./keys.ts";
import { type Health, openLine } from "./line.ts";
import { moving } from "./motion.ts";
import { patch, withBackdrops } from "./patch.ts";
import { listenForPlacing } from "./placing.ts";
import styles from "./styles/index.css";
import { followTheme } from "./theme.ts";
import { listenForTips } from "./tips.ts";
import type { Model } from "./types.ts";

function render({ model, el }: { model: Model; el: HTMLElement }): () => void {
  const stop = new AbortController();
  const host = make("div", "sheepwidgets", el);
  host.dataset.lmSuppressShortcuts = "true";
  const shadow = host.attachShadow({ mode: "open" });
  const sheet = make("style", "", shadow);
  const root = make("div", "root", shadow);
  root.tabIndex = -1;
  const [symbols, alarm, stage] = ["symbols", "alarm", "scene"].map((name) => make("div", name, root)) as [
    HTMLElement,
    HTMLElement,
    HTMLElement,
  ];
  alarm.role = "alert";

  let health: Health = "well";
  const warn = (): void => {
    const frame = model.get("_frame");
    const text = health === "well" ? (frame.fault ?? "") : frame[health];
    if (alarm.textContent !== text) alarm.textContent = text;
    root.dataset.health = health;
  };
  const line = openLine(model, stop.signal, (news) => {
    if (health !== "gone" || news === "well") health = news;
    warn();
  });

  const refreshTip = listenForTips(root);
  const refreshCamera = listenForCamera(root);
  const placing = listenForPlacing(root, line.send, line.pace);
  listenForInput(root, line.send, line.sendLatest);
  listenForKeys(root);
  const refreshFullScreen = listenForFullScreen(host, root, stage, stop.signal);
  followTheme(host, root, stop.signal);

  const drawArt = (): void => {
    const art = model.get("_art");
    const shared = art.symbols.filter((symbol) => !("data-backdrop" in symbol[1]));
    sheet.textContent = styles + art.css;
    patch(symbols, [["svg", { "aria-hidden": "true" }, ["defs", {}, ...shared]]]);
  };
  const drawFrame = (): void => {
    const frame = model.get("_frame");
    if (root.lang !== frame.lang) root.lang = frame.lang; // even the same value would restyle everything
    keepingFocus(root, () => {
      moving(root, () => patch(stage, [withBackdrops(frame.scene, model.get("_art").symbols)]));
      placing(frame.hinted ?? null);
      refreshFullScreen();
    });
    refreshCamera();
    scrollToCurrent(stage);
    for (const control of all(stage, ".board [data-move], [data-hinted]")) {
      control.toggleAttribute("data-hinted", !!frame.hinted && control.dataset.move === frame.hinted);
    }
    root.dataset.revision = String(frame.revision);
    refreshTip();
    warn();
  };

  model.on("change:_art", drawArt);
  model.on("change:_frame", drawFrame);
  drawArt();
  drawFrame();
  // The first frame is drawn before the host has put it on the page.
  const resized = new ResizeObserver(() => scrollToCurrent(stage));
  resized.observe(host);
  return () => {
    stop.abort();
    resized.disconnect();
    model.off("change:_art", drawArt);
    model.off("change:_frame", drawFrame);
    host.remove();
  };
}

function initialize({ model }: { model: Model }): void {
  void restoreHearing(model); // not awaited: it waits for the end of this very step
}

export default { initialize, render };

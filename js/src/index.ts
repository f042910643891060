// The front end of every widget. It shows the scenes that Python sends and reports clicks; it knows no rule.
import { listenForAim } from "./aiming.ts";
import { drawingWith } from "./art.ts";
import { listenForCamera } from "./camera.ts";
import { all, make, type Shape, scrollToCurrent } from "./dom.ts";
import { listenForDrafts } from "./drafts.ts";
import { Feed } from "./feed.ts";
import { fitToScreen } from "./fit.ts";
import { listenForFullScreen } from "./fullscreen.ts";
import { restoreHearing } from "./hearing.ts";
import { listenForInput } from "./input.ts";
import { keepingFocus, listenForKeys } from "./keys.ts";
import { type Health, openLine } from "./line.ts";
import { showLostOutputs } from "./lost.ts";
import { listenForMotion } from "./motion.ts";
import { isOutdated, showAdvice } from "./outdated.ts";
import { patch } from "./patch.ts";
import { listenForPlacing } from "./placing.ts";
import { acknowledgePresses } from "./pressing.ts";
import styles from "./styles/index.css";
import { followTheme } from "./theme.ts";
import { listenForTips } from "./tips.ts";
import type { Art, Frame, Model, Send } from "./types.ts";

function render(model: Model, feed: Feed, el: HTMLElement): () => void {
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
    const words = feed.frame ?? { fault: "", silent: "", gone: model.get("_stored")?.note };
    const text = (health === "well" ? words.fault : words[health]) ?? "";
    if (alarm.textContent !== text) alarm.textContent = text;
    if (root.dataset.health !== health) root.dataset.health = health;
  };
  const line = openLine(model, feed, stop.signal, draw, (news) => {
    if (health !== "gone" || news === "well") health = news;
    warn();
  });
  const drafts = listenForDrafts(root, line.send, stop.signal);
  const [send, sendLatest] = [line.send, line.sendLatest].map(
    (way): Send =>
      (...message) => {
        drafts.flush();
        way(...message);
      },
  ) as [Send, Send];

  fitToScreen(host, root, stop.signal); // it hears a click before that changes the scene
  acknowledgePresses(root, line, stop.signal);
  const refreshTip = listenForTips(root);
  const refreshCamera = listenForCamera(root);
  const setOff = listenForMotion(root, stop.signal);
  const placing = listenForPlacing(root, send, line.rehearse, line.pace);
  const aim = listenForAim(root, line);
  listenForInput(root, send, sendLatest, aim, stop.signal);
  listenForKeys(root);
  const refreshFullScreen = listenForFullScreen(host, root, stage, stop.signal);
  followTheme(host, root, stop.signal);

  const shown: { art?: Art; frame?: Frame } = {};
  let withArt = drawingWith([], symbols);
  const drawArt = (art: Art): void => {
    sheet.textContent = styles + art.css;
    symbols.replaceChildren();
    withArt = drawingWith(art.symbols, symbols);
  };
  /** All that a frame changes with no measuring. It comes first, so that the page is laid out once. */
  const write = (frame: Frame): Shape[] => {
    const fresh = patch(stage, [withArt(frame.scene)]);
    drafts.fill(frame.drafts);
    placing(frame.hinted ?? null);
    root.toggleAttribute("data-rehearsed", frame !== feed.frame);
    if (frame === feed.frame) root.dataset.revision = String(frame.revision);
    warn();
    return fresh;
  };
  const drawFrame = (frame: Frame): void => {
    if (root.lang !== frame.lang) root.lang = frame.lang; // even the same value would restyle everything
    keepingFocus(root, () => {
      const fresh = write(frame);
      refreshFullScreen();
      setOff(fresh);
    });
    refreshCamera();
    scrollToCurrent(stage);
    // After the camera, which watches a new map for hints.
    for (const control of all(stage, frame.hinted ? ".board [data-move], [data-hinted]" : "[data-hinted]")) {
      control.toggleAttribute("data-hinted", !!frame.hinted && control.dataset.move === frame.hinted);
    }
    refreshTip();
    aim();
  };
  function draw(): void {
    const [art, frame] = [feed.art, line.rehearsed() ?? feed.frame];
    if (!art || !frame || frame === shown.frame) return;
    if (art !== shown.art) drawArt(art);
    Object.assign(shown, { art, frame });
    drawFrame(frame);
  }

  if (feed.frame) draw();
  else {
    sheet.textContent = styles;
    const picture = model.get("_stored")?.picture;
    const src = `data:image/svg+xml,${encodeURIComponent(picture ?? "")}`;
    if (picture) patch(stage, [["img", { src, alt: "", style: "max-width:100%" }]]);
    line.send("look", "");
  }
  // The first frame is drawn before the host has put it on the page.
  const resized = new ResizeObserver(() => scrollToCurrent(stage));
  resized.observe(host);
  return () => {
    drafts.flush();
    stop.abort();
    resized.disconnect();
    host.remove();
  };
}

/** The host calls this once for each widget, however many views it has. */
export default () => {
  let feed: Feed;
  return {
    initialize({ model }: { model: Model }): void {
      feed = new Feed(model);
      void restoreHearing(model, () => feed.look()); // not awaited: it waits for the end of this very step
      showLostOutputs(model.widget_manager);
    },
    render: ({ model, el }: { model: Model; el: HTMLElement }) =>
      isOutdated() ? showAdvice(el, model.get("_stored")?.picture) : render(model, feed, el),
  };
};

// Full screen, for the projector. The widget moves into a modal dialog, which escapes the notebook's
// containment and fills the window even where the Fullscreen API is refused or missing.
import { all, make, scrollToCurrent, targetOf } from "./dom.ts";

/** The widths to try the scene at, before it is scaled to the screen. A narrow one gives larger letters. */
const WIDTHS = [640, 730, 820, 900, 1000, 1100, 1250, 1400, 1600];
/** The least room that a table is laid out in, before it is enlarged. */
const TABLE = { width: 1000, height: 580 };
const LEAST_SCALE = 0.7;
/** On a phone or a zoomed page, to scroll is better than to shrink. */
const SMALL_SCREEN = 900;
/** A scene must lose this much of its height to be scaled up again, or each move would change its size. */
const SLACK = 0.88;

/** Returns what to call after each frame. */
export function listenForFullScreen(
  host: HTMLElement,
  root: HTMLElement,
  stage: HTMLElement,
  signal: AbortSignal,
): () => void {
  const shadow = root.getRootNode() as ShadowRoot;
  let dialog: HTMLDialogElement | undefined;
  let fitted = { width: 0, scale: 1, height: 0 };

  const heightAt = (width: number): number => {
    stage.style.width = `${width}px`;
    return stage.offsetHeight;
  };
  const bestFit = (across: number, down: number): typeof fitted => {
    const usual = Math.max(1, across / 1280);
    const least = across < SMALL_SCREEN ? 1 : LEAST_SCALE * usual;
    const scrollers = all(stage, "div").filter((one) => getComputedStyle(one).overflowX === "auto");
    const fits = [...WIDTHS, across].flatMap((width) => {
      const height = heightAt(width);
      const scale = Math.min(across / width, down / height);
      const isCut = scrollers.some((one) => one.scrollWidth > one.clientWidth + 1);
      // A tenth of the letters' size is a fair price for twice the width.
      return scale < least
        ? []
        : [{ width, scale, height, worth: scale * width ** 0.15 * (isCut ? 0.5 : 1) }];
    });
    const best = fits.sort((a, b) => b.worth - a.worth)[0];
    if (!best) return { width: across / usual, scale: usual, height: heightAt(across / usual) };
    const whole = across / best.scale;
    return heightAt(whole) <= down / best.scale + 0.5 ? { ...best, width: whole } : best;
  };
  const fit = (anew: boolean): void => {
    const [across, down, scrolled] = [root.clientWidth, root.clientHeight, root.scrollTop];
    if (stage.querySelector(".fitted")) {
      // It lays itself out in whatever room it is given.
      const scale = Math.max(1, Math.min(across / TABLE.width, down / TABLE.height));
      fitted = { width: across / scale, scale, height: Number.POSITIVE_INFINITY };
    } else {
      root.style.removeProperty("--tall");
      const height = heightAt(fitted.width);
      const overflows = height > fitted.height && height * fitted.scale > down + 1;
      if (anew || overflows || height < fitted.height * SLACK) fitted = bestFit(across, down);
    }
    stage.style.width = `${fitted.width}px`;
    stage.style.left = `${(across - fitted.width * fitted.scale) / 2}px`;
    root.style.setProperty("--scale", String(fitted.scale));
    root.style.setProperty("--tall", `${Math.floor(down / fitted.scale)}px`);
    root.scrollTop = scrolled;
  };
  const refresh = (anew = false): void => {
    for (const button of all(root, "[data-fullscreen]"))
      button.setAttribute("aria-pressed", String(!!dialog));
    if (dialog) fit(anew);
  };
  /** To move an element drops its focus and its scrolling, and plays its animations again. */
  const settle = (): void => {
    root.toggleAttribute("data-full", !!dialog);
    refresh(true);
    scrollToCurrent(stage);
    for (const animation of root.getAnimations({ subtree: true })) animation.cancel();
    (all(root, "[data-fullscreen]")[0] ?? root).focus({ preventScroll: true });
  };

  // If the notebook hid the cell, an unseen dialog would leave the whole page inert.
  const resized = new ResizeObserver(() => (root.clientWidth && dialog?.open ? refresh(true) : leave()));
  const enter = (): void => {
    host.style.height = `${host.offsetHeight}px`; // so that the notebook stays as it is
    dialog = make("dialog", "", shadow) as HTMLDialogElement;
    dialog.setAttribute("aria-label", root.querySelector("h2")?.textContent ?? "");
    dialog.addEventListener("close", (event) => event.target === dialog && leave());
    dialog.append(root);
    dialog.showModal();
    settle();
    resized.observe(root, { box: "border-box" });
    if (document.fullscreenEnabled) root.requestFullscreen().catch(() => {});
  };
  const leave = (): void => {
    if (!dialog) return;
    resized.disconnect();
    shadow.append(root); // which also ends the browser's own full screen
    dialog.remove();
    dialog = undefined;
    host.style.height = "";
    for (const element of [root, stage]) element.removeAttribute("style");
    settle();
  };

  root.addEventListener("click", (event) => {
    if (event.detail < 2 && targetOf(event, "[data-fullscreen]")) (dialog ? leave : enter)();
  });
  root.addEventListener("fullscreenchange", () => shadow.fullscreenElement || leave());
  // An Escape that closed a tip or put a piece back has done its work.
  root.addEventListener("keydown", (event) => event.key === "Escape" && !event.defaultPrevented && leave());
  root.addEventListener("toggle", () => refresh(), true);
  signal.addEventListener("abort", leave);
  return refresh;
}

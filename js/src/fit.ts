// A turn fits the screen. This measures the room that the page really leaves, and styles/frame.css shares it out.
import { controlOf } from "./controls.ts";
import { all, scrollToCurrent, targetOf, wantsLessMotion } from "./dom.ts";

/** The notebook's scrolling panel, or the panel of an output that was given a view of its own. */
const PANELS = ".jp-WindowedPanel-outer, .jp-LinkedOutputView";
const MARGIN = 8;
const NARROW = 360;
const WHOLE = 0.998;
/** Buttons behind a tab whose answer is shown where the tab lies. */
const NEEDS_THE_BOARD = "[data-act=why], [data-act=play_on], [data-act=choosing_chance]";
/** A frame that grows with what it holds, as in Colab or VS Code, tells nothing of the room. */
const SHARE_OF_SCREEN = 0.62;

function heightOfWindow(): number {
  if (window.parent !== window) return screen.availHeight * SHARE_OF_SCREEN;
  const page = document.documentElement;
  return page.clientHeight - (Number.parseFloat(getComputedStyle(page).scrollPaddingTop) || 0);
}

export function fitToScreen(host: HTMLElement, root: HTMLElement, signal: AbortSignal): void {
  let room = 0;
  let isNew = true;
  /** The code above a table leaves its foot below the fold. */
  const bringIntoView = (table: Element | null): void => {
    if (!table || table.clientHeight > room || "full" in root.dataset) return;
    table.scrollIntoView({ block: "nearest", behavior: wantsLessMotion() ? "auto" : "smooth" });
  };
  /** JupyterLab's side bars leave a phone 244 px. The margins of this one output give 30 more. */
  let output: HTMLElement | null = null;
  const takeMargins = (isNeeded: boolean): void => {
    output ??= host.closest<HTMLElement>(".jp-Cell-outputWrapper");
    if (!output) return;
    output.style.width = isNeeded ? "auto" : "";
    output.style.marginInline = isNeeded ? "-15px" : "";
  };
  const measure = (): void => {
    if (signal.aborted || !host.clientWidth) return;
    const panel = host.closest(PANELS);
    if (panel) resized.observe(panel);
    if (panel && root.querySelector(".fitted")) takeMargins(panel.clientWidth < NARROW);
    room = Math.floor(panel ? panel.clientHeight : heightOfWindow()) - 2 * MARGIN;
    host.style.setProperty("--room", `${room}px`);
    host.style.setProperty("--across", `${host.clientWidth}px`);

    const table = isNew && root.querySelector(".fitted");
    if (!table) return;
    isNew = false;
    // One that appears lower down is not yet what the reader is looking at, and waits for a first move.
    const top = table.getBoundingClientRect().top - (panel?.getBoundingClientRect().top ?? 0);
    if (top > 0 && top < room / 3) bringIntoView(table);
  };
  // To change a size while the observers are being told is an error.
  const resized = new ResizeObserver(() => requestAnimationFrame(measure));
  resized.observe(host);
  window.addEventListener("resize", measure, { signal });
  // To ask at each click would lay the page out.
  let isInView = false;
  const seen = new IntersectionObserver(
    (news) => (isInView = (news.at(-1)?.intersectionRatio ?? 0) >= WHOLE),
    {
      threshold: WHOLE,
    },
  );
  seen.observe(host);
  signal.addEventListener("abort", () => {
    resized.disconnect();
    seen.disconnect();
    takeMargins(false);
  });
  measure();

  root.addEventListener("click", (event) => {
    if (isInView || !(controlOf(event) || targetOf(event, "[type=range]"))) return;
    bringIntoView(root.querySelector(".fitted"));
  });
  listenForFolds(root);
}

/** Where room is short, the odds and the log lie folded, and a tab brings one of them out over the board. */
function listenForFolds(root: HTMLElement): void {
  const unfold = (name: string | undefined): void => {
    if (name) root.dataset.unfolded = name;
    else delete root.dataset.unfolded;
    for (const tab of all(root, "[data-fold]"))
      tab.setAttribute("aria-expanded", String(tab.dataset.fold === name));
    scrollToCurrent(root);
  };
  root.addEventListener("click", (event) => {
    const name = targetOf(event, "[data-fold]")?.dataset.fold;
    if (name) unfold(name === root.dataset.unfolded ? undefined : name);
    else if (root.dataset.unfolded && (targetOf(event, NEEDS_THE_BOARD) || !targetOf(event, ".edge")))
      unfold(undefined);
  });
  const onKey = (event: KeyboardEvent): void => {
    if (event.key !== "Escape" || !root.dataset.unfolded) return;
    event.preventDefault();
    all(root, "[data-fold][aria-expanded=true]")[0]?.focus();
    unfold(undefined);
  };
  root.addEventListener("keydown", onKey, true);
}

// The keyboard. A group of controls is one tab stop with arrows inside, and focus is never dropped.
import { all, isShown, type Shape, targetOf } from "./dom.ts";

const CONTROLS = "button, [data-move], [data-tip]";
const CHOICES = ["[data-first]", ".board [data-move]", ".board form :is(input, select)"];
const ARROWS: Record<string, [number, number]> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};

function members(group: Element): Shape[] {
  return all(group, CONTROLS).filter((one) => one.closest("[data-group]") === group);
}

function isOffered(control: Shape): boolean {
  return !control.hasAttribute("data-skip") && isShown(control);
}

function rove(group: Element, current?: Shape): void {
  const controls = members(group);
  const likeliest = [
    ...controls.filter((one) => one.getAttribute("tabindex") === "0"),
    ...controls.filter((one) => one.ariaCurrent),
    ...controls,
  ];
  // A hidden stop would take the whole group out of the keyboard's reach.
  const stop = current ?? likeliest.find(isOffered) ?? likeliest[0];
  for (const control of controls) {
    const index = control === stop ? "0" : "-1";
    if (control.getAttribute("tabindex") !== index) control.setAttribute("tabindex", index);
    if (control instanceof SVGElement) nameByTip(control);
  }
}

function roveAll(root: HTMLElement): void {
  for (const group of all(root, "[data-group]")) rove(group);
}

/** A board has scores of drawn controls, so their tips serve as their names and are sent only once. */
function nameByTip(control: SVGElement): void {
  const name = control.dataset.tip;
  if (name && control.getAttribute("aria-label") !== name) control.setAttribute("aria-label", name);
  const acts = control.matches("[data-move], [data-act], [data-cell]");
  if (!control.hasAttribute("role")) control.setAttribute("role", acts ? "button" : "img");
}

/** The control that lies most nearly in a direction, else the next or previous in the group. */
function towards(from: Shape, controls: Shape[], [dx, dy]: [number, number]): Shape | undefined {
  const centre = (control: Shape): [number, number] => {
    // A square's box also takes in the way that is drawn to it.
    const origin = control.matches("g[transform]") && (control as SVGGElement).getScreenCTM();
    if (origin) return [origin.e, origin.f];
    const box = control.getBoundingClientRect();
    return [box.x + box.width / 2, box.y + box.height / 2];
  };
  const [x, y] = centre(from);
  const step = Math.min(12, from.getBoundingClientRect().height / 2);
  let best: Shape | undefined;
  let least = Infinity;
  for (const control of controls) {
    const [cx, cy] = centre(control);
    const along = (cx - x) * dx + (cy - y) * dy;
    const across = Math.abs((cx - x) * dy) + Math.abs((cy - y) * dx);
    if (along > step && across <= along * 2 && along + 3 * across < least) {
      [best, least] = [control, along + 3 * across];
    }
  }
  return best ?? controls.at((controls.indexOf(from) + dx + dy) % controls.length);
}

export function listenForKeys(root: HTMLElement): void {
  // To pick up a piece or put it back shows and hides controls between two frames.
  root.addEventListener("keydown", (event) => event.key === "Tab" && roveAll(root), true);
  root.addEventListener("keydown", (event) => {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    event.stopPropagation();
    const activates = event.key === "Enter" || event.key === " ";
    // A key that is held down must not go on to play the moves that follow.
    if (activates && (event.repeat || event.target === root)) return event.preventDefault();
    const control = targetOf(event, CONTROLS);
    if (activates && control instanceof SVGElement) {
      event.preventDefault();
      control.dispatchEvent(new MouseEvent("click", { bubbles: true }));
    }
    const group = control?.closest("[data-group]");
    const controls = group ? members(group).filter(isOffered) : [];
    const arrow = ARROWS[event.key];
    const along = (step: number) =>
      control && controls.at((controls.indexOf(control) + step) % controls.length);
    let next = { Home: controls[0], End: controls.at(-1), PageDown: along(1), PageUp: along(-1) }[event.key];
    if (arrow) next = control ? towards(control, controls, arrow) : undefined;
    if (arrow && event.target === root) next = firstChoice(root) ?? root;
    if (next) {
      event.preventDefault();
      next.focus();
    }
  });

  root.addEventListener("focusin", (event) => {
    const control = targetOf(event, CONTROLS);
    const group = control?.closest("[data-group]");
    if (control && group) rove(group, control);
  });
}

/** Scroll to a focus that the keyboard follows, unless the reader has scrolled away from the widget. */
export function focusInView(root: HTMLElement, control: Shape | undefined): void {
  control?.focus({ preventScroll: true });
  if (control === root || !control?.matches(":focus-visible")) return;
  if (isInView(root)) control.scrollIntoView({ block: "nearest", inline: "nearest" });
}

function isInView(element: Element): boolean {
  const { top, bottom } = element.getBoundingClientRect();
  return bottom > 0 && top < innerHeight;
}

function firstChoice(root: HTMLElement): Shape | undefined {
  return CHOICES.flatMap((selector) => all(root, selector)).find(isShown);
}

/** Run a change of the page. Focus that it drops goes to the next choice, or waits on the root for one. */
export function keepingFocus(root: HTMLElement, change: () => void): void {
  const shadow = root.getRootNode() as ShadowRoot;
  const focused = shadow.activeElement as Shape | null;
  const move = focused?.dataset.move;
  const list = focused?.closest("[data-scrolls]");
  const wasCurrent = list && all(list, "button[aria-current]")[0];
  // To measure lays the page out, and only a focus that the keyboard follows is scrolled to.
  const wasInView = focused?.matches(":focus-visible") && isInView(focused);
  change();
  roveAll(root);
  // In a stepper the arrows step from the root, and would stop doing so on the board.
  if (!focused || (focused === root && root.querySelector("[data-steps]"))) return;
  // A list scrolls to its current entry, and would leave the focus out of sight.
  const current = list && all(list, "button[aria-current]")[0];
  if (current && current !== wasCurrent) {
    focusInView(root, current);
    return;
  }
  const stays = focused !== root && focused.isConnected && isShown(focused);
  const next = stays && (move === undefined || focused.dataset.move) ? focused : (firstChoice(root) ?? root);
  if (next !== shadow.activeElement || (wasInView && !isInView(next))) focusInView(root, next);
}

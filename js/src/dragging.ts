// Carrying a piece to a cell, with a mouse or a finger. The cells are measured once, when it is lifted.
import { make, type Shape } from "./dom.ts";

const LIFT_PX = 6;
const LEAST_PX = 52;
const PULL_PX = 30;

export interface Carry {
  picture: Element;
  /** The piece has left its place. Returns the cells that it may be dropped on. */
  lift(): Shape[];
  over(cell: Shape | undefined): void;
  drop(cell: Shape | undefined): void;
}

/** Follow a press to its end. One that does not move stays a click. */
export function carry(root: HTMLElement, press: PointerEvent, piece: Carry): void {
  const ended = new AbortController();
  const listening = { signal: ended.signal, capture: true, passive: false };
  let carried: HTMLElement | undefined;
  let cells: [Shape, DOMRect][] = [];
  let corner = new DOMPoint();
  let under: Shape | undefined;

  const lift = (): HTMLElement => {
    cells = piece.lift().map((cell) => [cell, cell.getBoundingClientRect()]);
    const { x, y } = root.getBoundingClientRect();
    corner = new DOMPoint(x, y - root.scrollTop);
    const copy = make("div", "carried", root);
    copy.append(piece.picture.cloneNode(true));
    copy.style.width = `${Math.max(LEAST_PX, Math.min(cells[0]?.[1].width ?? 0, 2 * LEAST_PX))}px`;
    return copy;
  };
  const onMove = (event: PointerEvent): void => {
    if (event.pointerId !== press.pointerId) return;
    if (!carried && Math.hypot(event.x - press.x, event.y - press.y) < LIFT_PX) return;
    carried ??= lift();
    carried.style.translate = `${event.x - corner.x}px ${event.y - corner.y}px`;
    const cell = nearest(cells, event);
    if (cell !== under) piece.over(cell);
    under = cell;
    carried.toggleAttribute("data-snapped", !!cell?.hasAttribute("data-fits"));
  };
  const onEnd = (event: PointerEvent): void => {
    if (event.pointerId !== press.pointerId) return;
    ended.abort();
    if (!carried) return;
    carried.remove();
    piece.drop(event.type === "pointerup" ? under : undefined);
    swallowClick();
  };
  window.addEventListener("pointermove", onMove, listening);
  window.addEventListener("pointerup", onEnd, listening);
  window.addEventListener("pointercancel", onEnd, listening);
  // A shape in a drawing cannot refuse to scroll the page by its style alone.
  root.addEventListener("touchmove", (event) => event.cancelable && event.preventDefault(), listening);
}

/** A cell where the piece fits pulls it from a little way off, as a finger hides a small one. */
function nearest(cells: [Shape, DOMRect][], { x, y }: PointerEvent): Shape | undefined {
  const away = (box: DOMRect): number =>
    Math.max(Math.abs(box.x + box.width / 2 - x), Math.abs(box.y + box.height / 2 - y));
  const near = cells.filter(([, box]) => box.width).sort(([, a], [, b]) => away(a) - away(b));
  const pulls = near.find(
    ([cell, box]) => cell.hasAttribute("data-fits") && away(box) < Math.max(PULL_PX, 0.6 * box.width),
  );
  return (pulls ?? near.find(([, box]) => away(box) < box.width / 2))?.[0];
}

/** A mouse ends a drag with a click on whatever holds both its ends. */
function swallowClick(): void {
  const swallow = (event: Event): void => event.stopPropagation();
  window.addEventListener("click", swallow, true);
  setTimeout(() => window.removeEventListener("click", swallow, true));
}

// Pieces that travel. A new element with data-from flies in from where the element with that data-spot was,
// and an element with a data-spot slides to its new place.
import { all, type Shape, scaleOf, wantsLessMotion } from "./dom.ts";

const TIMING = { duration: 520, easing: "cubic-bezier(.25,.8,.3,1)" };

export function moving(root: HTMLElement, change: () => Shape[]): void {
  if (!root.querySelector("[data-spot]") || wantsLessMotion()) {
    change();
    return;
  }
  const before = new Map<Shape | string, DOMRect>();
  for (const element of all(root, "[data-spot]").reverse()) {
    const box = element.getBoundingClientRect();
    before.set(element, box).set(element.dataset.spot ?? "", box);
  }
  const fresh = change().filter((element) => element.dataset.from);
  const slid = all(root, "[data-spot][data-slide]").filter((element) => !element.getAnimations().length);
  const trips = [
    ...fresh.map((element) => [element, before.get(element.dataset.from ?? "")] as const),
    ...slid.map((element) => [element, before.get(element)] as const),
  ].map(([element, from]) => ({ element, from, to: element.getBoundingClientRect() }));

  const enlarged = trips.length ? scaleOf(root) : 1;
  for (const { element, from, to } of trips) {
    if (!from?.width || !to.width) continue;
    const dx = from.x + from.width / 2 - to.x - to.width / 2;
    const dy = from.y + from.height / 2 - to.y - to.height / 2;
    if (Math.hypot(dx, dy) < 2) continue;
    const scale = Math.min(from.width / to.width, 2.5);
    const start = { translate: `${dx / enlarged}px ${dy / enlarged}px`, scale, zIndex: 5 };
    element.animate([start, { translate: "0 0", scale: 1, zIndex: 5 }], TIMING);
  }
}

// Pieces that travel. A new element with data-from flies in from where the element with that data-spot was,
// and an element with a data-spot slides to its new place.
import { all, type Shape, wantsLessMotion } from "./dom.ts";

const TIMING = { duration: 520, easing: "cubic-bezier(.25,.8,.3,1)" };

interface Place {
  x: number;
  y: number;
  width: number;
}

/** The centre of an element as it is laid out, whatever is flying, scaled or scrolled. */
function placeOf(element: Shape): Place {
  const { offsetWidth: width, offsetHeight } = element as HTMLElement;
  const place = { x: width / 2, y: offsetHeight / 2, width };
  for (
    let box = element as HTMLElement | null;
    box?.closest(".scene");
    box = box.offsetParent as HTMLElement
  ) {
    place.x += box.offsetLeft;
    place.y += box.offsetTop;
  }
  return place;
}

/** Returns what to call after each frame, with its new elements. To measure before one too would lay it out twice. */
export function listenForMotion(root: HTMLElement, signal: AbortSignal): (fresh: Shape[]) => void {
  let places = new Map<Shape | string, Place>();
  const measure = (): void => {
    places = new Map();
    for (const element of all(root, "[data-spot]").reverse()) {
      const place = placeOf(element);
      places.set(element, place).set(element.dataset.spot ?? "", place);
    }
  };
  const resized = new ResizeObserver(measure);
  resized.observe(root);
  signal.addEventListener("abort", () => resized.disconnect());

  return (fresh) => {
    const before = places;
    measure();
    if (!before.size || wantsLessMotion()) return;
    const slid = all(root, "[data-slide]").filter((element) => !element.getAnimations().length);
    const trips = [
      ...fresh.map((element) => [element, before.get(element.dataset.from ?? "")] as const),
      ...slid.map((element) => [element, before.get(element)] as const),
    ].flatMap(([element, from]) => (from?.width ? [{ element, from, to: placeOf(element) }] : []));

    for (const { element, from, to } of trips) {
      const [dx, dy] = [from.x - to.x, from.y - to.y];
      if (!to.width || Math.hypot(dx, dy) < 2) continue;
      const start = { translate: `${dx}px ${dy}px`, scale: Math.min(from.width / to.width, 2.5), zIndex: 5 };
      element.animate([start, { translate: "0 0", scale: 1, zIndex: 5 }], TIMING);
    }
  };
}

// A map that pans and zooms. Left alone, it fits its `data-map` box or, where that would be too small to tap,
// keeps its `data-follow` box in view. The plain wheel scrolls the notebook, and so does a finger on a map that
// can go no further that way.
import { all, targetOf, wantsLessMotion } from "./dom.ts";
import { type Box, boxOf, canBePressed, contains, following } from "./framing.ts";
import { focusInView } from "./keys.ts";

const GLIDE_MS = 300;
const DRAG_PX = 6;
const MOST_ZOOM = 6;
const FACTORS: Record<string, number> = {
  "zoom-in": 1.4,
  "+": 1.4,
  "=": 1.4,
  "zoom-out": 1 / 1.4,
  "-": 1 / 1.4,
};
const PANS: Record<string, [number, number]> = { left: [-1, 0], right: [1, 0], up: [0, -1], down: [0, 1] };

/** Returns what to call after each frame. */
export function listenForCamera(root: HTMLElement): () => void {
  const pointers = new Map<number, DOMPoint>();
  let map: SVGSVGElement | null = null;
  let box: Box = [0, 0, 1, 1];
  let steered = false;
  let dragged = false;
  let glide = 0;
  let size: DOMRectReadOnly | undefined;
  let framed = "";

  const whole = (): Box => boxOf(map?.dataset.map) ?? box;
  const home = (): Box => {
    const more = boxOf(map?.dataset.followMore);
    const followed = more && size && canBePressed(more, size) ? more : boxOf(map?.dataset.follow);
    return followed && size?.width && size.height ? following(whole(), followed, size) : whole();
  };
  /** The width of view at which all of the map shows, in the shape of the present view. */
  const widest = (): number => Math.max(whole()[2], (whole()[3] * box[2]) / box[3]);
  const show = (next: Box): void => {
    box = next;
    if (map?.getAttribute("viewBox") !== box.join(" ")) map?.setAttribute("viewBox", box.join(" "));
    // The buttons that pan are about to be hidden.
    const frame = !steered && map?.hasAttribute("data-steered") ? map.parentElement : null;
    if (frame?.querySelector(".pans :focus")) all(frame, "[data-zoom=fit]")[0]?.focus();
    map?.toggleAttribute("data-steered", steered);
  };
  const fit = (atOnce = false): void => {
    const [from, to] = [box, home()];
    let start = 0;
    const still = atOnce || String(from) === String(to) || wantsLessMotion();
    steered = false;
    cancelAnimationFrame(glide);
    const step = (): void => {
      const part = still ? 1 : Math.min(1, (performance.now() - start) / GLIDE_MS);
      show(to.map((side, i) => side + ((from[i] ?? side) - side) * (1 - part) ** 2) as Box);
      if (part < 1) glide = requestAnimationFrame(step);
    };
    if (still) step();
    else {
      // It sets off after the next frame, which has a move to show and need not draw the whole map again.
      show(from);
      glide = requestAnimationFrame(() => {
        start = performance.now();
        glide = requestAnimationFrame(step);
      });
    }
  };
  /** The centre of the view stays over the board, so it cannot be lost. */
  const steer = ([x, y, width, height]: Box): void => {
    const [left, top, across, down] = whole();
    const within = (start: number, size: number, least: number, span: number): number =>
      Math.min(Math.max(start + size / 2, least), least + span) - size / 2;
    steered = true;
    cancelAnimationFrame(glide);
    show([within(x, width, left, across), within(y, height, top, down), width, height]);
  };
  // Not getScreenCTM, which in some browsers leaves out the scaling of full screen.
  const onMap = (point: DOMPoint): DOMPoint => {
    const { x, y, width, height } = map?.getBoundingClientRect() ?? new DOMRect();
    const unit = Math.max(box[2] / width, box[3] / height);
    const [across, down] = [point.x - x - width / 2, point.y - y - height / 2];
    return new DOMPoint(box[0] + box[2] / 2 + across * unit, box[1] + box[3] / 2 + down * unit);
  };
  const showAll = (): void => (String(home()) === String(whole()) ? fit() : steer(whole()));
  const zoom = (wanted: number, around?: DOMPoint): void => {
    const [x, y, width, height] = box;
    const factor = Math.min(wanted, (width * MOST_ZOOM) / widest());
    if (width / factor > widest()) {
      showAll();
      return;
    }
    const at = around ? onMap(around) : new DOMPoint(x + width / 2, y + height / 2);
    steer([at.x + (x - at.x) / factor, at.y + (y - at.y) / factor, width / factor, height / factor]);
  };
  const pan = (from: DOMPoint, to: DOMPoint): void => {
    const [a, b] = [onMap(from), onMap(to)];
    steer([box[0] + a.x - b.x, box[1] + a.y - b.y, box[2], box[3]]);
  };
  /** Whether a finger that sets off this way has any more of the map to pull into view. */
  const hasMore = (from: DOMPoint, to: DOMPoint): boolean => {
    const [dx, dy] = [to.x - from.x, to.y - from.y];
    const [[, top, , down], [, y, , height]] = [whole(), box];
    return (
      !contains(box, whole()) && (Math.abs(dx) > Math.abs(dy) || (dy > 0 ? y > top : y + height < top + down))
    );
  };
  const pointOf = (event: MouseEvent): DOMPoint => new DOMPoint(event.clientX, event.clientY);
  const distance = (a: DOMPoint, b: DOMPoint): number => Math.hypot(a.x - b.x, a.y - b.y);
  const command = (name = ""): void => {
    const [factor, way, [x, y, width, height]] = [FACTORS[name], PANS[name], box];
    if (factor) zoom(factor);
    else if (way) steer([x + (way[0] * width) / 3, y + (way[1] * height) / 3, width, height]);
    else if (name === "fit" || name === "0") steered ? fit() : showAll();
  };
  const resized = new ResizeObserver(([entry]) => {
    size = entry?.contentRect;
    if (!steered) fit(true);
  });

  root.addEventListener("pointerdown", (event) => {
    if (event.isPrimary) pointers.clear();
    dragged &&= !event.isPrimary;
    if (targetOf(event, "[data-map]")) pointers.set(event.pointerId, pointOf(event));
  });
  root.addEventListener("pointermove", (event) => {
    const [from, to] = [pointers.get(event.pointerId), pointOf(event)];
    if (!from || !event.buttons || (!dragged && distance(from, to) < DRAG_PX)) return;
    const other = [...pointers].find(([id]) => id !== event.pointerId)?.[1];
    if (!other && !dragged && event.pointerType === "touch" && !hasMore(from, to)) return;
    dragged = true;
    pointers.set(event.pointerId, to);
    if (other) zoom(distance(to, other) / (distance(from, other) || 1), other);
    else pan(from, to);
  });
  for (const end of ["pointerup", "pointercancel"] as const) {
    root.addEventListener(end, (event) => pointers.delete(event.pointerId));
  }
  const onClick = (event: MouseEvent): void => {
    if (dragged && event.detail) event.stopImmediatePropagation();
    else command(targetOf(event, "[data-zoom]")?.dataset.zoom);
  };
  const onWheel = (event: WheelEvent): void => {
    if (!(event.ctrlKey || event.metaKey) || !targetOf(event, "[data-map]")) return;
    event.preventDefault();
    zoom(Math.exp(-Math.max(-30, Math.min(30, event.deltaY)) / 120), pointOf(event));
  };
  // Without this, the browser takes the fingers over to scroll, even in the middle of a pinch.
  const onTouch = (event: TouchEvent): void => {
    if (event.cancelable && (dragged || pointers.size > 1)) event.preventDefault();
  };
  root.addEventListener("click", onClick, true);
  root.addEventListener("wheel", onWheel, { passive: false });
  root.addEventListener("keydown", (event) => {
    if (!event.ctrlKey && !event.metaKey && targetOf(event, ".map")) command(event.key);
  });
  /** Bring a shape of the map into view. */
  const seek = (shape: Element | null | undefined): void => {
    if (!map || !shape || contains(box, whole())) return;
    const [target, frame] = [shape.getBoundingClientRect(), map.getBoundingClientRect()];
    const sides = (of: DOMRect): Box => [of.x, of.y, of.width, of.height];
    const centre = (of: DOMRect): DOMPoint => new DOMPoint(of.x + of.width / 2, of.y + of.height / 2);
    if (!contains(sides(frame), sides(target))) pan(centre(target), centre(frame));
  };
  root.addEventListener("focusin", (event) => {
    const shape = targetOf(event, "[data-map] :focus-visible");
    seek(shape);
    // In a short window, the middle of the map may itself be out of sight.
    if (shape) focusInView(root, shape);
  });
  const hints = new MutationObserver((changes) =>
    seek(changes.map(({ target }) => target as Element).find((one) => one.hasAttribute("data-hinted"))),
  );

  const reframe = (): void => {
    const asked = `${map?.dataset.map} ${map?.dataset.follow} ${map?.dataset.followMore}`;
    if (asked === framed) return;
    framed = asked;
    // A reader who has looked elsewhere is brought back only when what is followed moves out of their sight.
    const followed = boxOf(map?.dataset.follow);
    if (steered && (!followed || contains(box, followed))) show(box);
    else fit();
  };

  return () => {
    if (!map?.isConnected) {
      resized.disconnect();
      hints.disconnect();
      map = root.querySelector<SVGSVGElement>("[data-map]");
      if (!map) return;
      [steered, box, size, framed] = [false, whole(), undefined, ""];
      map.addEventListener("touchmove", onTouch, { passive: false });
      map.addEventListener("follow", reframe); // the page itself has changed `data-follow`
      hints.observe(map, { subtree: true, attributeFilter: ["data-hinted"] });
      resized.observe(map.parentElement ?? map);
    }
    reframe();
  };
}

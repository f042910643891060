// Explains a piece at a tap, under a resting pointer, or when the keyboard reaches it. Where a tap plays
// a move, a resting finger explains it and plays nothing.
import { make, type Shape, targetOf } from "./dom.ts";

const REST_MS = 450;
const HOLD_MS = 600;
const SLIP_PX = 10;

/** Returns what to call after each frame. */
export function listenForTips(root: HTMLElement): () => void {
  const tip = make("div", "tip", root);
  Object.assign(tip, { id: "tip", role: "tooltip", hidden: true });
  let owner: Shape | null = null;
  let timer = 0;
  let finger: PointerEvent | null = null;
  let restedSince = Infinity;

  const show = (piece: Shape | null): void => {
    clearTimeout(timer);
    if (!owner && !piece) return;
    owner?.removeAttribute("aria-describedby");
    owner = piece?.isConnected && piece.dataset.tip && !("fits" in piece.dataset) ? piece : null;
    tip.hidden = !owner;
    tip.textContent = owner?.dataset.tip ?? "";
    if (!owner) return;
    owner.setAttribute("aria-describedby", tip.id);
    const frame = root.getBoundingClientRect();
    const box = owner.getBoundingClientRect();
    tip.style.left = "0";
    const left = box.x + box.width / 2 - frame.x - tip.offsetWidth / 2;
    const below = box.bottom + tip.offsetHeight + 8 < frame.bottom;
    tip.style.left = `${Math.max(4, Math.min(left, frame.width - tip.offsetWidth - 4))}px`;
    tip.style.top = `${(below ? box.bottom + 6 : box.top - tip.offsetHeight - 6) - frame.y + root.scrollTop}px`;
  };

  root.addEventListener("click", (event) =>
    show(targetOf(event, "[data-tip]:not([data-move], [data-piece])")),
  );
  root.addEventListener("pointerdown", (event) => {
    const piece = targetOf(event, "[data-tip]");
    if (piece !== owner) show(null);
    clearTimeout(timer);
    restedSince = Infinity;
    finger = event.pointerType === "touch" && event.isPrimary && piece ? event : null;
    if (finger)
      timer = setTimeout(() => {
        restedSince = event.timeStamp;
        show(piece);
      }, HOLD_MS);
  });
  const lift = (): void => {
    if (finger) clearTimeout(timer);
    finger = null;
  };
  root.addEventListener("pointermove", (event) => {
    if (finger && Math.hypot(event.x - finger.x, event.y - finger.y) > SLIP_PX) lift();
  });
  for (const end of ["pointerup", "pointercancel"]) root.addEventListener(end, lift);
  root.addEventListener("contextmenu", (event) => finger && event.preventDefault());
  root.addEventListener("touchend", (event) => {
    // On a busy phone the timer can run out before the end of a mere tap is heard.
    if (event.cancelable && event.timeStamp - restedSince >= HOLD_MS) event.preventDefault();
  });
  root.addEventListener("pointerover", (event) => {
    const piece = targetOf(event, "[data-tip]");
    if (event.pointerType === "touch" || (piece && piece === owner)) return;
    show(null);
    if (piece) timer = setTimeout(() => show(piece), piece instanceof SVGElement ? REST_MS / 3 : REST_MS);
  });
  root.addEventListener("pointerleave", (event) => event.pointerType === "touch" || show(null));
  root.addEventListener("focusin", (event) => show(targetOf(event, "[data-tip]:focus-visible")));
  root.addEventListener("focusout", () => show(null));
  root.addEventListener("keydown", (event) => {
    if (event.key !== "Escape") return;
    if (owner) event.preventDefault();
    show(null);
  });
  return () => owner && show(owner);
}

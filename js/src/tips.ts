// Explains a piece at a tap, under a resting pointer, or when the keyboard reaches it.
import { make, type Shape, targetOf } from "./dom.ts";

const REST_MS = 450;

/** Returns what to call after each frame. */
export function listenForTips(root: HTMLElement): () => void {
  const tip = make("div", "tip", root);
  Object.assign(tip, { id: "tip", role: "tooltip", hidden: true });
  let owner: Shape | null = null;
  let timer = 0;

  const show = (piece: Shape | null): void => {
    clearTimeout(timer);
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
    tip.style.top = `${(below ? box.bottom + 6 : box.top - tip.offsetHeight - 6) - frame.y}px`;
  };

  root.addEventListener("click", (event) =>
    show(targetOf(event, "[data-tip]:not([data-move], [data-piece])")),
  );
  root.addEventListener("pointerover", (event) => {
    const piece = targetOf(event, "[data-tip]");
    if (event.pointerType === "touch" || (piece && piece === owner)) return;
    show(null);
    if (piece)
      timer = window.setTimeout(() => show(piece), piece instanceof SVGElement ? REST_MS / 3 : REST_MS);
  });
  root.addEventListener("pointerleave", (event) => event.pointerType === "touch" || show(null));
  root.addEventListener("focusin", (event) => show(targetOf(event, "[data-tip]:focus-visible")));
  root.addEventListener("focusout", () => show(null));
  root.addEventListener("keydown", (event) => event.key === "Escape" && show(null));
  return () => owner && show(owner);
}

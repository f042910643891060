// Shows the way before it is walked. In a `data-preview` group, a mouse sees a move's way by pointing and plays
// it at one click. A finger cannot point, so its first tap shows the way, and a second, or `data-go`, plays it.
import { type Shape, targetOf } from "./dom.ts";
import type { Send } from "./types.ts";

const TARGET = "[data-preview] > [data-move]";

export function listenForWalking(root: HTMLElement, send: Send): void {
  let byFinger = false;
  let shown: Shape | null = null;
  /** What a tap chose, and in which position. */
  let chosen: { move?: string; revision?: string } = {};

  const show = (target: Shape | null): void => {
    shown?.removeAttribute("data-shown");
    shown = target;
    shown?.setAttribute("data-shown", "");
  };
  const choose = (target: Shape | null): void => {
    show(target);
    chosen = target ? { move: target.dataset.move, revision: root.dataset.revision } : {};
    const button = root.querySelector("[data-go]");
    button?.toggleAttribute("data-ready", !!target);
    button?.querySelector("[data-way]")?.replaceChildren(target?.dataset.tip ?? "");
  };

  root.addEventListener("pointerdown", (event) => {
    byFinger = event.pointerType !== "mouse";
  });
  const point = (event: PointerEvent): void => {
    if (event.pointerType === "mouse" && !chosen.move) show(targetOf(event, TARGET));
  };
  for (const kind of ["pointerover", "pointerleave"] as const) root.addEventListener(kind, point);

  const onClick = (event: MouseEvent): void => {
    const target = targetOf(event, TARGET);
    const { move } = chosen;
    // A click with no count is the keyboard's or a screen reader's, whose focus has shown the way.
    const tapped = byFinger && event.detail > 0 ? target : null;
    if (move && (targetOf(event, "[data-go]") || tapped === shown)) {
      event.stopPropagation();
      choose(null);
      send("move", move);
    } else if (tapped) {
      event.stopPropagation();
      choose(tapped);
    } else if (move && !targetOf(event, "[data-zoom]")) choose(null);
  };
  root.addEventListener("click", onClick, true);
  root.addEventListener("keydown", (event) => event.key === "Escape" && chosen.move && choose(null));

  // A choice is for one position. The page writes the revision after each frame.
  new MutationObserver(() => {
    if (!chosen.move) return;
    choose(shown?.isConnected && chosen.revision === root.dataset.revision ? shown : null);
  }).observe(root, { attributeFilter: ["data-revision"] });
}

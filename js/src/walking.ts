// Shows the way before it is walked. In a `data-preview` group, a mouse sees a move's way by pointing and plays
// it at one click. A finger cannot point, so its first tap shows the way, and a second, or `data-go`, plays it.
import { type Shape, targetOf } from "./dom.ts";

const TARGET = "[data-preview] > [data-move]";

export function listenForWalking(root: HTMLElement): void {
  let byFinger = false;
  let shown: Shape | null = null;
  /** The revision in which a tap chose what is shown. */
  let chosenIn: string | undefined;

  const show = (target: Shape | null): void => {
    shown?.removeAttribute("data-shown");
    shown = target;
    shown?.setAttribute("data-shown", "");
  };
  const choose = (target: Shape | null): void => {
    show(target);
    chosenIn = target ? root.dataset.revision : undefined;
    const button = root.querySelector("[data-go]");
    button?.toggleAttribute("data-ready", !!target);
    button?.querySelector("[data-way]")?.replaceChildren(target?.dataset.tip ?? "");
  };

  root.addEventListener("pointerdown", (event) => {
    byFinger = event.pointerType !== "mouse";
  });
  const point = (event: PointerEvent): void => {
    if (event.pointerType === "mouse" && !chosenIn) show(targetOf(event, TARGET));
  };
  for (const kind of ["pointerover", "pointerleave"] as const) root.addEventListener(kind, point);

  const onClick = (event: MouseEvent): void => {
    const target = targetOf(event, TARGET);
    const picked = chosenIn ? shown : null;
    // A click with no count is the keyboard's or a screen reader's, whose focus has shown the way.
    const tapped = byFinger && event.detail > 0 ? target : null;
    if (picked && (targetOf(event, "[data-go]") || tapped === picked)) {
      event.stopPropagation();
      choose(null);
      picked.dispatchEvent(new MouseEvent("click", { bubbles: true }));
    } else if (tapped) {
      event.stopPropagation();
      choose(tapped);
    } else if (picked && !targetOf(event, "[data-zoom]")) choose(null);
  };
  root.addEventListener("click", onClick, true);
  root.addEventListener("keydown", (event) => event.key === "Escape" && chosenIn && choose(null));

  // A choice is for one position. The page writes the revision after each frame.
  new MutationObserver(() => {
    if (!chosenIn) return;
    choose(shown?.isConnected && chosenIn === root.dataset.revision ? shown : null);
  }).observe(root, { attributeFilter: ["data-revision"] });
}

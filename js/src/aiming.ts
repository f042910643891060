// Has Python rehearse the control that is likeliest to be next: the last one pressed, pointed at or tabbed to.
import { controlOf, messageOf } from "./controls.ts";
import { type Shape, targetOf } from "./dom.ts";
import type { Line } from "./line.ts";

/** With no control, it aims at the same one again, as is due after each frame. */
export type Aim = (control?: Shape | null, isPressed?: boolean) => void;

export function listenForAim(root: HTMLElement, line: Line): Aim {
  let aimed: Shape | null = null;
  const aim: Aim = (control = aimed, isPressed = false) => {
    aimed = control;
    const message = control?.isConnected && messageOf(control);
    if (message) line.rehearse(...message, isPressed);
  };
  root.addEventListener("pointerdown", (event) => event.button || aim(controlOf(event), true));
  root.addEventListener("pointerover", (event) => aim(controlOf(event)));
  root.addEventListener("focusin", (event) => targetOf(event, ":focus-visible") && aim(controlOf(event)));
  return aim;
}

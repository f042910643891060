// The elements that send a message when they are clicked.
import { type Shape, targetOf } from "./dom.ts";

export function controlOf(event: Event): Shape | null {
  return targetOf(event, "[data-move], [data-act]");
}

/** Nothing, if the control is disabled. */
export function messageOf(control: Shape | null): [act: string, value: string] | undefined {
  if (!control || control.getAttribute("aria-disabled") === "true") return;
  const { move, act, value = "" } = control.dataset;
  if (move !== undefined) return ["move", move];
  if (act !== undefined) return [act, value];
}

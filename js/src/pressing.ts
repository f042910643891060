// A control that sent a message looks pressed from the next frame until Python answers.
import { controlOf } from "./controls.ts";
import type { Line } from "./line.ts";

export function acknowledgePresses(root: HTMLElement, line: Line, signal: AbortSignal): void {
  const press = (control: Element | null): void => {
    control?.toggleAttribute("data-pressed", true);
    line.whenAnswered(() => control?.removeAttribute("data-pressed"));
  };
  // On the shadow root, so that the listeners which send the message have run.
  const above = root.getRootNode();
  above.addEventListener("click", (event) => press(controlOf(event)), { signal });
  above.addEventListener("submit", (event) => press((event as SubmitEvent).submitter), { signal });
}

// Turns clicks, forms and chosen files into messages.
import type { Aim } from "./aiming.ts";
import { controlOf, messageOf } from "./controls.ts";
import { type Shape, targetOf } from "./dom.ts";
import { fieldsOf } from "./drafts.ts";
import type { Send } from "./types.ts";
import { listenForWalking } from "./walking.ts";

export function listenForInput(
  root: HTMLElement,
  send: Send,
  sendLatest: Send,
  aim: Aim,
  signal: AbortSignal,
): void {
  listenForWalking(root);
  // A browser also pairs two taps on one spot of the screen when they fall on different widgets.
  let pressesHere = 0;
  const count = (event: Event): void => {
    pressesHere = event.composedPath().includes(root) ? pressesHere + 1 : 0;
  };
  addEventListener("pointerdown", count, { capture: true, signal });
  root.addEventListener("click", (event) => {
    const isSecond = event.detail > 1 && pressesHere > 1;
    if (isSecond && targetOf(event, "form button:not([type=button])")) return event.preventDefault();
    const control = controlOf(event);
    const message = messageOf(control);
    if (!message) return;
    // The second click of a pair can land on the next scene, where it would pass for a new decision.
    if (isSecond && !control?.hasAttribute("data-repeat")) return;
    // A move's control is about to vanish, and to take the focus from it then would lay the page out twice.
    if (event.detail && control?.dataset.move) root.focus({ preventScroll: true });
    send(...message);
  });

  // A finger that rested for a tip made no click, though the browser pairs it with the next tap.
  root.addEventListener("touchend", (event) => {
    if (event.defaultPrevented) pressesHere = 0;
  });

  root.addEventListener("submit", (event) => {
    event.preventDefault();
    const form = event.target as HTMLFormElement;
    const fields = new FormData(form);
    const move = form.dataset.form?.replace(/\{(\w+)\}/g, (_, name) => String(fields.get(name)).trim());
    if (move) send("move", move);
    else if (form.dataset.submit) send(form.dataset.submit, fieldsOf(form));
  });

  root.addEventListener("input", (event) => {
    const control = event.target as HTMLInputElement;
    if (control.dataset.slider) sendLatest(control.dataset.slider, control.value);
  });

  // Left and right step through a game, except where they already have a job.
  const onKey = (event: KeyboardEvent): void => {
    const direction = { ArrowLeft: "-1", ArrowRight: "1" }[event.key];
    const busy = targetOf(event, "input, select, .board, .choices, .tools, .odds");
    if (!direction || busy || event.altKey || !root.querySelector("[data-steps]")) return;
    event.preventDefault();
    event.stopPropagation();
    sendLatest("step", direction);
    aim(root.querySelector<Shape>(`[data-act=step][data-value="${direction}"]`));
  };
  root.addEventListener("keydown", onKey, true);

  root.addEventListener("change", async (event) => {
    const chooser = event.target as HTMLInputElement;
    const file = chooser.files?.[0];
    if (!file || !chooser.dataset.upload) return;
    if (chooser.multiple) {
      const [list, data] = await bundle([...(chooser.files ?? [])], Number(chooser.dataset.most));
      chooser.value = "";
      return send(chooser.dataset.upload, list, data);
    }
    // One byte over the limit is enough for Python to refuse it, and spares the connection.
    const data = await file.slice(0, Number(chooser.dataset.most) + 1).arrayBuffer();
    chooser.value = "";
    send(chooser.dataset.upload, file.name, data);
  });
}

/** Files end to end, with a JSON list of `[name, size]`. One that is over the limit, or unreadable, has no size. */
async function bundle(files: File[], most: number): Promise<[string, ArrayBuffer]> {
  const list: [string, number | null][] = [];
  const parts: ArrayBuffer[] = [];
  let room = most;
  // The smallest first, so that one huge file cannot crowd out the rest.
  for (const file of files.sort((a, b) => a.size - b.size)) {
    const data = file.size <= room ? await file.arrayBuffer().catch(() => null) : null;
    list.push([file.name, data?.byteLength ?? null]);
    if (data) parts.push(data);
    room -= data?.byteLength ?? 0;
  }
  return [JSON.stringify(list), await new Blob(parts).arrayBuffer()];
}

// What is typed goes to Python before it is submitted, so that a reload or "Hand in" does not lose it.
import { all, targetOf } from "./dom.ts";
import type { Frame, Send } from "./types.ts";

const LATEST_MS = 300;
const TYPED = "form[data-submit] :is(textarea, input:not([type=range], [type=file], [data-slider]))";

export interface Drafts {
  /** Send what is still waiting. It must go before any other message. */
  flush(): void;
  /** Put Python's drafts into the fields that are new on the page. */
  fill(drafts: Frame["drafts"]): void;
}

export function fieldsOf(form: HTMLFormElement): string {
  return JSON.stringify(Object.fromEntries(new FormData(form)));
}

export function listenForDrafts(root: HTMLElement, send: Send, signal: AbortSignal): Drafts {
  const filled = new WeakSet<Element>();
  let waiting: Parameters<Send> | undefined;
  let timer = 0;

  const flush = (): void => {
    const draft = waiting;
    waiting = undefined;
    clearTimeout(timer);
    if (draft) send(...draft);
  };

  root.addEventListener("input", (event) => {
    const form = (targetOf(event, TYPED) as HTMLInputElement | null)?.form;
    if (!form) return;
    const act = `draft ${form.dataset.submit}`;
    if (waiting?.[0] !== act) {
      flush();
      timer = setTimeout(flush, LATEST_MS);
    }
    waiting = [act, fieldsOf(form)];
  });
  root.addEventListener("focusout", flush);
  // On an iPad a tap on a button, which may be another widget's, leaves the focus in the field.
  for (const event of ["pointerdown", "pagehide"]) addEventListener(event, flush, { capture: true, signal });

  root.addEventListener("keydown", (event) => {
    const box = targetOf(event, "form[data-boxes] input");
    if (event.key !== "Enter" || !box) return;
    event.preventDefault();
    const stops = all(box.closest("form") as Element, "input:not([readonly]), [type=submit]");
    stops[stops.indexOf(box) + 1]?.focus();
  });

  const fill = (drafts: Frame["drafts"]): void => {
    for (const field of all(root, TYPED) as HTMLInputElement[]) {
      const text = drafts?.[field.form?.dataset.submit ?? ""]?.[field.name];
      if (!filled.has(field) && text !== undefined) field.value = text;
      filled.add(field);
    }
  };
  return { flush, fill };
}

// The form by which a pupil joins, and where they are told why they are not in.
import { all } from "../src/dom.ts";
import { words } from "./words.ts";

export const part = <Kind extends HTMLElement>(selector: string): Kind =>
  document.querySelector(selector) as Kind;

export const tidyCode = (typed: string): string => typed.replace(/[^a-z0-9]/gi, "").toUpperCase();

export interface Gate {
  /** The code's field is shown if the link has none, or if another code may be the way in. */
  ask(refusal: string, needsCode: boolean): void;
  /** With no form, and perhaps a button to go on. */
  tell(refusal: string, resume?: () => void): void;
  hide(): void;
}

export function openGate(linked: string, join: (code: string, name: string) => void): Gate {
  for (const element of all(document, "[data-says]"))
    element.textContent = words[element.dataset.says as keyof typeof words];
  const [gate, form, again] = [part("#gate"), part("form"), part("#resume")];
  const code = part<HTMLInputElement>("[name=code]");
  const name = part<HTMLInputElement>("[name=name]");
  const button = part<HTMLButtonElement>("form button");
  code.value = linked;
  form.onsubmit = (event) => {
    event.preventDefault();
    [button.disabled, button.textContent] = [true, words.joining];
    join(tidyCode(code.value), name.value.trim());
  };
  const show = (refusal: string, hasForm: boolean, hasButton: boolean): void => {
    part("#refusal").textContent = refusal;
    button.textContent = words.join;
    [gate.hidden, form.hidden, again.hidden, button.disabled] = [false, !hasForm, !hasButton, false];
  };
  return {
    ask(refusal, needsCode) {
      show(refusal, true, false);
      if (needsCode || !code.value) part("#code").hidden = false;
      else if (code.value === linked) part("#code").hidden = true;
      if (!form.contains(document.activeElement)) (code.value ? name : code).focus();
    },
    tell(refusal, resume) {
      show(refusal, false, !!resume);
      again.onclick = resume ?? null;
    },
    hide() {
      gate.hidden = true;
    },
  };
}

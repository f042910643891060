// The lines under the bar, on our page and in JupyterLite.
import type { Words } from "../reader/types.ts";

export function element<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  properties: Partial<HTMLElementTagNameMap[Tag]>,
  ...children: (Node | string)[]
): HTMLElementTagNameMap[Tag] {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children);
  return made;
}

/** A link to the file takes the place of {name}. */
export function tell(
  news: HTMLElement,
  words: Words,
  text: string,
  file?: { name: string; address: string },
): void {
  const [before = "", after = ""] = text.split("{name}");
  const link = file ? element("a", { href: file.address }, file.name) : "";
  const close = element(
    "button",
    { type: "button", ariaLabel: words.close, onclick: () => line.remove() },
    "×",
  );
  const line: HTMLElement = element("p", {}, element("span", {}, before, link, after), close);
  news.append(line);
}

// All that the page adds to Jupyter: a bar, a line of news, and the veil that stays until a click can work.
import { element, tell } from "../site/news.ts";
import type { Words } from "./types.ts";

const HOME = new URL("../..", import.meta.url).href;

export class Bar {
  readonly words: Words;
  readonly progress: HTMLProgressElement;
  showsCode = false;
  onToggle?: () => void;
  private readonly toggle: HTMLElement;
  private readonly status: HTMLElement;
  private readonly news: HTMLElement;
  private readonly message: HTMLElement;
  private readonly detail: HTMLElement;

  /** A notebook that has a `page` of its own is here for its code, and "Hide the code" leads back there. */
  constructor(words: Words, title: string, page?: string) {
    this.words = words;
    this.toggle = element("button", {
      type: "button",
      onclick: () => (page ? location.assign(page) : this.showCode(!this.showsCode)),
    });
    this.status = element("span", { id: "sw-status", role: "status" });
    this.news = element("div", { id: "sw-news", role: "alert" });
    this.progress = element("progress", { max: 1, ariaLabel: words.loading });
    this.message = element("p", { role: "status" }, words.loading);
    this.detail = element("p", { className: "detail" }, words.first_time);
    const card = element("div", {}, element("h1", {}, title), this.message, this.progress, this.detail);
    const veil = element("div", { id: "sw-veil" }, card);
    const home = element("a", { href: HOME }, `← ${words.home}`);
    const top = element(
      "header",
      { id: "sw-bar" },
      element("nav", {}, home, this.status, this.toggle),
      this.news,
    );
    document.body.prepend(top, veil);
    new ResizeObserver(() => {
      document.body.style.setProperty("--sw-bar", `${top.offsetHeight}px`);
      window.dispatchEvent(new Event("resize"));
    }).observe(top);
    this.showCode(!!page);
    this.state = "loading";
  }

  /** It is "running" once a click can work. */
  set state(state: "loading" | "running" | "ready" | "failed") {
    document.body.dataset.state = state;
    this.status.textContent = state === "running" ? this.words.running : "";
  }

  showCode(shown: boolean): void {
    this.showsCode = shown;
    this.toggle.textContent = shown ? this.words.hide : this.words.show;
    document.body.classList.toggle("sw-no-code", !shown);
    this.onToggle?.();
  }

  tell(text: string, file?: { name: string; address: string }): void {
    tell(this.news, this.words, text, file);
  }

  fail(text: string): void {
    this.state = "failed";
    this.message.textContent = text;
    this.progress.remove();
    this.detail.replaceChildren(element("button", { onclick: () => location.reload() }, this.words.again));
  }
}

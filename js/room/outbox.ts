// Each message is kept on the device until it is answered. The room knows one that comes again by its id.
import type { PageMessage, PageNews, ShownPage } from "../page/page.ts";
import type { Memory } from "./memory.ts";

/** Both are below the limits at which the room drops a phone. */
const MOST_BYTES = 250_000;
const MOST_WAITING = 150;
/** The room remembers the last 64 messages of each phone. */
const MOST_UNDER_WAY = 40;
/** A message that ends the connection each time must not keep its phone out for ever. */
const MOST_TRIES = 8;

interface Letter {
  message: PageMessage;
  /** A screen's revisions start again with each run of the room. */
  run: string;
  /** What its screen offered when it was written. */
  offered: string;
  tries: number;
}

export class Outbox {
  private letters: Letter[];
  private readonly sent = new Set<Letter>();
  private run = "";
  private isOpen = false;

  constructor(
    private readonly memory: Memory,
    private readonly key: string,
    private readonly page: ShownPage,
    private readonly send: (message: PageMessage) => void,
  ) {
    this.letters = JSON.parse(memory.get(key) || "[]");
  }

  /** False if it is too much to send. */
  post(message: PageMessage, data?: ArrayBuffer): boolean {
    const { to, act } = message;
    const last = this.letters.at(-1);
    const isRetyped = act.startsWith("draft ") && last?.message.to === to && last.message.act === act;
    if (
      data ||
      this.letters.length >= MOST_WAITING ||
      new Blob([JSON.stringify(message)]).size > MOST_BYTES
    ) {
      this.giveUp(message);
      return false;
    }
    if (isRetyped && !this.sent.has(last)) this.giveUp(last.message);
    this.letters.push({ message, run: this.run, offered: this.page.offered(to), tries: 0 });
    this.flush();
    return true;
  }

  /** Call before the page hears it. */
  hear(news: PageNews): void {
    if (news.answers) this.strike(news.answers);
    if (!news.frame || news.since) return;
    // What was typed before a reload goes back into its fields, though Python has yet to hear of it.
    for (const { message } of this.letters) {
      if (message.to !== news.to || !message.act.startsWith("draft ")) continue;
      news.frame.drafts = { ...news.frame.drafts, [message.act.slice(6)]: JSON.parse(message.value) };
    }
  }

  /** A new connection has been sent nothing. */
  welcomed(run: string): void {
    [this.run, this.isOpen] = [run, false];
    this.sent.clear();
  }

  /** Messages wait while the room is away, the page is not yet whole, or it is paused. */
  setOpen(isOpen: boolean): void {
    this.isOpen = isOpen;
    if (this.letters.length > this.sent.size) this.flush();
  }

  private flush(): void {
    for (const letter of this.isOpen ? this.letters : []) {
      const { message } = letter;
      // What was typed in a form waits for its screen, if the page has been turned meanwhile.
      if (message.value.startsWith("{") && !this.page.shows(message.to)) continue;
      if (letter.run !== this.run) {
        const isSame = letter.offered === this.page.offered(message.to);
        [letter.run, message.revision] = [this.run, isSame ? this.page.revision(message.to) : -1];
      }
      if (this.sent.has(letter) || this.sent.size >= MOST_UNDER_WAY) continue;
      this.sent.add(letter);
      if (++letter.tries > MOST_TRIES) this.giveUp(message);
      else this.send(message);
    }
    this.save();
  }

  private giveUp({ to, id }: PageMessage): void {
    this.strike(id);
    queueMicrotask(() => this.page.hear({ to, answers: id }));
  }

  private strike(id: string): void {
    for (const letter of this.sent) if (letter.message.id === id) this.sent.delete(letter);
    this.letters = this.letters.filter((letter) => letter.message.id !== id);
    this.save();
  }

  private save(): void {
    this.memory.set(this.key, this.letters.length ? JSON.stringify(this.letters) : "");
  }
}

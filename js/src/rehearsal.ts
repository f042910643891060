// A click's result with no round trip. While a control is aimed at, Python draws what it would do; the click
// shows that at once, and Python's answer then finds nothing left to change.
import { applied, type Feed } from "./feed.ts";
import type { Frame, News, Scene } from "./types.ts";

export class Rehearsal {
  private readonly before?: Frame;
  private after?: Frame;
  /** Whether the click has come. */
  isPlayed = false;

  constructor(
    private readonly feed: Feed,
    private readonly act: string,
    private readonly value: string,
    /** The id of the message that asked for it, until the answer. */
    public awaits?: string,
  ) {
    this.before = feed.frame;
  }

  /** Any other frame outdates it. */
  get holds(): boolean {
    return this.before === this.feed.frame;
  }

  /** What to show in place of Python's last frame. */
  get frame(): Frame | undefined {
    return this.isPlayed && this.holds ? this.after : undefined;
  }

  /** What a click on that frame was meant for: the frame that has come, only if it is the same. */
  get revision(): number | undefined {
    const isSame = JSON.stringify(this.after?.scene) === JSON.stringify(this.feed.frame?.scene);
    return (isSame ? this.feed.frame : this.before)?.revision;
  }

  isOf(act: string, value: string): boolean {
    return this.holds && act === this.act && value === this.value;
  }

  hear({ rehearsed }: News): void {
    this.awaits = undefined;
    if (!rehearsed || !this.before || !this.holds) return;
    this.after = { ...this.before, scene: applied(rehearsed, [this.before.scene]) as Scene, hinted: null };
  }
}

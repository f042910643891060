// What Python has sent to a widget, shared by all its views. sheepwidgets/scene/feed.py writes it.
import type { Art, Difference, Frame, Model, News, Scene } from "./types.ts";

export class Feed {
  art?: Art;
  frame?: Frame;
  /** Each view hears every message, once the art and the frame are up to date. */
  readonly views = new Set<(news: News) => void>();
  private serial = 0;
  private hasAsked = false;

  constructor(private readonly model: Model) {
    model.on("msg:custom", (news) => {
      this.take(news);
      for (const view of [...this.views]) view(news);
    });
  }

  /** Ask for the whole frame. */
  look(): void {
    this.hasAsked = true;
    try {
      this.model.send({ id: "look", act: "look", value: "" });
    } catch {
      // No kernel: the stored picture stays.
    }
  }

  private take({ serial, since, art, frame }: News): void {
    if (!serial || !frame) return;
    if (!since) {
      [this.serial, this.art, this.frame, this.hasAsked] = [serial, art, frame as Frame, false];
    } else if (this.frame && since === this.serial) {
      const scene = frame.scene ? applied(frame.scene, [this.frame.scene]) : this.frame.scene;
      [this.serial, this.frame] = [serial, { ...this.frame, ...frame, scene: scene as Scene }];
    } else if (!this.hasAsked) {
      this.look();
    }
  }
}

/** What did not change stays the same object, so that `patch` can skip it. */
export function applied(change: Difference, siblings: (Scene | string)[]): Scene | string {
  if (typeof change === "number") return siblings[change] as Scene | string;
  if (typeof change === "string" || typeof change[0] === "string") return change as Scene | string;
  const [place, attributes, ...children] = change;
  const [tag, before, ...old] = siblings[place] as Scene;
  return [tag, attributes || before, ...children.map((child) => applied(child, old))];
}

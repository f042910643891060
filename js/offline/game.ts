// A game as sheepwidgets/stepper/offline.py writes it, and a place on one line through it.
import type { Art } from "../src/types.ts";

/** The numbers of items, by the name of the slot that each fills. */
type Parts = Record<string, number>;

export interface Place {
  parent: number | null;
  /** 0 if this is the main line from its parent. */
  rank: number;
  /** The units that begin here, of event, turn and round. */
  begins: string[];
  pause: number;
  parts: Parts;
}

export interface Game {
  lang: string;
  art: Art;
  /** The source of the widgets' own front end. */
  widget: string;
  /** How many events came before the first place. */
  first: number;
  /** The place that ends the line that the page opens on. */
  end: number;
  unit: string;
  /** How many moves make a page of the list. */
  page: number;
  pause: number;
  places: Place[];
  parts: Parts;
  items: (string | [string, Record<string, string>, ...number[]])[];
}

export class Cursor {
  line: Place[] = [];
  index = 0;
  playing = false;
  unit: string;
  private readonly children = new Map<Place | undefined, Place[]>();

  constructor(readonly game: Game) {
    this.unit = game.unit;
    for (const place of game.places) {
      const parent = this.parentOf(place);
      this.children.set(
        parent,
        [...this.after(parent), place].sort((a, b) => a.rank - b.rank),
      );
    }
    this.enter(game.places[game.end]);
    this.index = 0;
  }

  get here(): Place {
    return this.line[this.index] as Place;
  }

  get last(): number {
    return this.line.length - 1;
  }

  parentOf(place: Place): Place | undefined {
    return this.game.places[place.parent ?? -1];
  }

  after(place: Place | undefined): Place[] {
    return this.children.get(place) ?? [];
  }

  /** The stepper's own actions, in which a place on the line goes by its number of events. */
  act(act: string, value: string): void {
    const [number = 0, rank] = value.split(" ").map(Number);
    if (act === "unit") this.unit = value;
    else if (act === "advance") this.step(this.playing ? 1 : 0);
    else this.playing = act === "playing" && value === "on";
    if (act === "playing" && this.playing && this.index === this.last) this.go(0);
    if (act === "go") this.go(number - this.game.first);
    if (act === "step") this.step(number);
    if (act === "variation")
      this.enter(this.after(this.line[number - this.game.first]).find((one) => one.rank === rank));
    this.playing &&= this.index < this.last;
  }

  private go(index: number): void {
    this.index = Math.min(Math.max(index, 0), this.last);
  }

  private step(direction: number): void {
    let index = this.index + direction;
    while (direction && this.line[index]?.begins.includes(this.unit) === false) index += direction;
    this.go(index);
  }

  private enter(place: Place | undefined): void {
    if (!place) return;
    this.line = [];
    for (let one: Place | undefined = place; one; one = this.parentOf(one)) this.line.unshift(one);
    this.index = this.last;
    for (let [one] = this.after(place); one; [one] = this.after(one)) this.line.push(one);
  }
}

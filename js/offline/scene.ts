// Puts one position's scene together, from the parts that Python drew.
import type { Scene } from "../src/types.ts";
import type { Cursor, Game } from "./game.ts";

type Child = Scene | string;
type Slots = Record<string, Child[]>;

function unpack(game: Game, number: number | undefined, slots: Slots = {}): Child[] {
  const item = game.items[number ?? -1];
  if (typeof item !== "object") return item === undefined ? [] : [item];
  const [tag, attributes, ...children] = item;
  if (tag === "slot") return slots[attributes.name ?? ""] ?? [];
  return [[tag, { ...attributes }, ...children.flatMap((child) => unpack(game, child, slots))]];
}

function elements(children: Child[]): Scene[] {
  return children.flatMap((one) =>
    typeof one === "string" ? [] : [one, ...elements(one.slice(2) as Child[])],
  );
}

function setOnButtons(children: Child[], attributes: Record<string, string>): Child[] {
  for (const [tag, own] of elements(children)) if (tag === "button") Object.assign(own, attributes);
  return children;
}

function transport({ game, index, last, playing, unit }: Cursor): Child[] {
  const drawn = unpack(game, game.parts[playing ? "playing" : "paused"]);
  const [position, end] = [String(game.first + index), String(game.first + last)];
  const stuck: Record<string, boolean> = {
    first: !index,
    back: !index,
    next: index === last,
    skip: index === last,
  };
  for (const element of elements(drawn)) {
    const [tag, attributes] = element;
    const key = attributes.key ?? "";
    if (stuck[key]) attributes["aria-disabled"] = "true";
    else delete attributes["aria-disabled"];
    if (key === "skip") attributes["data-value"] = end;
    if (attributes["data-act"] === "unit") attributes["aria-pressed"] = String(key === unit);
    if (tag === "input") Object.assign(attributes, { max: end, value: position });
    if (attributes.class === "count") element[2] = `${position} / ${end}`;
  }
  return drawn;
}

/** The page of the present event and its two neighbours, so a long game costs no more. */
function list(cursor: Cursor): Slots {
  const { game, line, index } = cursor;
  const page = Math.floor(index / game.page);
  const [first, last] = [Math.max(1, (page - 1) * game.page), Math.min(cursor.last, (page + 2) * game.page)];
  const jump = (way: string, to: number): Child[] =>
    setOnButtons(unpack(game, game.parts[way]), { "data-value": String(game.first + to) });
  const moves = line.slice(first, last + 1).flatMap((place) => {
    const others = cursor.after(cursor.parentOf(place)).filter((other) => other !== place);
    return [
      ...setOnButtons(
        unpack(game, place.parts.entry),
        place === cursor.here ? { "aria-current": "step" } : {},
      ),
      ...others.flatMap((other) => unpack(game, other.parts.instead)),
    ];
  });
  return {
    heading: unpack(game, game.parts[line.some((place) => place.rank) ? "variation" : "main"]),
    earlier: first > 1 ? jump("earlier", first - 1) : [],
    moves,
    later: last < cursor.last ? jump("later", last + 1) : [],
  };
}

export function sceneAt(cursor: Cursor): Scene {
  const { game, here } = cursor;
  const drawn = Object.entries(here.parts).map(([name, number]) => [name, unpack(game, number)]);
  const slots = { ...Object.fromEntries(drawn), ...list(cursor), transport: transport(cursor) };
  const scene = unpack(game, game.parts.scene, slots)[0] as Scene;
  scene[1]["data-position"] = String(game.first + cursor.index);
  return scene;
}

// The ways to lay a piece, as Python lists them.
import type { Shape } from "./dom.ts";

export interface Way {
  cell: string;
  turn: number;
  move: string;
}

export function fill(template: string, cell: string, turn: number): string {
  return template.replace("CELL", cell).replace("TURN", String(turn));
}

/** `data-ways` gives the turns for each template and cell: {"place t5a CELL rTURN":{"1,0":[0,3]}}. */
export function waysOf(piece: Shape | undefined): Way[] {
  const ways: Record<string, Record<string, number[]>> = JSON.parse(piece?.dataset.ways ?? "{}");
  return Object.entries(ways).flatMap(([template, cells]) =>
    Object.entries(cells).flatMap(([cell, turns]) =>
      turns.map((turn) => ({ cell, turn, move: fill(template, cell, turn) })),
    ),
  );
}

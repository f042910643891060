// Picking up a piece and trying it on the board, with no round trip. Python lists the ways that it may be
// laid; this only previews them.
import { all, type Shape, targetOf } from "./dom.ts";
import { focusInView } from "./keys.ts";
import type { Send } from "./types.ts";

interface Way {
  cell: string;
  turn: number;
  move: string;
}

const KEYS: Record<string, string> = { r: "turn", f: "flip", Escape: "cancel" };

function fill(template: string, cell: string, turn: number): string {
  return template.replace("CELL", cell).replace("TURN", String(turn));
}

/** `data-ways` gives the turns for each template and cell: {"place t5a CELL rTURN":{"1,0":[0,3]}}. */
function waysOf(piece: Shape | undefined): Way[] {
  const ways: Record<string, Record<string, number[]>> = JSON.parse(piece?.dataset.ways ?? "{}");
  return Object.entries(ways).flatMap(([template, cells]) =>
    Object.entries(cells).flatMap(([cell, turns]) =>
      turns.map((turn) => ({ cell, turn, move: fill(template, cell, turn) })),
    ),
  );
}

/** Returns what to call after each frame, with the move that is hinted. */
export function listenForPlacing(
  root: HTMLElement,
  send: Send,
  onHold: (pieceInHand: boolean) => void,
): (hinted: string | null) => void {
  let held: string | undefined;
  let cell: string | undefined;
  let turn = 0;
  let pinned = false;
  let lastHint: string | null = null;

  const find = (kind: string, name?: string): Shape | undefined =>
    all(root, `[data-${kind}]`).find((one) => one.dataset[kind] === name);
  const waysHere = (): Way[] => waysOf(find("piece", held)).filter((way) => way.cell === cell);
  const chosen = (): Way | undefined => waysHere().find((way) => way.turn >= turn % 4) ?? waysHere()[0];

  const draw = (): void => {
    const piece = find("piece", held);
    if (!piece) held = cell = undefined;
    const fitting = new Set(waysOf(piece).map((way) => way.cell));
    const way = chosen();
    pinned &&= !!way;
    for (const one of all(root, "[data-piece]")) one.setAttribute("aria-pressed", String(one === piece));
    for (const one of all(root, "[data-cell]")) {
      const fits = fitting.has(one.dataset.cell ?? "");
      one.toggleAttribute("data-fits", fits);
      one.toggleAttribute("data-skip", fitting.size > 0 && !fits);
    }
    const can = {
      next: fitting.size > 0,
      turn: waysHere().length > 1,
      flip: !!piece?.dataset.twin,
      lay: !!way,
      cancel: !!piece,
    };
    for (const [name, enabled] of Object.entries(can)) {
      find("place", name)?.setAttribute("aria-disabled", String(!enabled));
    }
    const step = !piece ? "pick" : !fitting.size ? "nowhere" : pinned ? "confirm" : "where";
    for (const help of all(root, "[data-step]")) help.toggleAttribute("hidden", help.dataset.step !== step);
    drawGhost(root, piece, way && find("cell", way.cell), way?.turn ?? 0);
    onHold(fitting.size > 0);
  };

  const commands: Record<string, () => void> = {
    // On a phone, the cells of a large board are too small for a finger.
    next: () => {
      const cells = [...new Set(waysOf(find("piece", held)).map((way) => way.cell))];
      [cell, pinned] = [cells[(cells.indexOf(cell ?? "") + 1) % cells.length], true];
    },
    turn: () => {
      turn = (chosen()?.turn ?? 0) + 1;
    },
    flip: () => {
      held = find("piece", held)?.dataset.twin ?? held;
    },
    lay: () => {
      const way = chosen();
      if (!way) return;
      send("move", way.move);
      held = undefined;
      root.focus({ preventScroll: true }); // the cell may vanish, and the focus would go with it
    },
    cancel: () => {
      focusInView(root, find("piece", held));
      held = undefined;
    },
  };

  const clickCell = (target: Shape, again: boolean): void => {
    const name = target.dataset.cell ?? "";
    const attempt = find("piece", held)?.dataset.try;
    if (!target.hasAttribute("data-fits")) {
      // Python refuses it, and says why.
      if (attempt && !again) send("move", fill(attempt, name, 0));
    } else if (pinned && cell === name) commands.turn?.();
    else [cell, pinned] = [name, true];
  };

  const onClick = (event: MouseEvent): void => {
    const target = targetOf(event, held ? "[data-piece], [data-place], [data-cell]" : "[data-piece]");
    if (!target) return;
    event.stopPropagation();
    const { piece, place } = target.dataset;
    if (piece) held = piece === held ? undefined : piece;
    else if (place) commands[place]?.();
    else clickCell(target, event.detail > 1);
    draw();
    if (piece && event.detail === 0) focusInView(root, all(root, "[data-fits]")[0]);
  };

  const onKey = (event: KeyboardEvent): void => {
    if (!held || event.ctrlKey || event.metaKey || event.altKey) return;
    const lays = event.key === "Enter" && !event.repeat && targetOf(event, "[data-fits]");
    const command = lays ? "lay" : (KEYS[event.key] ?? KEYS[event.key.toLowerCase()]);
    if (!command) return;
    event.preventDefault();
    event.stopPropagation();
    commands[command]?.();
    draw();
    if (command === "flip" && !chosen()) (all(root, "[data-fits]")[0] ?? find("piece", held))?.focus();
  };

  const follow = (target: Shape | null): void => {
    if (!target) return;
    cell = target.dataset.cell;
    draw();
  };

  root.addEventListener("click", onClick, true);
  root.addEventListener("keydown", onKey, true);
  root.addEventListener("pointerover", (event) => pinned || follow(targetOf(event, "[data-fits]")));
  root.addEventListener("focusin", (event) => follow(targetOf(event, "[data-fits]:focus-visible")));

  return (hinted) => {
    for (const piece of hinted && hinted !== lastHint ? all(root, "[data-piece]") : []) {
      const way = waysOf(piece).find((one) => one.move === hinted);
      if (way) [held, cell, turn, pinned] = [piece.dataset.piece, way.cell, way.turn, true];
    }
    lastHint = hinted;
    draw();
  };
}

function drawGhost(root: HTMLElement, piece: Shape | undefined, cell: Shape | undefined, turn: number): void {
  const [ghost] = all(root, "[data-ghost]");
  if (!ghost) return;
  ghost.style.display = piece && cell ? "inline" : "none";
  if (!piece || !cell) return;
  const symbol = piece.querySelector("use")?.getAttribute("href") ?? "";
  const picture = ghost.querySelector("use");
  if (picture?.getAttribute("href") !== symbol) picture?.setAttribute("href", symbol);
  ghost.setAttribute("transform", cell.getAttribute("transform") ?? "");
  ghost.style.setProperty("--turn", `${turn * 90}deg`);
}

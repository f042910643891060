// Picking up a piece and trying it on the board, with no round trip. Python lists the ways that it may be
// laid, and draws the board with nothing picked up; this only previews them.
import { all, type Shape, targetOf } from "./dom.ts";
import { carry } from "./dragging.ts";
import { focusInView } from "./keys.ts";
import type { Line } from "./line.ts";
import type { Send } from "./types.ts";
import { fill, type Way, waysOf } from "./ways.ts";

/** A piece on a cell is passing over it, set down there, on its way to Python, or turned down by Python. */
type Stay = "passing" | "set" | "sent" | "refused";

const KEYS: Record<string, string> = { r: "turn", f: "flip", Escape: "cancel" };
const SMALL_CELL_PX = 26;

/** Returns what to call after each frame, with the move that is hinted. */
export function listenForPlacing(
  root: HTMLElement,
  send: Send,
  rehearse: Line["rehearse"],
  onHold: (pieceInHand: boolean) => void,
): (hinted: string | null) => void {
  let held: Shape | undefined;
  let board: ParentNode = root;
  let ways: Way[] = [];
  let cell: string | undefined;
  let turn = 0;
  let stay: Stay = "passing";
  let lastHint: string | null = null;

  const find = (kind: string, name = ""): Shape | undefined =>
    board.querySelector<Shape>(`[data-${kind}="${CSS.escape(name)}"]`) ?? undefined;
  const waysHere = (): Way[] => ways.filter((way) => way.cell === cell);
  const chosen = (): Way | undefined => waysHere().find((way) => way.turn >= turn % 4) ?? waysHere()[0];
  const firstFit = (): Shape | undefined => all(board, "[data-fits]")[0];

  const hold = (piece: Shape | undefined): void => {
    held?.setAttribute("aria-pressed", "false");
    piece?.setAttribute("aria-pressed", "true");
    [held, ways, board] = [piece, waysOf(piece), piece?.closest("[data-placing]") ?? board];
    const fitting = new Set(ways.map((way) => way.cell));
    for (const one of all(board, "[data-cell]")) {
      const fits = fitting.has(one.dataset.cell ?? "");
      one.toggleAttribute("data-fits", fits);
      one.toggleAttribute("data-skip", fitting.size > 0 && !fits);
    }
    onHold(fitting.size > 0);
  };
  const pickUp = (piece: Shape | undefined): void => {
    hold(piece);
    if (stay !== "set" || !chosen()) [cell, stay] = [undefined, "passing"];
  };

  const draw = (): void => {
    const way = chosen();
    const can = {
      next: ways.length > 0,
      turn: waysHere().length > 1,
      flip: !!held?.dataset.twin,
      lay: !!way && stay !== "sent",
    };
    if (way && can.lay) rehearse("move", way.move);
    for (const [name, enabled] of Object.entries(can)) {
      find("place", name)?.setAttribute("aria-disabled", String(!enabled));
    }
    const step = !held ? "pick" : !ways.length ? "nowhere" : way && stay !== "passing" ? "confirm" : "where";
    for (const help of all(board, "[data-step]")) help.toggleAttribute("hidden", help.dataset.step !== step);
    const place = held && (way || stay !== "passing") ? find("cell", cell) : undefined;
    drawGhost(board, held, place, way?.turn ?? 0, stay);
    if (stay === "set" || stay === "refused" || !held) closeIn(board, place);
  };

  const commands: Record<string, () => void> = {
    // On a phone, the cells of a large board are too small for a finger.
    next: () => {
      const cells = [...new Set(ways.map((way) => way.cell))];
      if (cells.length) [cell, stay] = [cells[(cells.indexOf(cell ?? "") + 1) % cells.length], "set"];
    },
    turn: () => {
      turn = (chosen()?.turn ?? 0) + 1;
      if (stay === "refused" && chosen()) stay = "set";
    },
    flip: () => {
      const wasOn = cell;
      pickUp(find("piece", held?.dataset.twin) ?? held);
      cell = wasOn;
    },
    lay: () => {
      const way = chosen();
      if (!way || stay === "sent") return;
      stay = "sent";
      root.focus({ preventScroll: true }); // the cell may vanish, and the focus would go with it
      send("move", way.move);
    },
    cancel: () => {
      focusInView(root, held);
      pickUp(undefined);
    },
  };

  const setDown = (target: Shape): void => {
    const attempt = held?.dataset.try;
    if (target.hasAttribute("data-fits")) [cell, stay] = [target.dataset.cell, "set"];
    else if (attempt) {
      // Python refuses it, and says why.
      [cell, stay] = [target.dataset.cell, "sent"];
      send("move", fill(attempt, cell ?? "", 0));
    }
  };

  const onClick = (event: MouseEvent): void => {
    const target = targetOf(event, held ? "[data-piece], [data-place], [data-cell]" : "[data-piece]");
    if (!target) return;
    event.stopPropagation();
    const { piece, place } = target.dataset;
    if (piece) pickUp(target === held && stay !== "refused" ? undefined : target);
    else if (place) commands[place]?.();
    else if (stay !== "passing" && cell === target.dataset.cell) commands.turn?.();
    else setDown(target);
    draw();
    if (piece && event.detail === 0) focusInView(root, firstFit());
  };

  const onPress = (event: PointerEvent): void => {
    const isOnGhost = stay !== "passing" && cell && targetOf(event, "[data-cell]")?.dataset.cell === cell;
    const piece = isOnGhost ? held : targetOf(event, "[data-piece]");
    const picture = piece?.querySelector("svg");
    if (!piece || !picture || !event.isPrimary || event.button) return;
    if (isOnGhost) event.stopPropagation(); // or the map would pan
    const over = (target?: Shape): void => {
      [cell, stay] = [target?.dataset.cell, "passing"];
      draw();
    };
    carry(root, event, {
      picture,
      lift: () => {
        hold(piece);
        over();
        return all(board, "[data-cell]");
      },
      over,
      drop: (target) => {
        if (target) setDown(target);
        else cell = undefined;
        draw();
        (held ?? root).focus({ preventScroll: true });
      },
    });
  };

  const onKey = (event: KeyboardEvent): void => {
    if (!held || event.ctrlKey || event.metaKey || event.altKey) return;
    const isReady = targetOf(event, "[data-fits]") || (event.target === held && stay === "set");
    const lays = event.key === "Enter" && !event.repeat && isReady;
    const command = lays ? "lay" : (KEYS[event.key] ?? KEYS[event.key.toLowerCase()]);
    if (!command) return;
    event.preventDefault();
    event.stopPropagation();
    commands[command]?.();
    draw();
    if (command === "flip" && !chosen()) (firstFit() ?? held)?.focus();
  };

  const passOver = (target: Shape | null): void => {
    if (!target || stay === "sent" || target.dataset.cell === cell) return;
    cell = target.dataset.cell;
    if (stay === "refused") stay = "passing";
    draw();
  };

  root.addEventListener("click", onClick, true);
  root.addEventListener("pointerdown", onPress, true);
  root.addEventListener("keydown", onKey, true);
  root.addEventListener("pointerover", (event) => {
    if (stay === "passing" && !event.buttons) passOver(targetOf(event, "[data-fits]"));
  });
  root.addEventListener("focusin", (event) => passOver(targetOf(event, "[data-fits]:focus-visible")));

  return (hinted) => {
    const isNewHint = hinted && hinted !== lastHint;
    lastHint = hinted;
    if (held) {
      const isTooLate = stay === "refused" && !held.dataset.try;
      hold(held.isConnected && !isTooLate ? held : undefined);
      if (held && stay === "sent") stay = "refused";
      else if (!chosen()) [cell, stay] = [undefined, "passing"];
      else if (stay === "refused") stay = "set";
      draw();
    } else onHold(false); // after every frame, as it is what sets the bots going
    for (const piece of isNewHint ? all(root, "[data-piece]") : []) {
      const way = waysOf(piece).find((one) => one.move === hinted);
      if (!way) continue;
      hold(piece);
      [cell, turn, stay] = [way.cell, way.turn, "set"];
      draw();
    }
  };
}

function drawGhost(
  board: ParentNode,
  piece: Shape | undefined,
  cell: Shape | undefined,
  turn: number,
  stay: Stay,
): void {
  const ghost = board.querySelector<Shape>("[data-ghost]");
  if (!ghost) return;
  ghost.style.display = piece && cell ? "inline" : "none";
  if (!piece || !cell) return;
  const symbol = piece.querySelector("use")?.getAttribute("href") ?? "";
  const picture = ghost.querySelector("use");
  if (picture?.getAttribute("href") !== symbol) picture?.setAttribute("href", symbol);
  ghost.dataset.stay = stay;
  ghost.setAttribute("transform", cell.getAttribute("transform") ?? "");
  ghost.style.setProperty("--turn", `${turn * 90}deg`);
}

/** Where cells are too small to judge a fit, have the camera show this one with its neighbours. */
function closeIn(board: ParentNode, cell: Shape | undefined): void {
  const map = board.querySelector<Shape>("[data-map]");
  if (!map || !(map.dataset.follow || (cell && cell.getBoundingClientRect().width < SMALL_CELL_PX))) return;
  const at = (cell as SVGGElement | undefined)?.transform.baseVal.getItem(0).matrix;
  if (at) map.dataset.follow = `${at.e - 150} ${at.f - 150} 300 300`;
  else delete map.dataset.follow;
  map.dispatchEvent(new Event("follow"));
}

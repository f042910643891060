// Which part of a map to show, in the map's own units. A square of a board is 100 of them.
export type Box = [x: number, y: number, width: number, height: number];

const SQUARE = 100;
const LEAST_PX = { finger: 40, mouse: 26 };
const SMALLEST_PX = { finger: 36, mouse: 21 };

export function boxOf(text: string | undefined): Box | undefined {
  return text ? (text.split(" ").map(Number) as Box) : undefined;
}

export function contains([x, y, width, height]: Box, [left, top, across, down]: Box): boolean {
  return x <= left && y <= top && x + width >= left + across && y + height >= top + down;
}

/** Whether squares are still large enough when a frame of this many pixels shows all of a box. */
export function canBePressed(box: Box, frame: { width: number; height: number }): boolean {
  const least = matchMedia("(any-pointer: coarse)").matches ? SMALLEST_PX.finger : SMALLEST_PX.mouse;
  return Math.max(box[2] / frame.width, box[3] / frame.height) <= SQUARE / least;
}

/** The most of `whole` that a frame of this many pixels can show with squares large enough to press, and all of `followed`. */
export function following(whole: Box, followed: Box, frame: { width: number; height: number }): Box {
  const unitFor = (box: Box): number => Math.max(box[2] / frame.width, box[3] / frame.height);
  const least = LEAST_PX[matchMedia("(any-pointer: coarse)").matches ? "finger" : "mouse"];
  const unit = Math.max(SQUARE / least, unitFor(followed));
  if (unit >= unitFor(whole)) return whole;
  const [width, height] = [frame.width * unit, frame.height * unit];
  const start = (middle: number, size: number, least: number, span: number): number =>
    size > span
      ? least + (span - size) / 2
      : Math.min(Math.max(middle - size / 2, least), least + span - size);
  return [
    start(followed[0] + followed[2] / 2, width, whole[0], whole[2]),
    start(followed[1] + followed[3] / 2, height, whole[1], whole[3]),
    width,
    height,
  ];
}

// The line to Python: sends messages, notices when they go unanswered, and asks for each next step in time.
import type { Feed } from "./feed.ts";
import { Rehearsal } from "./rehearsal.ts";
import type { Frame, Model, News, Send } from "./types.ts";

const PATIENCE_MS = 4000;
const WATCH_MS = 1000;
/** A pointer that rests for less is on its way elsewhere. */
const REST_MS = 50;
/** A tap on a touchpad can be over sooner, and would only have Python draw twice. */
const TAP_MS = 10;

export type Health = "well" | "silent" | "gone";

export interface Line {
  send: Send;
  /** For a slider or a held key: while Python is busy, only the newest message waits. */
  sendLatest: Send;
  /** Call with what is likeliest to be sent next. */
  rehearse(act: string, value: string, isPressed?: boolean): void;
  /** The result of a click, from the click until Python's answer. */
  rehearsed(): Frame | undefined;
  /** Call `then` once all that has been sent so far is answered, or Python is found silent. */
  whenAnswered(then: () => void): void;
  /** Call after each frame, and when a piece is picked up or put back. */
  pace(pieceInHand: boolean): void;
}

export function openLine(
  model: Model,
  feed: Feed,
  signal: AbortSignal,
  draw: () => void,
  report: (health: Health) => void,
): Line {
  const name = Math.random().toString(36).slice(2);
  const unanswered = new Map<string, number>();
  let sent = 0;
  let timer = 0;
  let planned = "";
  const waiters: (() => void)[] = [];
  const release = (): void => {
    for (const then of waiters.splice(0)) then();
  };

  const nextId = (): string => `${name}-${sent++}`;
  /** It comes last, as a saved stepper answers before it returns. */
  const transmit = (
    id: string,
    revision: number | undefined,
    ...[act, value, data]: Parameters<Send>
  ): void => {
    try {
      model.send({ id, act, value, revision }, undefined, data ? [data] : []);
    } catch {
      report("gone");
      rehearsal = undefined;
    }
  };
  const giveUp = (): void => {
    report("silent");
    endRehearsal();
    release();
    draw();
  };
  const post = (revision: number | undefined, ...message: Parameters<Send>): void => {
    const id = nextId();
    unanswered.set(id, setTimeout(giveUp, PATIENCE_MS));
    transmit(id, revision, ...message);
  };

  let rehearsal: Rehearsal | undefined;
  /** Sent from a rehearsed frame, whose revision is not yet known. */
  const early: Parameters<Send>[] = [];
  const endRehearsal = (): void => {
    const ended = rehearsal;
    rehearsal = undefined;
    for (const message of early.splice(0)) post(ended?.revision, ...message);
  };
  let aim: [act: string, value: string] | undefined;
  let resting = 0;
  /** One at a time. Nobody waits for it, so a Python that is busy with a cell raises no alarm. */
  const askAhead = (): void => {
    const { frame } = feed;
    if (!aim || unanswered.size || rehearsal?.awaits || rehearsal?.isOf(...aim)) return;
    if (!frame?.rehearses?.includes(aim[0])) return;
    const id = nextId();
    rehearsal = new Rehearsal(feed, ...aim, id);
    transmit(id, frame.revision, `rehearse ${aim[0]}`, aim[1]);
  };
  const rehearse: Line["rehearse"] = (act, value, isPressed) => {
    aim = [act, value];
    clearTimeout(resting);
    resting = setTimeout(askAhead, isPressed ? TAP_MS : REST_MS);
  };
  const send: Send = (...message) => {
    aim = undefined;
    if (rehearsal?.frame) return void early.push(message);
    if (rehearsal?.isOf(message[0], message[1]) && !rehearsal.isPlayed) rehearsal.isPlayed = true;
    else rehearsal = undefined;
    post(feed.frame?.revision, ...message);
    if (rehearsal) draw();
  };

  let waiting: Parameters<Send> | undefined;
  const sendLatest: Send = (...message) => {
    if (unanswered.size) waiting = message;
    else send(...message);
  };

  const sendWaiting = (): void => {
    const next = waiting;
    waiting = undefined;
    if (next) send(...next);
  };
  // Or a press in another widget overtakes it, and work begins under the first letter of a name.
  addEventListener("pointerdown", sendWaiting, { capture: true, signal });

  const hear = (answer: News): void => {
    const id = answer.answers ?? "";
    clearTimeout(unanswered.get(id));
    const isOurs = unanswered.delete(id);
    if (isOurs) report("well");
    if (rehearsal?.awaits === id) {
      rehearsal.hear(answer);
      askAhead(); // the pointer may have moved on
    }
    if (!rehearsal?.holds || (rehearsal.isPlayed && !unanswered.size)) endRehearsal();
    // A press is let go before the frame is drawn, so that one layout serves both. The next message goes after.
    if (isOurs && !unanswered.size) release();
    draw();
    if (!isOurs) return;
    if (answer.download) download(answer.download.name, answer.download.text);
    const next = waiting;
    waiting = undefined;
    if (next) sendLatest(...next);
  };

  const pace = (pieceInHand: boolean): void => {
    const { frame } = feed;
    if (!frame) return;
    const wait = pieceInHand && frame.holds ? null : frame.wait;
    const plan = `${frame.revision} ${wait}`;
    if (plan === planned) return;
    planned = plan;
    clearTimeout(timer);
    if (typeof wait === "number") timer = setTimeout(() => send("advance", ""), wait);
  };

  const lost = (): void => report("gone");
  // JupyterLab tells a widget of a restart, but not of a shutdown or a change of kernel.
  const kernel = model.widget_manager?.kernel;
  const watch = setInterval(() => {
    if (kernel && (kernel.status === "dead" || model.widget_manager?.kernel?.id !== kernel.id)) lost();
  }, WATCH_MS);
  const listeners = { comm_live_update: lost, "comm:close": lost };
  for (const [event, listener] of Object.entries(listeners)) model.on(event, listener);
  feed.views.add(hear);
  signal.addEventListener("abort", () => {
    feed.views.delete(hear);
    for (const [event, listener] of Object.entries(listeners)) model.off(event, listener);
    clearInterval(watch);
    for (const pending of [timer, resting, ...unanswered.values()]) clearTimeout(pending);
  });
  const whenAnswered = (then: () => void): void => void (unanswered.size ? waiters.push(then) : then());
  return { send, sendLatest, rehearse, rehearsed: () => rehearsal?.frame, whenAnswered, pace };
}

function download(name: string, text: string): void {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([text], { type: "application/octet-stream" }));
  link.download = name;
  // VS Code saves a file only when the click reaches the page's body.
  document.body.append(link);
  link.click();
  link.remove();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

// A saved stepper. The widgets' own front end draws it, and this model answers in Python's place.
import type { Answer, Frame } from "../src/types.ts";
import { Cursor, type Game } from "./game.ts";
import { sceneAt } from "./scene.ts";

const game: Game = JSON.parse(document.getElementById("game")?.textContent ?? "");
const cursor = new Cursor(game);
const listeners: [string, (answer: Answer) => void][] = [];
let revision = 0;
let frame = draw();

function draw(): Frame {
  const wait = cursor.playing ? (cursor.unit === "event" ? cursor.here.pause : game.pause) : null;
  return { scene: sceneAt(cursor), revision: revision++, wait, lang: game.lang, silent: "", gone: "" };
}

function send({ id, act, value }: { id: string; act: string; value: string }): void {
  cursor.act(act, value);
  frame = draw();
  for (const event of ["change:_frame", "msg:custom"]) {
    for (const [heard, listener] of listeners) if (heard === event) listener({ answers: id });
  }
}

const model = {
  get: (name: string) => (name === "_art" ? game.art : frame),
  on: (event: string, listener: (answer: Answer) => void) => listeners.push([event, listener]),
  off: () => {},
  send,
};

// The widget hears keys only once it has the focus.
document.addEventListener("keydown", (event) => {
  const value = { ArrowLeft: "-1", ArrowRight: "1" }[event.key];
  if (value && event.target === document.body && !event.altKey) send({ id: "", act: "step", value });
});

const widget = await import(`data:text/javascript;charset=utf-8,${encodeURIComponent(game.widget)}`);
widget.default.render({ model, el: document.getElementById("stepper") });

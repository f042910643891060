// A saved stepper. The widgets' own front end draws it, and this model answers in Python's place.
import type { Frame, News } from "../src/types.ts";
import { Cursor, type Game } from "./game.ts";
import { sceneAt } from "./scene.ts";

const game: Game = JSON.parse(document.getElementById("game")?.textContent ?? "");
const cursor = new Cursor(game);
let hear = (_: News): void => {};
let revision = 0;

function draw(): Frame {
  const wait = cursor.playing ? (cursor.unit === "event" ? cursor.here.pause : game.pause) : null;
  return { scene: sceneAt(cursor), revision: ++revision, wait, lang: game.lang, silent: "", gone: "" };
}

function send({ id, act, value }: { id: string; act: string; value: string }): void {
  cursor.act(act, value);
  hear({ frame: draw(), serial: revision, art: game.art, answers: id });
}

const model = {
  get: () => undefined,
  on: (event: string, listener: typeof hear) => {
    if (event === "msg:custom") hear = listener;
  },
  off: () => {},
  send,
};

// The widget hears keys only once it has the focus.
document.addEventListener("keydown", (event) => {
  const value = { ArrowLeft: "-1", ArrowRight: "1" }[event.key];
  if (value && event.target === document.body && !event.altKey) send({ id: "", act: "step", value });
});

const widget = await import(`data:text/javascript;charset=utf-8,${encodeURIComponent(game.widget)}`);
const front = widget.default();
front.initialize({ model });
front.render({ model, el: document.getElementById("stepper") });

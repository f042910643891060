// A phone in the room, or the teacher's or the projector's window. sheepwidgets/room/server.py is the other end.
import { type PageNews, showPage } from "../page/page.ts";
import { make } from "../src/dom.ts";
import { fillUnderBars } from "./filling.ts";
import { openGate, part, tidyCode } from "./gate.ts";
import { device, secretFor, tab } from "./memory.ts";
import { Outbox } from "./outbox.ts";
import styles from "./room.css";
import { Socket } from "./socket.ts";
import { words } from "./words.ts";

interface Greeting {
  welcome?: string;
  role?: string;
  name?: string;
  title?: string;
  code?: string;
  run?: string;
  refused?: string;
  why?: string;
}

const BRIEF_MS = 700;
const BUZZ_MS = 60;
const TURN = "● ";
const LONG_MS = 20_000;
/** The room may yet let this very hello in, so the socket goes on trying. */
const PASSING = ["closed", "fault"];

make("style", "", document.head).textContent = styles;
const [main, status, footer, pause] = [part("main"), part("#status"), part("footer"), part("#pause")];
const linked = tidyCode(location.pathname.split("/").pop() ?? "");
// The address bar may be on the projector, so the teacher's token does not stay in it.
if (location.hash) tab.set("token", location.hash.slice(1));
history.replaceState(null, "", location.pathname);
addEventListener("hashchange", () => location.reload());

let code = linked || device.get("last code");
let token = (!linked && tab.get("token")) || device.get(`token ${code}`);
let outbox: Outbox | undefined;
/** While the link's code is only being tried, the lack of a name is no fault. */
let isTrying = false;
let secretsKey = "";
let awaySince = 0;

const page = showPage(main, (message, data) => {
  if (outbox?.post(message, data) !== false) return;
  say(words.unsent);
  setTimeout(() => status.textContent === words.unsent && say(""), 5000);
});
const socket = new Socket(hear, dropped);
const gate = openGate(linked, join);
fillUnderBars(main);

function join(typed: string, name?: string): void {
  [isTrying, code, token] = [name === undefined, typed, ""];
  secretsKey = `device ${typed} ${name?.toLowerCase() ?? ""}`;
  socket.open({ code: typed, name, device: secretFor(secretsKey) });
}

function hear(news: PageNews & Greeting): void {
  if (news.welcome) enter(news.welcome, news);
  else if (news.refused) refuse(news.refused, news.why ?? "");
  else show(news);
}

function show(news: PageNews): void {
  if (news.blocks) {
    showPause(news.about?.paused);
    showTurn(!!news.about?.turn);
  }
  // These words are for a notebook. Here the page itself says when the room is away.
  if (news.frame) Object.assign(news.frame, { silent: "", gone: "" });
  outbox?.hear(news);
  page.hear(news);
  outbox?.setOpen(page.isWhole() && pause.hidden === true);
}

function enter(given: string, { role, name = "", title, code: rooms, run = "" }: Greeting): void {
  const isPupil = role === "pupil";
  if (given !== token || !outbox) {
    outbox = new Outbox(isPupil ? device : tab, `outbox ${given}`, page, (message) => socket.send(message));
  }
  [token, code, awaySince, isTrying] = [given, rooms ?? code, 0, false];
  if (isPupil) {
    device.set(`token ${code}`, token);
    device.set("last code", code);
    device.set(`device ${code} ${name.toLowerCase()}`, token);
    if (secretsKey.endsWith(" ")) device.set(secretsKey, ""); // it is nobody's to come back with
    history.replaceState(null, "", code);
  }
  socket.welcomed({ token });
  outbox.welcomed(run);
  page.expectAll();
  gate.hide();
  say("");
  [main.hidden, footer.hidden, part("footer b").textContent] = [false, !isPupil, name];
  document.title = title ?? document.title;
}

function refuse(refusal: string, why: string): void {
  const isPassing = PASSING.includes(why);
  outbox?.setOpen(false);
  say("");
  if (why !== "closed" && isPassing && outbox) return;
  showPause();
  main.hidden = footer.hidden = true;
  if (!isPassing) socket.close();
  if (isPassing) gate.tell(refusal);
  else if (why === "replaced") gate.tell(refusal, () => socket.open({ token }));
  else startOver(refusal, why);
}

function startOver(refusal: string, why: string): void {
  const wasUnknown = why === "token" && !tab.get("token");
  // A token that this room does not know may be another room's, at the same address: that one is kept.
  if (why === "removed" || why === "moved") device.set(`token ${code}`, "");
  if (why === "moved") device.set(`device ${code} ${part("footer b").textContent?.toLowerCase()}`, "");
  if (why === "moved" && secretsKey) device.set(secretsKey, "");
  page.clear();
  [token, outbox] = ["", undefined];
  const isSilent = wasUnknown || (isTrying && why === "name");
  gate.ask(isSilent ? "" : refusal, !linked || !["name", "token"].includes(why));
}

function dropped(): void {
  outbox?.setOpen(false);
  awaySince ||= performance.now();
  setTimeout(() => {
    const isTold = main.hidden && part("form").hidden;
    if (!awaySince || isTold || !socket.isWanted) return;
    const isLong = performance.now() - awaySince > LONG_MS;
    say(outbox ? words[isLong ? "lost" : "away"] : words.unreached);
  }, BRIEF_MS);
}

/** As a popover, where a browser has them, it lies above a screen that fills the window. */
function say(text: string): void {
  if (status.textContent === text) return;
  status.textContent = text;
  status.togglePopover?.(!!text);
}

function showTurn(isTurn: boolean): void {
  const wasTurn = document.title.startsWith(TURN);
  document.title = (isTurn ? TURN : "") + document.title.slice(wasTurn ? TURN.length : 0);
  // A browser complains of a buzz that comes before the first tap.
  if (isTurn && !wasTurn && navigator.userActivation?.hasBeenActive) navigator.vibrate?.(BUZZ_MS);
}

function showPause(text?: string): void {
  part("#pause p").textContent = text ?? "";
  pause.hidden = !text;
  main.inert = footer.inert = !!text;
  // A screen that fills the window would lie over the pause.
  for (const host of text ? main.querySelectorAll(".sheepwidgets") : [])
    host.shadowRoot?.querySelector("dialog")?.close();
}

part("footer button").onclick = () => {
  if (!confirm(words.leave)) return;
  device.set(`token ${code}`, "");
  location.reload();
};

if (token) socket.open({ token });
else {
  gate.ask("", !linked);
  if (linked) join(linked);
}

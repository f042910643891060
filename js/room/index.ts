// A phone in the room. sheepwidgets/room/server.py is the other end.
import { type PageNews, showPage } from "../page/page.ts";

const code = location.pathname.split("/").pop() ?? "";
const form = document.querySelector("form") as HTMLFormElement;
const socket = new WebSocket(new URL("socket", location.href.replace(/^http/, "ws")));
const post = (message: object): void => socket.send(JSON.stringify(message));
const hear = showPage(document.querySelector("main") as HTMLElement, post);

socket.onopen = () => {
  const token = location.hash.slice(1) || localStorage.getItem(code);
  if (token) post({ token });
  else form.hidden = false;
};
socket.onmessage = (event) => {
  const news: PageNews & { welcome?: string; refused?: string } = JSON.parse(event.data);
  if (news.welcome && !location.hash) localStorage.setItem(code, news.welcome);
  if (news.welcome || news.refused) form.hidden = !news.refused;
  else hear(news);
};
form.onsubmit = (event) => {
  event.preventDefault();
  post({ code, name: new FormData(form).get("name") });
};

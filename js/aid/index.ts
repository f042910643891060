// The Print button of a player aid. A script makes it, so that there is none where a host runs no scripts.
import { make } from "../src/dom.ts";

const script = document.currentScript as HTMLElement;
const button = make("button", "", script.parentElement as HTMLElement);
button.textContent = script.dataset.label ?? "";
button.style.cssText =
  "margin:4px 0;min-height:44px;padding:0 20px;border:0;border-radius:8px;" +
  "background:#ffd666;color:#33261d;font:bold 15px Arial,sans-serif;cursor:pointer";
// In a window of its own, since a phone prints the whole page in place of a frame.
button.onclick = () => {
  const sheet = window.open();
  if (!sheet) return;
  sheet.document.write(`${script.dataset.head}${button.parentElement?.nextElementSibling?.outerHTML}`);
  sheet.document.close();
  void Promise.allSettled(Array.from(sheet.document.images, (image) => image.decode())).then(() =>
    sheet.print(),
  );
};

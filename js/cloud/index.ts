// A simulation's cloud is an ipycanvas, which swallows every key, wheel turn and touch. That would trap Tab
// and stop the page from scrolling, and Python cannot make it inert. This widget stands beside it, and does.
import { make } from "../src/dom.ts";
import styles from "./cloud.css";

function render({ el }: { el: HTMLElement }): () => void {
  make("style", "", el).textContent = styles;
  const look = (): void => {
    const box = el.parentElement;
    if (!box) return;
    box.querySelector(".sheepwidgets-cloud")?.setAttribute("inert", "");
    filled.observe(box, { childList: true });
  };
  // The host may put either of the two in their box first.
  const [attached, filled] = [new ResizeObserver(look), new MutationObserver(look)];
  attached.observe(el);
  return () => {
    attached.disconnect();
    filled.disconnect();
  };
}

export default { render };

// Starts Python at once, then becomes the kernel's worker when Jupyter asks for one.
import { boot } from "./python.js";

const fail = (error: unknown): void => postMessage({ early: { error: `${error}` } });
const waiting: MessageEvent[] = [];

async function become(script: string): Promise<void> {
  await import(script);
  removeEventListener("message", hold);
  for (const { data, ports } of waiting)
    dispatchEvent(new MessageEvent("message", { data, ports: [...ports] }));
}

function hold(event: MessageEvent): void {
  event.stopImmediatePropagation();
  if (event.data.become) become(event.data.become).catch(fail);
  else waiting.push(event);
}

addEventListener("message", hold);
postMessage({ early: { progress: 0 } });
boot((progress) => postMessage({ early: { progress } })).catch(fail);

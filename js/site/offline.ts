// Has the browser keep this page, and all that it may need, for a visit with no network.
import { registerLite } from "../reader/storage.ts";
import type { Build } from "./build.ts";

/** Call it once Python runs, so that it takes nothing from the first click. `body[data-offline]` says how it went. */
export async function keepOffline(root: URL): Promise<void> {
  document.body.dataset.offline = (await keep(root).catch(() => false)) ? "ready" : "unable";
}

async function keep(root: URL): Promise<boolean> {
  const build: Build = await (await fetch(new URL("build.json", root), { cache: "no-cache" })).json();
  // Ours must never hold a page of JupyterLite, which would take it for an old one of its own and remove it.
  await registerLite(new URL("lite/", root), build.jupyterlite);
  await navigator.serviceWorker.register(new URL("offline.js", root));
  const { active } = await navigator.serviceWorker.ready;
  const used = performance.getEntriesByType("resource").map((each) => each.name);
  const pictures = Array.from(document.images, (each) => each.src);
  const { port1, port2 } = new MessageChannel();
  active?.postMessage([location.href, ...used, ...pictures], [port2]);
  return new Promise((done) => {
    port1.onmessage = ({ data }) => done(data);
  });
}

// What the browser keeps: a pupil's files must stay, and must not hide what the site publishes.
import { copyName } from "../site/drive.ts";
import type { App } from "./types.ts";

const LITE = new URL("..", import.meta.url);

/** Hosts send no rule for caches, so a browser would guess that yesterday's notebook is still good. */
export function askForFreshFiles(folders: string[]): void {
  const plain = window.fetch;
  const changing = /^(files\/|api\/contents\/|jupyter-lite\.json)/;
  window.fetch = async (what, options) => {
    const name = new URL(what instanceof Request ? what.url : what, location.href).href.replace(
      LITE.href,
      "",
    );
    // JupyterLite asks the host about every folder, even one that Python has just made in the browser.
    const folder = name.match(/^api\/contents\/(.+)\/all\.json$/)?.[1];
    if (folder && !folders.includes(decodeURIComponent(folder))) return new Response('{"content":[]}');
    return plain(what, changing.test(name) ? { ...options, cache: "no-cache" } : options);
  };
}

const scriptOf = (lite: URL): string => new URL("service-worker.js?enableCache=false", lite).href;

export function registerLite(lite: URL, version: string): Promise<ServiceWorkerRegistration> {
  // Or else JupyterLite takes the worker for an old one, and removes every worker of the host.
  localStorage.setItem(`${scriptOf(lite)}-version`, version);
  return navigator.serviceWorker.register(scriptOf(lite));
}

/**
 * Python reaches its files through JupyterLite's service worker, which must hold the page before the kernel
 * starts. Resolves to whether it does: there is none over plain http, or in some private windows.
 */
export async function reachFiles(version: string): Promise<boolean> {
  const workers = navigator.serviceWorker;
  try {
    const script = scriptOf(LITE);
    const registration = await registerLite(LITE, version);
    if (workers.controller?.scriptURL !== script) {
      // After a forced reload, a worker that is already there never takes the page.
      if (registration.active?.state === "activated" && !sessionStorage.getItem("sw-reloaded")) {
        sessionStorage.setItem("sw-reloaded", "yes");
        location.reload();
      }
      await new Promise((done, fail) => {
        workers.addEventListener("controllerchange", done);
        setTimeout(fail, 15_000);
      });
    }
    sessionStorage.removeItem("sw-reloaded");
    return true;
  } catch {
    // JupyterLite then gives Python a folder in memory.
    Object.defineProperty(navigator, "serviceWorker", { value: undefined });
    return false;
  }
}

/**
 * A file saved in this browser would hide the published one, from the next pupil too. Each such file is
 * given another name. Resolves to {its path: its new path}.
 */
export async function putAside(app: App, published: string[]): Promise<Map<string, string>> {
  const { contents } = app.serviceManager;
  const drive = contents.defaultDrive ?? contents._defaultDrive;
  const saved = new Set(await (await drive.storage).keys());
  const moved = new Map<string, string>();
  for (const path of published.filter((each) => saved.has(each))) {
    const copy = (number: number): string => copyName(path, number);
    let number = 1;
    while (await contents.get(copy(number)).catch(() => null)) number++;
    const { type, format, content } = await contents.get(path, { content: true });
    await contents.save(copy(number), { type, format, content });
    // By the drive itself: Jupyter would close a notebook that is deleted, and follow one that is renamed.
    await drive.forgetPath(path);
    moved.set(path, copy(number));
  }
  return moved;
}

// What the browser keeps: a pupil's files must stay, and an earlier build must not.
import type { App, Context } from "./types.ts";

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

/**
 * Python reaches its files through JupyterLite's service worker, which must hold the page before the kernel
 * starts. Resolves to whether it does: there is none over plain http, or in some private windows.
 */
export async function reachFiles(version: string): Promise<boolean> {
  const workers = navigator.serviceWorker;
  try {
    const script = new URL("service-worker.js?enableCache=false", LITE).href;
    // Or else JupyterLite takes the worker for an old one, and removes every worker of the host.
    localStorage.setItem(`${script}-version`, version);
    const registration = await workers.register(script);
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

/** A copy that was saved from an earlier version is put aside. Resolves to its new name, if so. */
export async function renew(app: App, context: Context, version?: string): Promise<string | null> {
  const { contents } = app.serviceManager;
  const { path, model } = context;
  const saved = model.getMetadata("sheepwidgets_version");
  if (!version || saved === version) return null;
  const aside = await contents.copy(path, path.split("/").slice(0, -1).join("/"));
  // Deleting reaches only the browser's copy. By the drive itself, as Jupyter would close the notebook.
  await (contents.defaultDrive ?? contents._defaultDrive).forgetPath(path);
  await context.revert();
  return aside.name;
}

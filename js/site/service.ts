// The site's service worker. Each page that opens asks the host which build it has, and gets that build's files
// alone: from the cache if their digests are the same, else from the host. With no network, the last build stands.
import type { Build } from "./build.ts";

interface Lasting extends Event {
  waitUntil(work: Promise<unknown>): void;
}
interface Events {
  install: Lasting;
  activate: Lasting;
  message: Lasting & { data: string[]; ports: MessagePort[] };
  fetch: Lasting & { request: Request; respondWith(answer: Promise<Response>): void };
}
declare const self: {
  registration: ServiceWorkerRegistration;
  clients: { claim(): Promise<void> };
  skipWaiting(): Promise<void>;
  addEventListener<Type extends keyof Events>(type: Type, hear: (event: Events[Type]) => void): void;
};

const ROOT = self.registration.scope;
const BUILD = `${ROOT}build.json`;
/** A network that stays silent for so many milliseconds is taken for none. */
const PATIENCE = 10_000;

const opened = (): Promise<Cache> => caches.open(`sheepwidgets ${ROOT}`);
const cached = async (key: string): Promise<Response | undefined> => (await opened()).match(key);
const store = async (key: string, answer: Response): Promise<void> => (await opened()).put(key, answer);
/** A cache that is full or refused must not stop a pupil who is online. */
const ignore = (): undefined => undefined;

const addressOf = (path: string): string =>
  ROOT + path.replace(/(^|\/)index\.html$/, "$1").replace(/[^/]+/g, encodeURIComponent);
const pathOf = (address: string): string =>
  decodeURIComponent(address.slice(ROOT.length).replace(/[?#].*/, "")).replace(/(^|\/)$/, "$1index.html");
const keyOf = (path: string, build: Build): string => `${addressOf(path)}?${build.files[path]}`;

let current: Build | undefined;

async function lastBuild(): Promise<Build | undefined> {
  current ??= await (await cached(BUILD).catch(ignore))?.json();
  return current;
}

async function hostsBuild(): Promise<Build | undefined> {
  const answer = await fetch(BUILD, { cache: "no-cache", signal: AbortSignal.timeout(PATIENCE) });
  if (answer.status === 404) return undefined;
  return answer.json();
}

async function newestBuild(): Promise<Build | undefined> {
  const last = await lastBuild();
  current = await hostsBuild().catch(() => last);
  if (!current) {
    // The site is gone from here, and whatever took its place must be seen.
    await Promise.all([self.registration.unregister(), caches.delete(`sheepwidgets ${ROOT}`)]).catch(ignore);
  } else if (current.id !== last?.id) await store(BUILD, new Response(JSON.stringify(current))).catch(ignore);
  return current;
}

async function digestOf(answer: Response): Promise<string> {
  const digest = new Uint8Array(await crypto.subtle.digest("SHA-256", await answer.clone().arrayBuffer()));
  return Array.from(digest.slice(0, 5), (byte) => byte.toString(16).padStart(2, "0")).join("");
}

async function download(path: string, build: Build): Promise<Response> {
  const ask = async (cache: RequestCache): Promise<Response> => {
    const answer = await fetch(addressOf(path), { cache });
    const headers = { "Content-Type": answer.headers.get("Content-Type") ?? "" };
    return new Response(await answer.blob(), { status: answer.status, headers });
  };
  // The browser's own cache has what the first visit fetched before we were there.
  let answer = await ask("force-cache");
  if ((await digestOf(answer)) !== build.files[path]) {
    answer = await ask("reload");
    if (!answer.ok) return answer;
    if ((await digestOf(answer)) !== build.files[path]) {
      if ((await hostsBuild())?.id !== build.id) throw new Error("The site has been rebuilt.");
      // Some hosts add a line to each page. Any other file that differs is of an upload that is under way.
      if (!path.endsWith(".html")) return answer;
    }
  }
  await store(keyOf(path, build), answer.clone()).catch(ignore);
  return answer;
}

const underWay = new Map<string, Promise<Response>>();

async function fileOf(path: string, build: Build): Promise<Response> {
  const key = keyOf(path, build);
  const found = await cached(key).catch(ignore);
  if (found) return found;
  const coming = underWay.get(key) ?? download(path, build).finally(() => underWay.delete(key));
  underWay.set(key, coming);
  return (await coming).clone();
}

/** Fetches these, and the new edition of all that an earlier build left here. Only then is the old deleted. */
async function keep(paths: string[], build: Build): Promise<void> {
  const cache = await opened();
  const keys = (await cache.keys()).map((each) => each.url).filter((key) => key !== BUILD);
  const had = keys.map(pathOf);
  const needs = [...paths, ...had].flatMap((path) => [path, ...needsOf(path, build)]);
  for (const path of new Set(needs)) {
    if (!build.files[path] || keys.includes(keyOf(path, build))) continue;
    await fileOf(path, build);
    if (!(await cache.match(keyOf(path, build)))) throw new Error(`${path} could not be kept.`);
  }
  for (const key of keys) if (current === build && key !== keyOf(pathOf(key), build)) await cache.delete(key);
}

const needsOf = (path: string, build: Build): string[] =>
  path.endsWith("/index.html")
    ? Object.entries(build.needs).flatMap(([pages, needs]) =>
        new RegExp(`^${pages}`).test(path) ? needs : [],
      )
    : [];

async function answerTo(event: Events["fetch"]): Promise<Response> {
  const { request } = event;
  const last = await lastBuild();
  const build = request.mode === "navigate" ? await newestBuild() : last;
  const path = pathOf(request.url);
  if (last && build && build.id !== last.id) event.waitUntil(keep([], build).catch(ignore));
  if (build?.files[`${path}/index.html`]) return Response.redirect(addressOf(`${path}/`));
  // A page that has been open since before a rebuild names the build that it wants.
  const wanted = new URL(request.url).searchParams.get("build");
  if (wanted && build && wanted !== build.id) return Response.error();
  if (build && request.url === BUILD) return new Response(JSON.stringify(build));
  return build?.files[path] ? fileOf(path, build) : fetch(request);
}

self.addEventListener("install", (event) => event.waitUntil(self.skipWaiting()));
self.addEventListener("activate", (event) => event.waitUntil(self.clients.claim()));
self.addEventListener("fetch", (event) => {
  const { method, url } = event.request;
  if (method === "GET" && url.startsWith(ROOT)) event.respondWith(answerTo(event));
});
self.addEventListener("message", (event) => {
  const work = async (): Promise<void> => {
    const build = (await lastBuild()) ?? (await newestBuild());
    if (!build) throw new Error(`There is no ${BUILD}.`);
    await keep(event.data.filter((address) => address.startsWith(ROOT)).map(pathOf), build);
  };
  const tell = (isKept: boolean) => () => event.ports[0]?.postMessage(isKept);
  event.waitUntil(work().then(tell(true), tell(false)));
});

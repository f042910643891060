// Starts Python in a worker, with our packages unpacked and no installer to wait for.
// Its bundle must lie beside places.js, in a folder next to the site's `python/`.
import places from "./places.js";

export type Progress = (share: number) => void;

/** The part of Pyodide's interface that we use. */
export interface Pyodide {
  // biome-ignore lint/suspicious/noExplicitAny: Emscripten's file system has no types here.
  FS: any;
  // biome-ignore lint/suspicious/noExplicitAny: A Python module can hold anything.
  pyimport(name: string): any;
  runPython(code: string, options?: { globals: unknown }): unknown;
  toPy(value: unknown): unknown;
}

const address = (name: string): string => new URL(`../python/${name}`, import.meta.url).href;
const plainFetch = globalThis.fetch;

async function download(name: string, onPart: (bytes: number) => void): Promise<ReadableStream> {
  const answer = await plainFetch(address(name));
  if (!answer.ok || !answer.body) throw new Error(`${answer.url}: ${answer.status}`);
  const count = (part: Uint8Array, next: TransformStreamDefaultController): void => {
    onPart(part.length);
    next.enqueue(part);
  };
  return answer.body.pipeThrough(new TransformStream({ transform: count }));
}

// Python's `import` cannot wait for a promise. This runs in a worker, so the page stays alive meanwhile.
function downloadNow(name: string): ArrayBuffer {
  const request = new XMLHttpRequest();
  request.open("GET", address(name), false);
  request.responseType = "arraybuffer";
  request.send();
  if (request.status !== 200) throw new Error(`${request.responseURL}: ${request.status}`);
  return request.response;
}

/** Afterwards `import sheepwidgets` works, and the first import of a large package downloads it. */
export async function boot(
  onProgress: Progress,
  kind: keyof typeof places.starts = "page",
): Promise<Pyodide> {
  const start = places.starts[kind];
  let received = 0;
  const count = (bytes: number): void => {
    received += bytes;
    onProgress(received / start.bytes);
  };
  const whole = async (name: string): Promise<[string, ArrayBuffer]> => [
    name,
    await new Response(await download(name, count)).arrayBuffer(),
  ];
  // Packed by us, because many hosts would send them as they are, or under the wrong type.
  const unpacked = async (name: string, type: string, onArrival = () => {}): Promise<Response> => {
    const packed = (await download(name, count)).pipeThrough(new TransformStream({ flush: onArrival }));
    const headers = { "Content-Type": type };
    return new Response(packed.pipeThrough(new DecompressionStream("gzip")), { headers });
  };
  const ours: Record<string, Promise<Response>> = {
    "python_stdlib.zip": unpacked(start.library, "application/zip"),
  };
  // Python starts without the archives. So they leave it the line, and arrive while it is starting.
  const archives = new Promise<void>((onArrival) => {
    ours["pyodide.asm.wasm"] = unpacked(places.wasm, "application/wasm", onArrival);
  }).then(() => Promise.all(start.archives.map(whole)));
  // Pyodide only logs a download that fails or breaks off, so a copy of each is read here too.
  const checks = Object.values(ours).map(async (answer) =>
    (await answer).clone().body?.pipeTo(new WritableStream()),
  );
  globalThis.fetch = (what, options) => ours[`${what}`.split("/").pop() ?? ""] ?? plainFetch(what, options);
  const [python, arrived] = await Promise.all([startPyodide(), archives, ...checks]);
  globalThis.fetch = plainFetch;
  python.pyimport("sheepwidgets_start").start(places.modules, Object.fromEntries(arrived), downloadNow);
  return python;
}

async function startPyodide(): Promise<Pyodide> {
  const folder = address(places.pyodide);
  const [loader, engine] = await Promise.all([
    import(`${folder}pyodide.js`),
    import(`${folder}pyodide.asm.js`),
  ]);
  return loader.loadPyodide({
    indexURL: folder,
    packageBaseUrl: folder,
    lockFileContents: places.lock,
    createPyodideModule: engine.default,
  });
}

// What the kernel takes for Pyodide: Pyodide itself, with our packages unpacked and no installer to wait for.
import { type FileSystem, raiseFailures } from "./drive.ts";
import places from "./places.js";

type Progress = (share: number) => void;

interface Pyodide {
  FS: FileSystem;
  _api: { sitePackages: string };
  unpackArchive(archive: ArrayBuffer, format: string, options: { extractDir: string }): void;
  runPython(code: string, options: { globals: unknown }): void;
  toPy(value: unknown): unknown;
}

const address = (name: string): string => new URL(`../python/${name}`, import.meta.url).href;
const plainFetch = globalThis.fetch;
let arrived = 0;
let booting: Promise<Pyodide> | undefined;

async function download(name: string, onProgress: Progress): Promise<ReadableStream> {
  const answer = await plainFetch(address(name));
  if (!answer.ok || !answer.body) throw new Error(`${answer.url}: ${answer.status}`);
  const count = (part: Uint8Array, next: TransformStreamDefaultController): void => {
    arrived += part.length;
    onProgress(arrived / places.bytes);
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

export function boot(onProgress: Progress = () => {}): Promise<Pyodide> {
  booting ??= (async () => {
    const whole = async (name: string): Promise<ArrayBuffer> =>
      new Response(await download(name, onProgress)).arrayBuffer();
    // Packed by us, because many hosts would send its 10 MB as they are, or under the wrong type.
    const wasm = download(places.wasm, onProgress).then((packed) => {
      const headers = { "Content-Type": "application/wasm" };
      return new Response(packed.pipeThrough(new DecompressionStream("gzip")), { headers });
    });
    const library = whole(places.library).then((bytes) => new Response(bytes));
    const ours: Record<string, Promise<Response>> = {
      "pyodide.asm.wasm": wasm,
      "python_stdlib.zip": library,
    };
    globalThis.fetch = (what, options) => ours[`${what}`.split("/").pop() ?? ""] ?? plainFetch(what, options);
    // Pyodide only logs a failed download, so each is awaited here too.
    const [python, archives] = await Promise.all([
      startPyodide(),
      Promise.all(places.start.map(whole)),
      wasm,
      library,
    ]);
    globalThis.fetch = plainFetch;
    raiseFailures(python.FS);
    for (const archive of archives)
      python.unpackArchive(archive, "zip", { extractDir: python._api.sitePackages });
    const start =
      "from sheepwidgets_start import start; start(names, lambda name: download(name).to_bytes())";
    python.runPython(start, { globals: python.toPy({ names: places.onDemand, download: downloadNow }) });
    return python;
  })();
  return booting;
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

export const loadPyodide = (): Promise<Pyodide> => boot();

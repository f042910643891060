// Python's files on the site's own page: what the site publishes, and over that what this browser keeps.
import type { Build } from "./build.ts";
import { answerTo, bytesOf, inDrive, keepCopy, type Stored, toStore } from "./drive.ts";

interface Node {
  id: number;
  mode: number;
  mtime: number;
}

interface FileSystem {
  ErrnoError: new (code: number) => object;
  analyzePath(path: string): { exists: boolean };
  chdir(path: string): void;
  isDir(mode: number): boolean;
  lookupPath(path: string, options: { follow: boolean }): { node: Node };
  isFile(mode: number): boolean;
  mkdirTree(path: string): void;
  readdir(path: string): string[];
  readFile(path: string): Uint8Array;
  unlink(path: string): void;
  writeFile(path: string, bytes: Uint8Array): void;
}

interface Published {
  addresses: Map<string, URL>;
  /** The paths that always open as they were published. */
  data: string[];
}

export interface Files {
  /** Before Python acts: takes in what other tabs have kept. Python then joins their work with its own. */
  refresh(): Promise<void>;
  /** After Python acts: keeps what changed. It never fails, and what it could not keep it tries again next time. */
  save(): Promise<void>;
  /** False for as long as the browser refuses, or is full. The pupil must then be told to hand in. */
  readonly isKept: boolean;
  /** The new paths of published data files that had been changed in this browser. */
  readonly putAside: string[];
}

/** As in JupyterLite. Kept work is marked with its folder's path, and would be taken for a copy elsewhere. */
const ROOT = "/drive";
const EIO = 29;

/** `folder` is the notebook's, such as "class/week-2". `lite` is the address of the site's `lite/` folder. */
export async function openFiles(
  python: { FS: unknown } | Promise<{ FS: unknown }>,
  folder: string,
  lite: URL,
): Promise<Files> {
  const top = folder.split("/")[0] ?? "";
  const [{ FS }, site] = await Promise.all([python, published(lite, top)]);
  const files = new KeptFiles(FS as FileSystem, lite, top, site.addresses);
  await files.open(folder, site.data);
  return files;
}

/** Only a teacher's own notebooks come with files. */
async function published(lite: URL, top: string): Promise<Published> {
  if (top !== "class") return { addresses: new Map(), data: [] };
  const read = async (name: string) => (await fetch(new URL(name, lite), { cache: "no-cache" })).json();
  const [build, site]: [Build, { data: string[] }] = await Promise.all([
    read("../build.json"),
    read("site.json"),
  ]);
  const paths = Object.keys(build.files).flatMap((name) => name.match(/(?<=^lite\/files\/)class\/.*/) ?? []);
  const addressOf = (path: string): URL =>
    new URL(`files/${path.replace(/[^/]+/g, encodeURIComponent)}?build=${build.id}`, lite);
  return { addresses: new Map(paths.map((path) => [path, addressOf(path)])), data: site.data };
}

const editionOf = (file?: Stored): string | undefined => file && `${file.last_modified} ${file.size}`;

class KeptFiles implements Files {
  isKept = true;
  readonly putAside: string[] = [];
  /** Each path as it last stood, in Python's memory and in the browser's store. */
  private readonly known = new Map<string, { here: string; there?: string }>();
  private queue: Promise<void> = Promise.resolve();

  constructor(
    private readonly fs: FileSystem,
    private readonly lite: URL,
    private readonly top: string,
    private readonly addresses: Map<string, URL>,
  ) {}

  async open(folder: string, data: string[]): Promise<void> {
    this.fs.mkdirTree(`${ROOT}/${folder}`);
    this.fs.chdir(`${ROOT}/${folder}`);
    for (const path of this.addresses.keys()) this.offer(path);
    for (const [path, here] of this.walk()) this.known.set(path, { here });
    try {
      this.takeIn(await inDrive(this.lite, "readonly", (drive) => answerTo(drive.getAll())), data);
      this.putAside.push(...(await inDrive(this.lite, "readwrite", (drive) => moveAside(drive, data))));
    } catch {
      this.isKept = false;
    }
  }

  refresh(): Promise<void> {
    return this.inTurn(async () => {
      const range = IDBKeyRange.bound(`${this.top}/`, `${this.top}/\uffff`);
      const stored: Stored[] = await inDrive(this.lite, "readonly", (drive) => answerTo(drive.getAll(range)));
      const left = new Set(stored.map((file) => file.path));
      for (const [path, { there }] of this.known) {
        if (!there || !range.includes(path) || left.has(path) || this.isChanged(path)) continue;
        this.fs.unlink(`${ROOT}/${path}`);
        this.known.delete(path);
        this.offer(path);
      }
      this.takeIn(stored, []);
    });
  }

  save(): Promise<void> {
    return this.inTurn(async () => {
      const now = new Map(this.walk());
      const gone = [...this.known.keys()].filter((path) => !now.has(path));
      const changed = [...now].filter(([path, here]) => here !== this.known.get(path)?.here);
      if (!gone.length && !changed.length) return;
      const written = changed.map(([path, here]) => {
        if (here === "folder") return { here, file: toStore(path, Date.now()) };
        const file = toStore(path, Date.now(), this.fs.readFile(`${ROOT}/${path}`));
        return { here: this.stamp(path, Date.now()), file };
      });
      await inDrive(this.lite, "readwrite", async (drive) => {
        for (const path of gone)
          if (editionOf(await answerTo(drive.get(path))) === this.known.get(path)?.there) drive.delete(path);
        for (const { file } of written) {
          const theirs: Stored | undefined = await answerTo(drive.get(file.path));
          // Another tab wrote between our reading and our writing. Both versions stay.
          if (theirs && theirs.type !== "directory" && editionOf(theirs) !== this.known.get(file.path)?.there)
            await keepCopy(drive, theirs);
          drive.put(file, file.path);
        }
      });
      for (const path of gone) this.known.delete(path);
      for (const { here, file } of written)
        this.known.set(file.path, { here, there: here === "folder" ? undefined : editionOf(file) });
      this.isKept = true;
    });
  }

  private inTurn(act: () => Promise<void>): Promise<void> {
    this.queue = this.queue.then(act).catch(() => {
      this.isKept = false;
    });
    return this.queue;
  }

  private takeIn(stored: Stored[], but: string[]): void {
    for (const file of stored) {
      const { path } = file;
      if (but.includes(path) || editionOf(file) === this.known.get(path)?.there || this.isChanged(path))
        continue;
      const isFolder = file.type === "directory";
      try {
        this.fs.mkdirTree(`${ROOT}/${isFolder ? path : path.slice(0, path.lastIndexOf("/") + 1)}`);
        if (!isFolder) this.write(path, bytesOf(file));
      } catch {
        continue; // Such as half an upload. It stays in the store, and must not keep the rest from opening.
      }
      if (isFolder) this.known.set(path, { here: "folder" });
      else
        this.known.set(path, {
          here: this.stamp(path, Date.parse(file.last_modified)),
          there: editionOf(file),
        });
    }
  }

  private write(path: string, bytes: Uint8Array): void {
    // Writing over a published file would download it first.
    if (this.node(path)) this.fs.unlink(`${ROOT}/${path}`);
    this.fs.writeFile(`${ROOT}/${path}`, bytes);
  }

  /** A published file may have 50 MB, so it is downloaded when Python first looks into it. */
  private offer(path: string): void {
    const address = this.addresses.get(path);
    if (!address) return;
    this.fs.mkdirTree(`${ROOT}/${path.slice(0, path.lastIndexOf("/"))}`);
    this.write(path, new Uint8Array());
    this.known.set(path, { here: this.stamp(path, 0) });
    const node = this.node(path) as Node;
    const arrived = (): Record<string, unknown> => {
      const bytes = download(address);
      if (!bytes) throw new this.fs.ErrnoError(EIO);
      return Object.defineProperties(node as never, {
        contents: { value: bytes, writable: true },
        usedBytes: { value: bytes.length, writable: true },
      });
    };
    for (const name of ["contents", "usedBytes"])
      Object.defineProperty(node, name, {
        get: () => arrived()[name],
        set: (value) => Object.assign(arrived(), { [name]: value }),
      });
  }

  /** Dates a file in the past, so that even a write within the same millisecond shows. */
  private stamp(path: string, when: number): string {
    const node = this.node(path) as Node;
    node.mtime = Math.min(when, Date.now() - 1);
    return this.stateOf(node);
  }

  private node(path: string): Node | undefined {
    const place = `${ROOT}/${path}`;
    return this.fs.analyzePath(place).exists ? this.fs.lookupPath(place, { follow: true }).node : undefined;
  }

  private stateOf(node: Node): string {
    return this.fs.isDir(node.mode) ? "folder" : `${node.id} ${node.mtime}`;
  }

  private isChanged(path: string): boolean {
    const node = this.node(path);
    return (node && this.stateOf(node)) !== this.known.get(path)?.here;
  }

  private *walk(folder = ""): Generator<[path: string, state: string]> {
    for (const name of this.fs.readdir(`${ROOT}/${folder}`)) {
      if ([".", "..", "__pycache__"].includes(name)) continue;
      const { node } = this.fs.lookupPath(`${ROOT}/${folder}${name}`, { follow: false });
      const isFolder = this.fs.isDir(node.mode);
      if (isFolder || this.fs.isFile(node.mode)) yield [folder + name, this.stateOf(node)];
      if (isFolder) yield* this.walk(`${folder}${name}/`);
    }
  }
}

/** A data file that was changed in this browser would hide the published one, from the next pupil too. */
async function moveAside(drive: IDBObjectStore, data: string[]): Promise<string[]> {
  const copies = [];
  for (const path of data) {
    const file: Stored | undefined = await answerTo(drive.get(path));
    if (!file) continue;
    copies.push(await keepCopy(drive, file));
    drive.delete(path);
  }
  return copies;
}

// Python's `open` cannot wait for a promise. This runs in a worker, so the page stays alive meanwhile.
function download(address: URL): Uint8Array | null {
  const request = new XMLHttpRequest();
  request.open("GET", address, false);
  request.responseType = "arraybuffer";
  try {
    request.send();
  } catch {
    return null;
  }
  return request.status === 200 ? new Uint8Array(request.response) : null;
}

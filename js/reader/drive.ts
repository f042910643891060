// Python's files are in the browser's storage. Each use of one is a request from the worker to the page, and
// JupyterLite never answers a request that fails: Python would wait for ever on a missing file or a full disk.
import type { App } from "./types.ts";

interface Request {
  method: string;
}

interface Node {
  mode: number;
}

interface Drive {
  ERRNO_CODES: Record<Failure, number>;
  API: { request(request: Request): { failure?: Failure } | null };
  node_ops: { rename(node: Node, folder: Node, name: string): void };
}

export interface FileSystem {
  mount(drive: Drive | object, ...rest: unknown[]): unknown;
  lookupNode(folder: Node, name: string): Node;
  hashRemoveNode(node: Node): void;
  ErrnoError: new (code: number) => object;
}

type Failure = "ENOENT" | "EIO";
const MANAGER = "@jupyterlite/application-extension:service-worker-manager";
const READS = ["getattr", "getmode", "readdir"];

/** In the page. */
export function answerFailures(app: App): void {
  const processor = app.pluginRegistry._plugins.get(MANAGER)?.service._driveContentsProcessor;
  if (!processor) throw new Error(`JupyterLite has no ${MANAGER}.`);
  const plain = processor.processDriveRequest.bind(processor);
  processor.processDriveRequest = (request) =>
    plain(request).catch(() => ({ failure: READS.includes(request.method) ? "ENOENT" : "EIO" }));
}

/** In the worker, before the kernel mounts the drive. A failure becomes Python's OSError. */
export function raiseFailures(files: FileSystem): void {
  const mount = files.mount;
  files.mount = (drive, ...rest) => {
    if ("API" in drive) mend(drive, files);
    return mount(drive, ...rest);
  };
}

function mend({ API, ERRNO_CODES, node_ops }: Drive, files: FileSystem): void {
  const request = API.request.bind(API);
  API.request = (asked) => {
    const answer = request(asked);
    if (answer?.failure) throw new files.ErrnoError(ERRNO_CODES[answer.failure]);
    return answer;
  };
  const { rename } = node_ops;
  node_ops.rename = (node, folder, name) => {
    try {
      // A file that is replaced would stay in the table of names, and seem to be there after its deletion.
      files.hashRemoveNode(files.lookupNode(folder, name));
    } catch {
      // Nothing is replaced.
    }
    rename(node, folder, name);
  };
}

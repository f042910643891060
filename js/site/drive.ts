// JupyterLite's store of files in the browser, read and written without JupyterLite, so that both pages share it.

export interface Stored {
  name: string;
  path: string;
  type: "file" | "notebook" | "directory";
  format: "base64" | "text" | "json";
  mimetype: string;
  content: unknown;
  size: number;
  created: string;
  last_modified: string;
  writable: boolean;
}

const FILES = "files";

export const answerTo = <T>(request: IDBRequest<T>): Promise<T> =>
  new Promise((done, fail) => {
    request.onsuccess = () => done(request.result);
    request.onerror = () => fail(request.error);
  });

async function connect(name: string, version?: number): Promise<IDBDatabase> {
  const request = indexedDB.open(name, version);
  request.onupgradeneeded = () => {
    if (!request.result.objectStoreNames.contains(FILES)) request.result.createObjectStore(FILES);
  };
  const base = await answerTo(request);
  if (base.objectStoreNames.contains(FILES)) return base;
  base.close();
  return connect(name, base.version + 1);
}

/** All or nothing. No connection stays open: it would block JupyterLite's upgrade, and Safari drops idle ones. */
export async function inDrive<T>(
  lite: URL,
  mode: IDBTransactionMode,
  act: (drive: IDBObjectStore) => Promise<T>,
): Promise<T> {
  const base = await connect(`JupyterLite Storage - ${lite.pathname}`);
  try {
    const transaction = base.transaction(FILES, mode);
    const ended = new Promise((done, fail) => {
      transaction.oncomplete = done;
      transaction.onabort = () => fail(transaction.error);
    });
    const acted = act(transaction.objectStore(FILES)).catch((error) => {
      if (!transaction.error) transaction.abort();
      throw error;
    });
    return (await Promise.all([acted, ended]))[0];
  } finally {
    base.close();
  }
}

export function bytesOf({ format, content }: Stored): Uint8Array {
  if (format !== "base64")
    return new TextEncoder().encode(format === "json" ? JSON.stringify(content) : (content as string));
  const letters = atob(content as string);
  return new Uint8Array(letters.length).map((_, index) => letters.charCodeAt(index));
}

/** A file or, with no bytes, a folder. */
export function toStore(path: string, when: number, bytes?: Uint8Array): Stored {
  let letters = "";
  for (let start = 0; bytes && start < bytes.length; start += 8192)
    letters += String.fromCharCode(...bytes.subarray(start, start + 8192));
  const date = new Date(when).toISOString();
  return {
    name: path.slice(path.lastIndexOf("/") + 1),
    path,
    type: bytes ? (path.endsWith(".ipynb") ? "notebook" : "file") : "directory",
    format: bytes ? "base64" : "json",
    mimetype: bytes ? "application/octet-stream" : "",
    content: bytes ? btoa(letters) : null,
    size: bytes?.length ?? 0,
    created: date,
    last_modified: date,
    writable: true,
  };
}

export const copyName = (path: string, number: number): string =>
  path.replace(/(\.[^./]*)?$/, ` (copy${number > 1 ? ` ${number}` : ""})$&`);

/** Keeps a file under a name that is free, and resolves to that. */
export async function keepCopy(drive: IDBObjectStore, file: Stored): Promise<string> {
  let number = 1;
  while (await answerTo(drive.count(copyName(file.path, number)))) number++;
  const path = copyName(file.path, number);
  drive.put({ ...file, path, name: copyName(file.name, number) }, path);
  return path;
}

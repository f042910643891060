// What JupyterLite's kernel takes for Pyodide.
import { type Progress, type Pyodide, boot as start } from "../site/python.ts";
import { raiseFailures } from "./drive.ts";

let booting: Promise<Pyodide> | undefined;

export function boot(onProgress: Progress = () => {}): Promise<Pyodide> {
  booting ??= start(onProgress, "jupyter").then((python) => {
    raiseFailures(python.FS);
    python.pyimport("sheepwidgets_start").start_kernel();
    return python;
  });
  return booting;
}

export const loadPyodide = (): Promise<Pyodide> => boot();

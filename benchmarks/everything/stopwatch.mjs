// Runs stopwatch.py in Pyodide. places.py puts this beside Pyodide and a folder of packages.
import { createInterface } from "node:readline";
import { loadPyodide } from "./pyodide.mjs";

const python = await loadPyodide();
python.mountNodeFS("/mounted", process.cwd());
const answer = python.runPython(`
import shutil, sysconfig
shutil.unpack_archive("/mounted/packages.zip", sysconfig.get_path("purelib"))
shutil.copytree("/mounted/work", "/work")
from benchmarks.everything.stopwatch import Stopwatch
Stopwatch().answer`);
for await (const line of createInterface({ input: process.stdin })) console.log(answer(line));

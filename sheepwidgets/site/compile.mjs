// Runs compiler.py in Pyodide. bytecode.py puts both in a folder with the files that they name.
import { readFileSync, writeFileSync } from "node:fs";
import { loadPyodide } from "./pyodide.mjs";

// Node.js would print the line at fault, and Pyodide is one line of a megabyte.
process.on("uncaughtException", (error) => {
  console.error(error.message);
  process.exit(1);
});

const python = await loadPyodide();
python.FS.writeFile("/packages.zip", readFileSync("packages.zip"));
python.runPython(`${readFileSync("compiler.py")}\ncompile_imported("/packages.zip", "/compiled.zip")`);
writeFileSync("compiled.zip", python.FS.readFile("/compiled.zip"));

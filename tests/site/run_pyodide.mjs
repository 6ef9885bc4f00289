/** node run_pyodide.mjs RUNTIME_FOLDER ENGINE_ZIP < SCRIPT: runs Python in the runtime that ships. */

import { readFileSync } from "node:fs";
import process from "node:process";
import { text } from "node:stream/consumers";
import { pathToFileURL } from "node:url";

const [folder, engine] = process.argv.slice(2);
try {
  const { loadPyodide } = await import(pathToFileURL(`${folder}/pyodide.mjs`).href);
  const pyodide = await loadPyodide({ indexURL: folder });
  pyodide.FS.writeFile("/lib/engine.zip", readFileSync(engine));
  pyodide.pyimport("sys").path.unshift("/lib/engine.zip");
  pyodide.runPython(await text(process.stdin));
} catch (error) {
  console.error(`${error.constructor.name}: ${error.message}`);
  process.exitCode = 1;
}

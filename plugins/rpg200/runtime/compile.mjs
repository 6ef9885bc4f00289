/** node compile.mjs PYODIDE_FOLDER ZIP: compiles the zip in place, as `pyodide py-compile` does. */

import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import process from "node:process";
import { pathToFileURL } from "node:url";

const [folder, zip] = process.argv.slice(2);
const { loadPyodide } = await import(pathToFileURL(join(folder, "pyodide.mjs")).href);
const pyodide = await loadPyodide({ indexURL: folder, env: { PYTHONHASHSEED: "0", PYTHONNODEBUGRANGES: "1" } });

pyodide.FS.writeFile("sources.zip", readFileSync(zip));
try {
  pyodide.runPython(`
import py_compile, zipfile

with zipfile.ZipFile("sources.zip") as sources, zipfile.ZipFile("compiled.zip", "w") as compiled:
    for name in sources.namelist():
        bytecode = py_compile.compile(
            sources.extract(name, "sources"),
            dfile=name,
            doraise=True,
            optimize=2,
            invalidation_mode=py_compile.PycInvalidationMode.CHECKED_HASH,
        )
        compiled.write(bytecode, name + "c")
`);
  writeFileSync(zip, pyodide.FS.readFile("compiled.zip"));
} catch (error) {
  // Left uncaught, it would bury the cause under a megabyte of Pyodide's source.
  console.error(error.message);
  process.exitCode = 1;
}

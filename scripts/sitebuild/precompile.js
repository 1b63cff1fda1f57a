/** Runs in_pyodide.py under Node, since bytecode must come from the Python that will run it. */

import { readFileSync } from "node:fs";
import { loadPyodide } from "pyodide";

const [stdLibURL, wheels, folder] = process.argv.slice(2);
/** @param {string | URL} path */
const bytesOf = (path) => new Uint8Array(readFileSync(path));

const pyodide = await loadPyodide({ stdLibURL, env: { PYTHONHASHSEED: "0" } });
pyodide.mountNodeFS("/out", folder);
pyodide.mountNodeFS("/wheels", wheels);
pyodide.FS.writeFile("/tmp/stock.zip", bytesOf("node_modules/pyodide/python_stdlib.zip"));
await pyodide.runPythonAsync(readFileSync(new URL("in_pyodide.py", import.meta.url), "utf8"));
await pyodide.runPythonAsync("await main()");

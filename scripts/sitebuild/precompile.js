/** Runs in_pyodide.py under Node, since bytecode must come from the Python that will run it. */

import { readFileSync } from "node:fs";
import { loadPyodide } from "pyodide";

const [stdLibURL, wheels, folder] = process.argv.slice(2);
/** @param {string | URL} path */
const bytesOf = (path) => new Uint8Array(readFileSync(path));

const pyodide = await loadPyodide({
  stdLibURL,
  env: { PYTHONHASHSEED: "0" },
  // It starts as it does in the page, so that it imports the same modules.
  async fsInit(fs, { sitePackages }) {
    fs.writeFile(`${sitePackages}/sitecustomize.py`, bytesOf("web/python/sitecustomize.py"));
  },
});
pyodide.mountNodeFS("/out", folder);
pyodide.mountNodeFS("/wheels", wheels);
pyodide.FS.writeFile("/tmp/stock.zip", bytesOf("node_modules/pyodide/python_stdlib.zip"));
pyodide.runPython(readFileSync(new URL("in_pyodide.py", import.meta.url), "utf8"));
await pyodide.runPythonAsync("await main()");

/** Runs Pyodide, and passes requests to `pylib.api.handle`. */

import { loadPyodide } from "pyodide";
// @ts-expect-error The package has no types for its Emscripten module.
import createPyodideModule from "pyodide/pyodide.asm.mjs";
import { unzipped } from "./gzip.js";
import sitecustomize from "./sitecustomize.py";

/** @import { Order, Report } from "./types.js" */
/** @typedef {Extract<Order, {kind: "start"}>} Start */

const BASE = "https://in-memory.invalid/";
const WASM_PAGE_BYTES = 65_536;
const WRAPPER_BYTES = 100;
// Not importlib.invalidate_caches(), which spends a tenth of the start importing importlib.metadata.
const FORGET_FOLDERS = `[finder.invalidate_caches()
  for path, finder in __import__("sys").path_importer_cache.items()
  if finder and "site-packages" in path]`;

/** @type {import("pyodide").PyodideAPI} */
let pyodide;
/** @type {string} */
let sitePackages;
/** @type {((request: string) => string) | undefined} */
let handle;

/** @type {(order: Start) => void} */
let deliver;
// Pyodide sets itself up while the page is still downloading its files.
const booting = boot(new Promise((resolve) => (deliver = resolve)));
booting.catch(() => {});

/** @param {Promise<Start>} files @returns {Promise<import("pyodide").PyodideAPI>} */
function boot(files) {
  // Pyodide fetches its two files. Answering from memory spares us whatever types a host sends.
  globalThis.fetch = async (url) => {
    const { wasm, stdlib } = await files;
    if (String(url) === `${BASE}pyodide.asm.wasm`) return unzipped(wasm, "application/wasm");
    if (String(url) === `${BASE}python_stdlib.zip`) return unzipped(stdlib);
    throw new TypeError("Python has no network here");
  };
  reuseTinyModules();
  return new Promise((resolve, reject) => {
    // loadPyodide never settles when the wasm is refused, so catch the refusal on its way.
    const instantiate = WebAssembly.instantiateStreaming;
    WebAssembly.instantiateStreaming = (...args) => {
      const instance = instantiate(...args);
      instance.catch(reject);
      return instance;
    };
    loadPyodide({
      indexURL: BASE,
      packageBaseUrl: BASE,
      lockFileContents: files.then(({ lock }) => JSON.stringify(lock)),
      createPyodideModule,
      fsInit: async (fs, paths) => {
        sitePackages = paths.sitePackages;
        fs.writeFile(`${sitePackages}/sitecustomize.py`, sitecustomize);
      },
    }).then(resolve, reject);
  });
}

/** @param {Start} order */
async function start(order) {
  if (order.memoryLimit) capMemory(order.memoryLimit);
  deliver(order);
  pyodide = await booting;
}

/** Emscripten compiles a wasm wrapper for each of hundreds of functions, though few of them differ. */
function reuseTinyModules() {
  /** @type {Map<string, WebAssembly.Module>} */
  const compiled = new Map();
  WebAssembly.Module = new Proxy(WebAssembly.Module, {
    construct(Module, [bytes]) {
      if (!(bytes.length < WRAPPER_BYTES)) return new Module(bytes);
      const module = compiled.get(String(bytes)) ?? new Module(bytes);
      compiled.set(String(bytes), module);
      return module;
    },
  });
}

/** Makes a runaway allocation a MemoryError long before it fills the machine. @param {number} bytes */
function capMemory(bytes) {
  const grow = WebAssembly.Memory.prototype.grow;
  WebAssembly.Memory.prototype.grow = function (/** @type {number} */ pages) {
    if (this.buffer.byteLength + pages * WASM_PAGE_BYTES > bytes) throw new RangeError("memory");
    return grow.call(this, pages);
  };
}

/** A pack is part of the installed wheel: JSON from each path to its bytes, as Latin-1 text.
 * @param {Extract<Order, {kind: "unpack"}>} order */
async function unpack({ pack }) {
  /** @type {Record<string, string>} */
  const files = await unzipped(pack).json();
  for (const [name, text] of Object.entries(files)) {
    const path = `${sitePackages}/${name}`;
    const bytes = new Uint8Array(text.length);
    for (let index = 0; index < text.length; index++) bytes[index] = text.charCodeAt(index);
    pyodide.FS.mkdirTree(path.slice(0, path.lastIndexOf("/")));
    pyodide.FS.writeFile(path, bytes);
  }
  pyodide.runPython(FORGET_FOLDERS).destroy();
}

/** @param {Extract<Order, {kind: "install"}>} order */
async function install({ micropip, wheels }) {
  pyodide.unpackArchive(micropip, "wheel", { extractDir: sitePackages });
  for (const { name, bytes } of wheels) {
    pyodide.FS.writeFile(`/tmp/${name}`, bytes);
    await pyodide.pyimport("micropip").install.callKwargs(`emfs:/tmp/${name}`, { deps: false });
  }
  pyodide.pyimport("pylib.exercises.registry").add_installed_packs();
}

/** Passes on which case a check has reached, since the student's code may never come back. */
function listen() {
  const pass = (/** @type {string} */ note) => report({ kind: "progress", note });
  pyodide.pyimport("pylib.exercises.progress").listen(pass);
}

/** @param {Order} order */
async function obey(order) {
  if (order.kind === "start") await start(order);
  else if (order.kind === "unpack") await unpack(order);
  else if (order.kind === "install") await install(order);
  else if (order.kind === "listen") listen();
  else if (order.kind === "call") {
    handle ??= pyodide.pyimport("pylib.api").handle;
    return handle?.(order.request);
  }
}

/** @param {unknown} error */
function survives(error) {
  try {
    return error instanceof pyodide.ffi.PythonError;
  } catch {
    // A Pyodide that has died throws at any touch.
    return false;
  }
}

/** @param {Report} message */
const report = (message) => postMessage(message);

globalThis.onmessage = async (/** @type {MessageEvent<Order>} */ { data }) => {
  report({ kind: "received" });
  try {
    report({ kind: "done", reply: await obey(data) });
  } catch (error) {
    report({ kind: "failed", detail: String(error), fatal: !survives(error) });
  }
};

/** C++ for the page: a second Python, with Clang beside it. Get it from `host.services`. */

import { Python } from "../python/client.js";
import { InputError, StartError, WorkerLost } from "../python/errors.js";
import { SiteFiles, site } from "../python/files.js";
import { spawnWorker } from "../python/spawn.js";
import { loadCatalogues } from "../ui/i18n.js";

/** @import { Answers } from "../generated/api.js" */
/** @import { Bytes } from "../python/types.js" */

const PREFIX = "cpp.";
const KEYS = Object.keys(site.files).filter((key) => key.startsWith(PREFIX));

/** For one run of a tool, or a stretch of the program in which no step is counted. */
const PATIENCE_MS = 60_000;

/** The compiler or the program hung, or took the worker down. It says nothing about the code. */
export class GaveUp extends InputError {}

/** Fires "change" when `state` or `progress` does. */
export class Cpp extends EventTarget {
  /** A copy of the site can be exported without the compiler. */
  isIncluded = KEYS.length > 0;
  megabytes = Math.round(KEYS.reduce((sum, key) => sum + site.files[key].size, 0) / 1e6);
  /** @type {"idle" | "downloading" | "starting" | "ready"} */
  state = "idle";
  #pageFiles;
  #download = new AbortController();
  #files = this.#newFiles();
  /** @type {Python | undefined} */
  #python;
  /** @type {((note: string) => void) | undefined} */
  #onNote;

  /** @param {Python} python */
  constructor(python) {
    super();
    this.#pageFiles = python.files;
  }

  /** The bytes of the compiler that have arrived, and their total. */
  get progress() {
    return this.#files.progress;
  }

  /**
   * Runs an endpoint that builds C++, after fetching and starting whatever it needs. Rejects with
   * an InputError (such as `GaveUp`), a StartError, or an AbortError. To retry, call it again.
   * @template {keyof Answers & string} Name
   * @param {Name} name
   * @param {object} params
   * @param {object} [options]
   * @param {AbortSignal} [options.signal] Ends the download, the compiler or the program at once.
   * @param {(note: string) => void} [options.onNote] Hears `pylib.exercises.progress`.
   * @returns {Promise<Answers[Name]>}
   */
  async call(name, params, { signal, onNote } = {}) {
    await loadCatalogues(["cpp", "judge", "grader"]);
    signal?.throwIfAborted();
    if (!this.isIncluded) throw new StartError({ key: "cpp.failure.left_out" });
    this.#python ??= this.#newPython();
    const python = this.#python;
    const stop = () => this.#end(python);
    signal?.addEventListener("abort", stop);
    try {
      await python.prepare("exercises");
      this.#setState("ready");
      this.#onNote = onNote;
      return await python.call(name, params);
    } catch (error) {
      if (!(error instanceof InputError)) this.#end(python);
      signal?.throwIfAborted();
      throw explained(error);
    } finally {
      signal?.removeEventListener("abort", stop);
    }
  }

  #newPython() {
    this.#setState("downloading");
    return new Python({
      files: this.#pageFiles,
      spawn: () => this.#spawn(),
      patience: PATIENCE_MS,
      retry: false,
      onProgress: (note) => note && this.#onNote?.(note),
    });
  }

  #newFiles() {
    const files = new SiteFiles(this.#download.signal);
    files.addEventListener("progress", () => this.dispatchEvent(new Event("change")));
    return files;
  }

  async #spawn() {
    const files = this.#files;
    const bytes = await Promise.all(KEYS.map((key) => files.get(key)));
    this.#setState("starting");
    const kept = keepForOffline(bytes).catch(() => {}); // With no storage, it runs all the same.
    const worker = await spawnWorker(files, `${PREFIX}worker`);
    const named = KEYS.map((key, index) => [key.slice(PREFIX.length), bytes[index]]);
    worker.postMessage({ kind: "clang", files: Object.fromEntries(named) });
    await kept;
    return worker;
  }

  /** @param {Python} python */
  #end(python) {
    python.close();
    if (python !== this.#python) return;
    this.#python = undefined;
    if (this.state === "downloading") {
      this.#download.abort();
      this.#download = new AbortController();
      this.#files = this.#newFiles();
    }
    this.#setState("idle");
  }

  /** @param {Cpp["state"]} state */
  #setState(state) {
    this.state = state;
    this.dispatchEvent(new Event("change"));
  }
}

/** The service worker answers from this cache, which outlasts a release. @param {Bytes[]} bytes */
async function keepForOffline(bytes) {
  if (site.singleFile) return;
  const cache = await caches.open(`bothends ${new URL(".", document.baseURI)} cpp`);
  const urls = KEYS.map((key) => new URL(site.files[key].url, document.baseURI).href);
  const kept = (await cache.keys()).map((request) => request.url);
  for (const url of kept) if (!urls.includes(url)) await cache.delete(url);
  for (const [index, url] of urls.entries()) {
    const headers = {
      "Content-Type": url.endsWith(".js") ? "text/javascript" : "application/gzip",
    };
    if (!kept.includes(url)) await cache.put(url, new Response(bytes[index], { headers }));
  }
}

/** The page's own words for these failures speak of Python. @param {unknown} error */
function explained(error) {
  if (error instanceof WorkerLost) {
    const cause = error.explanation.key.endsWith("hung") ? "hung" : "died";
    return new GaveUp({ key: `cpp.limit.${cause}`, values: { seconds: PATIENCE_MS / 1000 } });
  }
  if (!(error instanceof StartError)) return error;
  const { key, values } = error.explanation;
  if (/\.(policy|old_browser)$/.test(key)) return error;
  const cause = values?.file ? "download" : "no_start";
  return new StartError({ key: `cpp.failure.${cause}`, values }, error.detail);
}

import { PACKS } from "../generated/constants.js";
import { Connection } from "./connection.js";
import { InputError, isAbort, StartError, WorkerLost } from "./errors.js";
import { SiteFiles, site } from "./files.js";
import { Jobs } from "./jobs.js";
import { spawnWorker } from "./spawn.js";

/** @import { Answers } from "../generated/api.js" */
/** @import { WorkerLike } from "./types.js" */

const START_MS = 60_000;

/**
 * @typedef {object} Options
 * @property {SiteFiles} [files] Those of another Python, so that nothing is downloaded twice.
 * @property {(files: SiteFiles) => Promise<WorkerLike>} [spawn]
 * @property {() => Promise<void>} [allowed] Nothing is fetched or started until this resolves.
 * @property {number} [memoryLimit] In bytes.
 * @property {number} [patience] Milliseconds after which a call counts as hung.
 * @property {boolean} [retry] Whether a call whose worker was lost midway runs again in a new one.
 * @property {(note: string) => void} [onProgress] Hears `pylib.exercises.progress`.
 */

/** A Python in a worker. It starts on first use. Fires "change" when `starting` changes. */
export class Python extends EventTarget {
  starting = false;
  jobs = new Jobs((name, params) => this.#send(name, params));
  /** @type {Options} */
  #options;
  /** @type {Connection | undefined} */
  #connection;
  /** @type {Set<string>} */
  #installed = new Set();
  /** @type {Promise<unknown>} */
  #queue = Promise.resolve();
  #life = new AbortController();

  /** @param {Options} [options] */
  constructor(options = {}) {
    super();
    this.#options = options;
    this.files = options.files ?? new SiteFiles();
  }

  /** Starts Python and loads a subject ahead of its first call. @param {string} subject */
  prepare(subject) {
    return this.#inTurn(async () => {
      await this.#readyFor(subject);
    });
  }

  /**
   * Runs an endpoint of `pylib.api`. Calls run one at a time, in order.
   * @template {keyof Answers & string} Name
   * @param {Name} name Such as "board.play.view".
   * @param {object} [params]
   * @returns {Promise<Answers[Name]>}
   */
  call(name, params = {}) {
    return this.#send(name, params);
  }

  /** @param {string} name @param {object} params */
  #send(name, params) {
    const request = JSON.stringify({ call: name, params });
    return this.#inTurn(async () => {
      const connection = await this.#readyFor(name.split(".")[0], "file" in params);
      const { patience = 45_000, onProgress } = this.#options;
      const text = await connection.send({ kind: "call", request }, patience, onProgress);
      const reply = JSON.parse(text ?? "");
      if (reply.error) throw new InputError(reply.error);
      return reply.answer;
    });
  }

  /** Ends the worker at once and for good. Waiting calls fail with an AbortError. */
  close() {
    this.#life.abort();
    this.#connection?.end(this.#life.signal.reason);
  }

  /** @template T @param {() => Promise<T>} work */
  #inTurn(work) {
    const result = this.#queue.then(work).catch((error) => {
      // Endpoints keep no state, so a new worker gives the same answer.
      const { retry = true } = this.#options;
      if (error instanceof WorkerLost && (retry || !error.midway)) return work();
      throw error;
    });
    this.#queue = result.catch(() => {});
    return result;
  }

  /** @param {string} subject @param {boolean} [hasFile] */
  async #readyFor(subject, hasFile = false) {
    await this.#options.allowed?.();
    this.#life.signal.throwIfAborted();
    /** @type {string[]} */
    const packs = [...PACKS[/** @type {keyof typeof PACKS} */ (subject)]];
    // Only what a person saved can be in an unknown encoding: a file, or a teacher's exercises.
    if (hasFile || (packs.includes("exercises") && site.wheels.length > 0)) packs.push("decoder");
    if (site.course && packs.includes("exercises")) packs.push("course");
    // Ask for every file now, so that they all download while Python starts.
    for (const pack of packs) this.files.get(`pylib.${pack}`);
    if (!this.#connection || this.#connection.ended) await this.#start();
    const connection = /** @type {Connection} */ (this.#connection);
    for (const pack of packs.filter((name) => !this.#installed.has(name))) {
      await connection.send(
        { kind: "unpack", pack: await this.files.get(`pylib.${pack}`) },
        START_MS,
      );
      if (pack === "exercises") {
        await installWheels(connection, this.files);
        if (this.#options.onProgress) await connection.send({ kind: "listen" }, START_MS);
      }
      this.#installed.add(pack);
    }
    return connection;
  }

  async #start() {
    this.#setStarting(true);
    try {
      if (typeof WebAssembly !== "object" || typeof DecompressionStream !== "function") {
        throw new StartError({ key: "shell.failure.old_browser" });
      }
      const files = Promise.all([this.files.get("wasm"), this.files.get("stdlib")]);
      files.catch(() => {});
      this.#connection = new Connection(await (this.#options.spawn ?? spawnWorker)(this.files));
      this.#installed.clear();
      const [wasm, stdlib] = await files;
      this.#life.signal.throwIfAborted();
      const { memoryLimit } = this.#options;
      const lock = site.lock;
      await this.#connection.send({ kind: "start", wasm, stdlib, lock, memoryLimit }, START_MS);
    } catch (error) {
      this.#connection?.end(/** @type {Error} */ (error));
      throw error instanceof StartError || isAbort(error) ? error : whyNoStart(error);
    } finally {
      this.#setStarting(false);
    }
  }

  /** @param {boolean} starting */
  #setStarting(starting) {
    this.starting = starting;
    this.dispatchEvent(new Event("change"));
  }
}

/** Has micropip install the exercise packs that a teacher added.
 * @param {Connection} connection @param {SiteFiles} files */
async function installWheels(connection, files) {
  if (site.wheels.length === 0) return;
  const wheels = await Promise.all(
    site.wheels.map(async (name) => ({ name, bytes: await files.get(name) })),
  );
  const micropip = await files.get("micropip");
  await connection.send({ kind: "install", micropip, wheels }, START_MS);
}

/** @param {unknown} error */
function whyNoStart(error) {
  const detail = error instanceof WorkerLost ? error.detail : String(error);
  let cause = "no_start";
  if (error instanceof WorkerLost && error.explanation.key.endsWith("hung")) cause = "slow_start";
  else if (/Content.Security.Policy|CSP|unsafe-eval/i.test(detail)) cause = "policy";
  else if (detail === "" || detail.includes("SecurityError")) cause = "no_worker";
  return new StartError({ key: `shell.failure.${cause}` }, detail);
}

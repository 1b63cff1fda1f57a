/** Run, Check and Stop. */

import { Cpp } from "../../cpp/cpp.js";
import { InputError, isAbort, StartError } from "../../python/errors.js";
import { language } from "../../ui/i18n.js";
import { Sandboxes } from "./sandboxes.js";
import { Interrupted } from "./session.js";

/** @import { Message, Printout, Report } from "../../generated/api.js" */
/** @import { Host } from "../../ui/screen.js" */
/** @import { Session } from "./session.js" */

/** @typedef {Pick<Session, "isStarted" | "lastNote" | "start" | "call" | "close">} Place Where code runs. */

/**
 * How a run ended: with a script's output, a check's report, or only a message.
 * @typedef {{code: string, run?: Printout, report?: Report, problem?: Message, stopped?: boolean}} Outcome
 */

export class Runner {
  /** @type {"starting" | "running" | "checking" | undefined} */
  busy;
  /** Why no code can run here. @type {Message | undefined} */
  obstacle;
  /** The language of the code that was last shown to `notice`. @type {"python" | "cpp"} */
  language = "python";
  takesCpp = false;
  #noticed = "";
  #host;
  #slug;
  #sandboxes;
  #hasSpare = false;
  /** @type {{session?: Place, code: string} | undefined} */
  #current;

  /** @param {Host} host @param {string} slug */
  constructor(host, slug) {
    this.#host = host;
    this.#slug = slug;
    this.#sandboxes = host.services.get(Sandboxes);
    this.cpp = host.services.get(Cpp);
    this.cpp.addEventListener("change", () => host.redraw(), { signal: host.signal });
    host.signal.addEventListener("abort", () => this.stop());
  }

  /** It is still there after a look at another screen. @returns {Outcome | undefined} */
  get outcome() {
    return this.#host.drafts.get("outcome");
  }

  /** Starts a sandbox while the student reads. */
  async warmUp() {
    if (this.#hasSpare) return;
    this.#hasSpare = true;
    try {
      await this.#sandboxes.keepSpare(this.#slug, this.#host.signal);
    } catch (error) {
      if (error instanceof StartError) this.obstacle = error.explanation;
      this.#host.redraw();
    }
  }

  /** Works out the language of this code, and redraws if that has changed. @param {string} code */
  async notice(code) {
    if (code === this.#noticed) return;
    this.#noticed = code;
    const language = (await this.#isCpp(code)) ? "cpp" : "python";
    if (code !== this.#noticed || language === this.language) return;
    this.language = language;
    this.#host.redraw();
  }

  /** @param {string} code */
  run(code) {
    return this.#attempt(code, "running", async (session) => ({
      run: await session.call("exercises.sandbox.run", { slug: this.#slug, code }),
    }));
  }

  /** @param {string} code */
  check(code) {
    const params = { slug: this.#slug, lang: language(), code };
    return this.#attempt(code, "checking", (session) => checkIn(session, this.#host, params));
  }

  stop() {
    if (this.#current) this.#finish({ code: this.#current.code, stopped: true });
  }

  /**
   * @param {string} code
   * @param {"running" | "checking"} activity
   * @param {(session: Place) => Promise<Omit<Outcome, "code">>} work
   * @returns {Promise<Outcome | undefined>} Nothing, if it was stopped or never began.
   */
  async #attempt(code, activity, work) {
    if (this.busy) return undefined;
    /** @type {{session?: Place, code: string}} */
    const current = { code };
    this.#current = current;
    const isCurrent = () => this.#current === current;
    /** @type {Outcome} */
    let outcome;
    try {
      this.obstacle = undefined;
      this.#show(activity);
      const isCpp = this.takesCpp && (await this.#isCpp(code));
      if (!isCurrent()) return undefined;
      const session = isCpp ? besideClang(this.cpp) : this.#sandboxes.open();
      current.session = session;
      if (!session.isStarted) this.#show("starting");
      await session.start();
      if (isCurrent()) this.#show(activity);
      outcome = { code, ...(await work(session)) };
    } catch (error) {
      if (isAbort(error)) return undefined;
      const isExplained = error instanceof InputError || error instanceof StartError;
      const problem = isExplained ? error.explanation : { key: "shell.failure.no_start" };
      outcome = { code, problem };
    }
    if (!isCurrent()) return undefined;
    this.#finish(outcome);
    return outcome;
  }

  /** Most Python has none of these signs, and so needs no call. @param {string} code */
  async #isCpp(code) {
    if (!/[;{]|#\s*include/.test(code)) return false;
    return this.#host.call("exercises.catalog.is_cpp", { code }).catch(() => false);
  }

  /** @param {Outcome} outcome */
  #finish(outcome) {
    this.#current?.session?.close();
    this.#current = undefined;
    this.#host.drafts.set("outcome", outcome);
    this.#show(undefined);
  }

  /** @param {Runner["busy"]} busy */
  #show(busy) {
    this.busy = busy;
    this.#host.redraw();
  }
}

/**
 * Checks code, and gives a report even if the code ends its Python.
 * @param {Place} session
 * @param {Pick<Host, "call">} page
 * @param {{slug: string, lang: string, code: string}} params
 * @returns {Promise<Omit<Outcome, "code">>}
 */
export async function checkIn(session, page, params) {
  try {
    return { report: await session.call("exercises.sandbox.check", params) };
  } catch (error) {
    if (!(error instanceof Interrupted)) throw error;
    session.close();
    const { why, explanation } = error;
    return page
      .call("exercises.catalog.interrupted", { ...params, why, last: session.lastNote })
      .then((report) => ({ report }))
      .catch(() => ({ problem: explanation })); // The note may have been forged.
  }
}

/** C++ runs in the worker that holds Clang, where it can only read and print. @param {Cpp} cpp @returns {Place} */
function besideClang(cpp) {
  const stopper = new AbortController();
  return {
    isStarted: true,
    lastNote: null,
    start: async () => {},
    call: (name, params = {}) => cpp.call(name, params, { signal: stopper.signal }),
    close: () => stopper.abort(),
  };
}

/** Check and Stop. C++ goes to the worker that holds Clang, and Python to a sandbox of its own. */

import { GaveUp } from "../../../cpp/cpp.js";
import { InputError, isAbort, StartError } from "../../../python/errors.js";
import { Interrupted, Session } from "../../exercises/session.js";

/** @import { Cpp } from "../../../cpp/cpp.js" */
/** @import { Message, ProgramShape, Report } from "../../../generated/api.js" */
/** @import { Params } from "../../../ui/route.js" */
/** @import { Host } from "../../../ui/screen.js" */

/**
 * How a check ended: with a report, with a reason why there is none, or because it was stopped.
 * @typedef {object} Outcome
 * @property {string} code
 * @property {string} subject Tells one document and problem from another.
 * @property {Params} problem
 * @property {ProgramShape} shape
 * @property {Report} [report]
 * @property {Message} [trouble]
 *
 * @typedef {{passed: number, input?: string, isShrinking: boolean}} Progress
 */

// A judge's largest input takes far more than an exercise's.
const SANDBOX = { memoryLimit: 2 ** 30, patience: 120_000 };

export class Checker {
  /** @type {Progress | undefined} */
  busy;
  /** It is still there after a look at another screen. @type {Outcome | undefined} */
  outcome;
  #host;
  #cpp;
  #stopper = new AbortController();
  /** A sandbox that has run nobody's code. @type {Session | undefined} */
  #spare;

  /** @param {Host} host @param {Cpp} cpp */
  constructor(host, cpp) {
    this.#host = host;
    this.#cpp = cpp;
    this.outcome = host.drafts.get("outcome");
    cpp.addEventListener("change", () => host.redraw(), { signal: host.signal });
    host.signal.addEventListener("abort", () => {
      this.stop();
      this.#spare?.close();
    });
  }

  /** Starts a Python sandbox while the student reads. */
  warmUp() {
    if (this.#host.signal.aborted) return;
    this.#spare ??= this.#newSession();
    this.#spare.start().catch(() => {}); // Check will try again, and say why it can't.
  }

  /** @param {Outcome} asked */
  async check(asked) {
    if (this.busy) return;
    this.#stopper = new AbortController();
    this.busy = { passed: 0, isShrinking: false };
    this.#host.redraw();
    const { code, shape, problem } = asked;
    const outcome = { ...asked };
    try {
      outcome.report = shape.refusal ?? (await this.#run(shape, { ...problem, code }));
    } catch (error) {
      if (error instanceof GaveUp) outcome.report = this.#undecided(error.explanation);
      else if (error instanceof Interrupted) outcome.report = this.#undecided(limitOf(error));
      else if (error instanceof InputError || error instanceof StartError)
        outcome.trouble = error.explanation;
      else if (!isAbort(error)) throw error;
    } finally {
      this.busy = undefined;
      this.outcome = outcome;
      this.#host.drafts.set("outcome", outcome);
      this.#host.redraw();
    }
  }

  stop() {
    this.#stopper.abort();
  }

  /** @param {ProgramShape} shape @param {object} params */
  async #run({ language }, params) {
    const { signal } = this.#stopper;
    if (language === "cpp") {
      return this.#cpp.call("exercises.programs.check", params, { signal, onNote: this.#hear });
    }
    const session = this.#spare ?? this.#newSession();
    this.#spare = undefined;
    signal.addEventListener("abort", () => session.close());
    try {
      return await session.call("exercises.programs.check", params);
    } finally {
      session.close();
      this.warmUp();
    }
  }

  #newSession() {
    return new Session(this.#host.python.files, { ...SANDBOX, onNote: this.#hear });
  }

  /** A student's Python can forge a note, so nothing in it is trusted. @param {string} note */
  #hear = (note) => {
    const [, passed, input] = note.match(/^\[(\d+), (?:null|"([^"]*)")\]$/) ?? [];
    if (!this.busy || !passed) return;
    const text = input?.replaceAll("\\n", "\n") ?? this.busy.input;
    this.busy = { passed: Number(passed), input: text, isShrinking: input === undefined };
    this.#host.redraw();
  };

  /** The worker was lost, so all that is known is in its last note. @param {Message} message
   * @returns {Report} */
  #undecided(message) {
    const { passed = 0, input } = this.busy ?? {};
    const unknown = { expected: null, actual: null, cause: null, link: null, input_json: "null" };
    return {
      ...{ verdict: "undecided", fault: "undecided", score: 0, message, accident: null },
      ...{ stages: [], notes: [], findings: [], output: "", errors: "", truncated: false },
      failure: input ? { ...unknown, call: input } : null,
      effort: { cases: passed, runs: 0, slowest_seconds: 0 },
    };
  }
}

/** @param {Interrupted} error @returns {Message} */
function limitOf({ why }) {
  const name = { time: "hung", memory: "memory", recursion: "call_stack", died: "died" }[why];
  return { key: `cpp.limit.${name}`, values: { seconds: SANDBOX.patience / 1000 } };
}

import { Cpp } from "../../../cpp/cpp.js";
import { Sandboxes } from "../../exercises/sandboxes.js";
import { Session } from "../../exercises/session.js";

/** @import { Overview } from "../../../generated/api.js" */
/** @import { CodeLanguage } from "../../../ui/colouring.js" */
/** @import { Params } from "../../../ui/route.js" */
/** @import { Host } from "../../../ui/screen.js" */
/** @import { Shown } from "./walkthrough.js" */

// A judge's program may set up a table for its largest input, even for a tiny one.
const ROOM_FOR_A_PROGRAM = { memoryLimit: 2 ** 30, patience: 60_000 };

/** One run of a student's code: C++ in the worker that holds Clang, and Python in a sandbox. */
export class TracedRun {
  /** @type {Overview | undefined} */
  overview;
  #host;
  #stopper = new AbortController();
  /** @type {Session | undefined} */
  #session;

  /** @param {Host} host @param {Params} request */
  constructor(host, request) {
    this.#host = host;
    this.request = request;
  }

  /** @param {Params} place @param {CodeLanguage} language @returns {Promise<Shown>} */
  async show(place, language) {
    this.overview ??= await this.#call("board.watch.run", {}, language);
    const { overview } = this;
    // A program that was brought here by its mistake opens on that mistake.
    const step = this.request.program ? overview.wrong?.step : undefined;
    const view = await this.#call("board.watch.view", { step, ...place }, language);
    return { overview, view, language };
  }

  close() {
    this.#stopper.abort();
    this.#session?.close();
  }

  /**
   * @template {"board.watch.run" | "board.watch.view"} Name
   * @param {Name} name @param {object} place @param {CodeLanguage} language
   */
  #call(name, place, language) {
    const { services, python } = this.#host;
    const { signal } = this.#stopper;
    const params = { ...this.request, ...place };
    signal.throwIfAborted();
    if (language === "cpp") return services.get(Cpp).call(name, params, { signal });
    this.#session ??= this.request.program
      ? new Session(python.files, ROOM_FOR_A_PROGRAM)
      : services.get(Sandboxes).open();
    return this.#session.call(name, params);
  }
}

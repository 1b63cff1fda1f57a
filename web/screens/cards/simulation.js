/** Runs a plan's games in as many workers as pay, and adds them up in order. */

import { Python } from "../../python/client.js";

/** @import { Params } from "../../ui/route.js" */
/** @import { Host } from "../../ui/screen.js" */
/** @import { ExactChances, SidePlan, SimulationPlan, Tally, TallyView } from "../../generated/api.js" */

/**
 * @typedef {object} Results One side's, so far. They are kept as a draft.
 * @property {number} added How many portions the summary holds.
 * @property {TallyView} [summary]
 * @property {Pick<TallyView, "games" | "shares">[]} history
 *
 * @typedef {Results & {plan: SidePlan, exact?: ExactChances}} Side
 *
 * @typedef {{side: number, index: number, start: number, stop: number}} Portion
 */

const MOST_HELPERS = 3; // Each Python takes about 85 MB.
const PORTIONS_WORTH_A_HELPER = 10;
const HISTORY_SPACING = 1.08; // The chart's axis is logarithmic, so its points may thin out.

export class Simulation {
  /** @type {AbortController | undefined} */
  #running;
  #adding = Promise.resolve();
  #host;
  /** By side and portion: tallies that came back before an earlier one did. @type {Map<number, Tally>[]} */
  #waiting;

  /** @param {Host} host @param {Params} params @param {SimulationPlan} plan @param {boolean} carriesOn From the draft, if it is of this run. */
  constructor(host, params, plan, carriesOn) {
    this.#host = host;
    this.params = params;
    this.games = plan.games;
    const draft = host.drafts.get("run");
    /** @type {Results[]} */
    const kept =
      carriesOn && draft?.request === JSON.stringify(params) ? structuredClone(draft.results) : [];
    /** @type {Side[]} */
    this.sides = plan.sides.map((plan, at) => ({
      plan,
      ...(kept[at] ?? { added: 0, history: [] }),
    }));
    this.#waiting = plan.sides.map(() => new Map());
  }

  get running() {
    return this.#running !== undefined;
  }

  /** The games added up so far, for each side. */
  get done() {
    return this.sides.map(({ summary }) => summary?.games ?? 0);
  }

  /** @param {number[]} limits The most games for each side. @returns {Portion[]} */
  portionsLeft(limits) {
    return this.sides
      .flatMap(({ plan: { stops }, added }, side) =>
        stops
          .map((stop, index) => ({ side, index, start: stops[index - 1] ?? 0, stop }))
          .filter(({ index, stop }) => index >= added && stop <= (limits[side] ?? stop)),
      )
      .sort((a, b) => a.start - b.start);
  }

  /** Resolves with whether it reached the end. @param {Portion[]} portions */
  async run(portions) {
    const host = this.#host;
    const running = new AbortController();
    const { signal } = running;
    this.#running = running;
    const stop = () => this.#running === running && this.stop();
    host.signal.addEventListener("abort", stop, { signal });

    const cores = navigator.hardwareConcurrency ?? 1;
    const wanted = Math.floor(portions.length / PORTIONS_WORTH_A_HELPER);
    const helpers = Array.from(
      { length: Math.min(cores - 1, wanted, MOST_HELPERS) },
      () => new Python({ files: host.python.files }),
    );
    for (const helper of helpers) signal.addEventListener("abort", () => helper.close());

    /** @type {Set<Promise<void>>} */
    const underWay = new Set();
    /** @param {Python} python @param {Portion} portion */
    const play = async (python, portion) => {
      const params = { ...this.params, ...portion };
      const tally = await python.jobs.run("cards.fairness.play", params, { signal });
      await this.#add(portion, tally, signal);
    };
    /** A helper that can't start, or dies, leaves its work to the others. @param {Python} helper */
    const help = async (helper) => {
      await helper.prepare("cards");
      while (!signal.aborted && portions.length > 0) {
        const [portion] = portions.splice(0, 1);
        const work = play(helper, portion).catch((error) => {
          portions.unshift(portion);
          throw error;
        });
        underWay.add(work);
        await work.finally(() => underWay.delete(work));
      }
    };
    try {
      for (const helper of helpers) help(helper).catch(() => helper.close());
      while (!signal.aborted && (portions.length > 0 || underWay.size > 0)) {
        const portion = portions.shift();
        await (portion ? play(host.python, portion) : Promise.allSettled(underWay));
      }
      return !signal.aborted;
    } finally {
      stop();
    }
  }

  /** Takes effect at once. What has been added up stays. */
  stop() {
    this.#running?.abort();
    this.#running = undefined;
  }

  /**
   * Only the first so many games are ever counted, so the figures don't depend on the workers.
   * @param {Portion} portion @param {Tally} tally @param {AbortSignal} signal
   */
  #add(portion, tally, signal) {
    const [host, side, waiting] = [
      this.#host,
      this.sides[portion.side],
      this.#waiting[portion.side],
    ];
    waiting.set(portion.index, tally);
    const add = async () => {
      while (waiting.has(side.added) && !signal.aborted) {
        const tallies = [side.summary?.tally, waiting.get(side.added)].filter(Boolean);
        const summary = await host.call("cards.fairness.add_up", { ...this.params, tallies });
        if (signal.aborted) return;
        waiting.delete(side.added++);
        side.summary = summary;
        const { games, shares } = summary;
        const [earlier, latest] = [side.history.at(-2), side.history.at(-1)];
        if (earlier && latest && latest.games < earlier.games * HISTORY_SPACING) side.history.pop();
        side.history.push({ games, shares });
        const results = this.sides.map(({ added, summary, history }) => ({
          added,
          summary,
          history,
        }));
        host.drafts.set("run", { request: JSON.stringify(this.params), results });
        host.redraw();
      }
    };
    this.#adding = this.#adding.then(add, add);
    return this.#adding;
  }
}

import { html, nothing } from "lit-html";
import { guard } from "lit-html/directives/guard.js";
import { ref } from "lit-html/directives/ref.js";
import { lineChart } from "../../../ui/charts/line.js";
import { language, t } from "../../../ui/i18n.js";
import { panel } from "../../../ui/panel.js";

/** @import { Colour } from "../../../ui/charts/frame.js" */
/** @import { Host } from "../../../ui/screen.js" */
/** @import { MethodCosts, Overview } from "../../../generated/api.js" */

/** @type {Record<string, Colour>} */
const COLOURS = { plain: "bad", minimax: "1", negamax: "4", "alpha-beta": "3", table: "neutral" };

/** The methods' costs as the board grows. Nothing is counted until the charts come into view. */
export class Comparison {
  #host;
  /** @type {Record<string, string>} */
  #board = {};
  /** @type {MethodCosts[]} */
  #points = [];
  #isSeen = false;
  #observer = new IntersectionObserver((entries) => {
    if (this.#isSeen || !entries.some((entry) => entry.isIntersecting)) return;
    this.#isSeen = true;
    this.#count();
  });

  /** @param {Host} host */
  constructor(host) {
    this.#host = host;
    host.signal.addEventListener("abort", () => this.#observer.disconnect());
  }

  /** @param {Element | undefined} element */
  #watch = (element) => element && this.#observer.observe(element);

  /** @param {Overview} overview */
  draw({ numbers, rules }) {
    const board = { ...rules, numbers: numbers.join() };
    if (JSON.stringify(board) !== JSON.stringify(this.#board)) {
      this.#board = board;
      if (this.#isSeen) queueMicrotask(() => this.#count());
    }
    return html`<div class="halves solver-costs" data-panel="costs" ${ref(this.#watch)}>
      ${guard([this.#points, language()], () => [this.#chart("calls"), this.#chart("stored")])}
    </div>`;
  }

  #count() {
    this.#host.attempt(async () => {
      this.#points = await this.#host.job("board.solver.costs", this.#board);
    });
  }

  /** @param {"calls" | "stored"} measure */
  #chart(measure) {
    const title = t(`solver.costs.${measure}`);
    const estimated = this.#points.find((point) => !point.is_exact)?.size;
    const chart = () =>
      lineChart({
        title,
        series: Object.entries(COLOURS).map(([method, colour]) => ({
          name: t(`solver.method.${method}`),
          colour,
          points: this.#points
            // A logarithmic scale has no place for 0.
            .filter((point) => measure === "stored" || point.calls[method] > 0)
            .map((point) => [point.size, point[measure][method]]),
        })),
        x: { label: t("solver.costs.size"), whole: true },
        y: { label: t(`solver.costs.${measure}.axis`), log: measure === "calls" },
      });
    return panel(
      { title, picture: measure },
      this.#points.length === 0
        ? html`<p class="hint">${t("solver.costs.counting")}</p>`
        : html`${chart()}<p class="hint">${t(`solver.costs.${measure}.note`)}
            ${measure === "calls" && estimated ? t("solver.costs.estimated", { size: estimated }) : nothing}</p>`,
    );
  }
}

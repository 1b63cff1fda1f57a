/** A link with `own`: its input is only an example, and the screen gets the student's in its place. */

import { html, nothing } from "lit-html";
import { loadCatalogues, t } from "../../ui/i18n.js";
import { answersIn, inputOf } from "../../ui/quiz.js";
import { formatRoute, only, without } from "../../ui/route.js";
import { drawnFor } from "../../ui/student.js";
import { askName, whose } from "./naming.js";

/** @import { Params, Route } from "../../ui/route.js" */
/** @import { Host } from "../../ui/screen.js" */

const WAYS_OF_ASKING = ["method", "by", "from", "to"];

export class OwnLink {
  #host;
  /** The teacher's link, less what says how it is shown. */
  link = "";
  /** What the numbers are drawn from. */
  student = "";
  /** @type {Params | undefined} */
  #drawn;

  /** @param {Host} host */
  constructor(host) {
    this.#host = host;
    const follow = () => (this.#wanted() === this.student ? host.redraw() : host.reload());
    host.progress.watch(follow, host.signal);
  }

  get isReady() {
    return this.#drawn !== undefined;
  }

  /** @param {Route} address @param {AbortSignal} signal @param {() => void} onChange */
  async load(address, signal, onChange) {
    await loadCatalogues(["lessons"]);
    const route = inputOf(address);
    const before = [this.link, this.student].join();
    this.link = formatRoute(route);
    const student = this.#wanted();
    if (this.isReady && before === [this.link, student].join()) return;
    [this.student, this.#drawn] = [student, undefined];
    onChange();
    if (!student) return;
    this.#drawn = await this.#host.job("lessons.own.link", { route, student }, { signal });
  }

  /** What the screen sees. It is locked, since other numbers wouldn't be the student's own.
   * @param {Params} params */
  over(params) {
    return { ...without(params, ["own"]), ...this.#drawn, lock: "1" };
  }

  /** A screen may write out its input, and these numbers mustn't become the link's example.
   * @param {Params} address @param {Params} wanted */
  keep(address, wanted) {
    const { path } = this.#host;
    const names = Object.keys(inputOf({ path, params: { ...address, ...wanted } }).params);
    const fixed = names.filter((name) => !WAYS_OF_ASKING.includes(name));
    return { ...without(wanted, fixed), ...only(address, fixed) };
  }

  /** What goes above the screen, or in its place. */
  draw() {
    if (this.isReady) return whose(this.#host, this.student, !this.#answeredFor());
    if (!this.link) return nothing;
    if (!this.student) return askName(this.#host);
    return this.#host.pending
      ? html`<p class="panel muted">${t("lessons.own.drawing")}</p>`
      : nothing;
  }

  #wanted() {
    return this.#answeredFor() ?? drawnFor(this.#host.progress);
  }

  /** Answers that have been begun keep their numbers. @returns {string | undefined} */
  #answeredFor() {
    const { progress, path } = this.#host;
    const [latest] = progress
      .ids()
      .flatMap((id) => (id.startsWith(`predictions${path}/`) && progress.get(id)) || [])
      .filter(({ state }) => state?.link === this.link && Object.keys(answersIn(state)).length > 0)
      .sort((one, other) => other.time - one.time);
    return typeof latest?.state.for === "string" ? latest.state.for : undefined;
  }
}

/** "My code": the student's saved solution, traced in the sandbox once they ask for it. */

import { html, nothing } from "lit-html";
import { InputError, isAbort, StartError } from "../../../python/errors.js";
import { codeView } from "../../../ui/code-view.js";
import { select } from "../../../ui/controls.js";
import { language, t } from "../../../ui/i18n.js";
import { panel, problem } from "../../../ui/panel.js";
import { openSession } from "../../exercises/sandbox.js";
import { savedCode } from "../../exercises/saved.js";

/** @import { Message } from "../../../python/types.js" */
/** @import { Params } from "../../../ui/route.js" */
/** @import { Host } from "../../../ui/screen.js" */
/** @import { Overview, Shown } from "./types.js" */

/** @typedef {{slug: string, title: string, starter: string, traces: boolean}} Exercise */

const OWN_EXERCISES = ["minimax", "number-game", "mend-the-memo"];

export class MyCode {
  #host;
  /** @type {Exercise[]} */
  #exercises = [];
  #listed = "";
  #slug = "";
  #code = "";
  /** The code that the student pressed Run on. No other code ever runs. @type {string | undefined} */
  #approved;
  /** @type {{key: string, session: ReturnType<typeof openSession>, overview?: Overview} | undefined} */
  #run;
  /** @type {Message | undefined} */
  #problem;

  /** @param {Host} host */
  constructor(host) {
    this.#host = host;
    host.signal.addEventListener("abort", () => this.close());
  }

  close() {
    this.#run?.session.close();
    this.#run = this.#approved = undefined;
  }

  /** @param {Params} input @param {Params} place @returns {Promise<Shown | undefined>} */
  async load(input, place) {
    await this.#findCode(this.#host.params.exercise ?? "number-game");
    if (this.#approved !== this.#code) {
      this.close();
      return undefined;
    }
    const request = { ...input, code: this.#code };
    const key = JSON.stringify(request);
    if (this.#run?.key !== key) {
      this.#run?.session.close();
      this.#run = { key, session: openSession() };
      this.#host.redraw();
    }
    const run = this.#run;
    try {
      run.overview ??= await run.session.call("board.solver.run", request);
      const view = await run.session.call("board.solver.view", { ...request, ...place });
      return run.overview && { overview: run.overview, view };
    } catch (error) {
      this.close();
      if (error instanceof InputError || error instanceof StartError)
        this.#problem = error.explanation;
      else if (!isAbort(error)) throw error;
      return undefined;
    }
  }

  /** @param {string} slug */
  async #findCode(slug) {
    if (slug !== this.#slug) this.#problem = undefined;
    const lang = language();
    const key = `${slug} ${lang}`;
    if (key !== this.#listed) {
      /** @type {Exercise[]} */
      const exercises = await Promise.all(
        [...new Set([...OWN_EXERCISES, slug])].map((one) =>
          this.#host.call("exercises.catalog.show", { slug: one, lang }),
        ),
      );
      const odd = exercises.find((exercise) => !exercise.traces);
      if (odd)
        throw new InputError({ key: "solver.mine.not_traceable", values: { title: odd.title } });
      [this.#exercises, this.#listed] = [exercises, key];
    }
    this.#slug = slug;
    this.#code = savedCode(slug) ?? this.#exercises.find((one) => one.slug === slug)?.starter ?? "";
  }

  draw() {
    const host = this.#host;
    if (this.#exercises.length === 0) return nothing;
    const chooser = select({
      label: t("solver.mine.exercise"),
      value: this.#slug,
      options: this.#exercises.map(({ slug, title }) => ({ value: slug, label: title })),
      onChange: (exercise) => host.go({ exercise, step: null, open: null, shut: null }),
      disabled: host.locked,
    });
    const edit = html`<a href=${host.link(`/exercises/${this.#slug}`)}>${t("solver.mine.edit")}</a>`;
    if (this.#run?.overview) return html`<div class="row">${chooser} ${edit}</div>`;
    const title = t("solver.method.mine");
    const isRunning = this.#approved !== undefined;
    return panel(
      { title },
      html`<p>${t("solver.mine.intro")} ${savedCode(this.#slug) === null ? t("solver.mine.starter") : nothing}</p>
        <div class="row">
          <button class="primary" @click=${() => (isRunning ? this.#stop() : this.#start())}
            >${t(isRunning ? "solver.mine.stop" : "solver.mine.run")}</button>
          ${chooser} ${edit}
          <span class="hint" role="status">${isRunning ? t("solver.mine.running") : nothing}</span>
        </div>
        ${problem(this.#problem)} ${codeView({ label: title, source: this.#code })}`,
    );
  }

  #start() {
    this.#problem = undefined;
    this.#approved = this.#code;
    this.#host.reload();
  }

  #stop() {
    this.close();
    this.#host.redraw();
  }
}

/** "My code": the student's saved solution, traced in the sandbox once they ask for it. */

import { html, nothing } from "lit-html";
import { InputError, isAbort, StartError } from "../../../python/errors.js";
import { codeView } from "../../../ui/code-view.js";
import { select } from "../../../ui/controls.js";
import { language, loadCatalogues, t } from "../../../ui/i18n.js";
import { panel, problem } from "../../../ui/panel.js";
import { Sandboxes } from "../../exercises/sandboxes.js";
import { savedCode } from "../../exercises/saved.js";

/** @import { Message, Overview } from "../../../generated/api.js" */
/** @import { Params } from "../../../ui/route.js" */
/** @import { Host } from "../../../ui/screen.js" */
/** @import { Session } from "../../exercises/session.js" */
/** @import { Shown } from "./walkthrough.js" */

/** @typedef {{slug: string, title: string, starter: string, traces: boolean}} Exercise */

const OWN_EXERCISES = ["minimax", "number-game", "mend-the-memo"];

export class MyCode {
  #host;
  /** @type {{key: string, exercises: Exercise[]} | undefined} */
  #listed;
  #slug;
  /** The code that the student pressed Run on. No other code ever runs. @type {string | undefined} */
  #approved;
  /** Whether the exercise's own button opened this screen. A link can only give text, never true. */
  #wasPressed;
  /** @type {{key: string, session: Session, overview?: Overview} | undefined} */
  #run;
  /** @type {Message | undefined} */
  #problem;

  /** @param {Host} host */
  constructor(host) {
    this.#host = host;
    this.#slug = this.#wantedSlug();
    this.#wasPressed = /** @type {unknown} */ (host.params.run) === true;
    host.signal.addEventListener("abort", () => this.close());
    host.progress.watch(() => host.redraw(), host.signal);
    // If the sandbox can't start, pressing Run says why.
    host.services
      .get(Sandboxes)
      .keepSpare(this.#slug, host.signal)
      .catch(() => {});
  }

  close() {
    this.#run?.session.close();
    this.#run = this.#approved = undefined;
  }

  /** @param {Params} params @param {Params} place @returns {Promise<Shown | undefined>} */
  async load(params, place) {
    await loadCatalogues(["grader", "judge"]);
    await this.#chooseExercise(this.#wantedSlug());
    const hasRun = this.#host.drafts.get(`watched ${this.#slug}`) === this.#code();
    if (this.#wasPressed || hasRun) this.#approved = this.#code();
    this.#wasPressed = false;
    if (this.#approved === undefined) return undefined;
    const request = { numbers: params.numbers, code: this.#approved };
    const key = JSON.stringify(request);
    if (this.#run?.key !== key) {
      this.#run?.session.close();
      this.#run = { key, session: this.#host.services.get(Sandboxes).open() };
      this.#host.redraw();
    }
    const run = this.#run;
    try {
      run.overview ??= await run.session.call("board.watch.run", request);
      this.#host.drafts.set(`watched ${this.#slug}`, request.code);
      const view = await run.session.call("board.watch.view", { ...request, ...place });
      return run.overview && { overview: run.overview, view };
    } catch (error) {
      if (isAbort(error)) return undefined;
      this.close();
      if (!(error instanceof InputError || error instanceof StartError)) throw error;
      this.#problem = error.explanation;
      return undefined;
    }
  }

  /** What is being watched, above its steps. */
  bar() {
    const edited = html`${this.#button()} <span class="hint">${t("solver.mine.edited")}</span>`;
    return html`<div class="row solver-toolbar">${this.#choice()} ${this.#code() === this.#approved ? nothing : edited}</div>`;
  }

  /** The code and its Run button, in place of the steps. */
  invitation() {
    if (!this.#listed) return nothing;
    const title = t("solver.method.mine");
    const isStarter = savedCode(this.#host.progress, this.#slug) === null;
    return panel(
      { title },
      html`<p>${t("solver.mine.intro")} ${isStarter ? t("solver.mine.starter") : nothing}</p>
        <div class="row">
          ${this.#button()} ${this.#choice()}
          <span class="hint" role="status">${this.#isRunning ? t("solver.mine.running") : nothing}</span>
        </div>
        ${problem(this.#problem)} ${codeView({ label: title, source: this.#code() })}`,
    );
  }

  get #isRunning() {
    return this.#approved !== undefined && !this.#run?.overview;
  }

  #button() {
    return html`<button class="primary" @click=${() => (this.#isRunning ? this.#stop() : this.#start())}
      >${t(this.#isRunning ? "solver.mine.stop" : "solver.mine.run")}</button>`;
  }

  #choice() {
    const host = this.#host;
    return html`${select({
      label: t("solver.mine.exercise"),
      value: this.#slug,
      options:
        this.#listed?.exercises.map(({ slug, title }) => ({ value: slug, label: title })) ?? [],
      onChange: (exercise) => host.go({ exercise, step: null, open: null, shut: null }),
      disabled: host.locked,
    })}
      <a href=${host.link(`/exercises/${this.#slug}`)}>${t("solver.mine.edit")}</a>`;
  }

  #wantedSlug() {
    return this.#host.params.exercise ?? "number-game";
  }

  #code() {
    const exercise = this.#listed?.exercises.find(({ slug }) => slug === this.#slug);
    return savedCode(this.#host.progress, this.#slug) ?? exercise?.starter ?? "";
  }

  /** @param {string} slug */
  async #chooseExercise(slug) {
    if (slug !== this.#slug) {
      this.close();
      this.#problem = undefined;
    }
    const lang = language();
    const key = `${slug} ${lang}`;
    if (key !== this.#listed?.key) {
      /** @type {Exercise[]} */
      const exercises = await Promise.all(
        [...new Set([...OWN_EXERCISES, slug])].map((one) =>
          this.#host.call("exercises.catalog.show", { slug: one, lang }),
        ),
      );
      const title = exercises.find((exercise) => !exercise.traces)?.title;
      if (title) throw new InputError({ key: "solver.mine.not_traceable", values: { title } });
      this.#listed = { key, exercises };
    }
    this.#slug = slug;
  }

  #start() {
    const isEdit = this.#run !== undefined;
    this.#problem = undefined;
    this.#approved = this.#code();
    if (isEdit) this.#host.go({ step: null, open: null, shut: null }, { replace: true });
    this.#host.reload();
  }

  #stop() {
    this.#host.drafts.set(`watched ${this.#slug}`, undefined);
    this.close();
    this.#host.redraw();
  }
}

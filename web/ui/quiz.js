import { html, nothing } from "lit-html";
import { t } from "./i18n.js";
import { ask, feedback, isRight } from "./question.js";

/** @import { Given, Question } from "./question.js" */
/** @import { Host } from "./screen.js" */

/** "Ask me to predict": with `predict=1`, the step bar stops before each question's step. */
export class Quiz {
  #host;
  #subject = "";
  /** @type {Question[]} */
  #questions = [];
  /** The first answer to each question, by its index. @type {Record<number, Given>} */
  #given = {};

  /** @param {Host} host */
  constructor(host) {
    this.#host = host;
  }

  get on() {
    return this.#host.params.predict === "1";
  }

  /** The button that turns it on. Predicting starts from the first step. */
  toggle() {
    const change = () => this.#host.go(this.on ? { predict: false } : { predict: true, step: 0 });
    return html`<button aria-pressed=${this.on} @click=${change}>${t("shell.predict")}</button>`;
  }

  /** How far the step bar may go towards `to`. @param {number} from @param {number} to */
  furthest(from, to) {
    const open = this.#questions.filter((_, index) => this.on && !(index in this.#given));
    return Math.min(to, ...open.filter(({ step }) => step > from).map(({ step }) => step - 1));
  }

  /** Brings the open question to the student, who has tried to step past it. */
  insist() {
    const control = this.#host.root.querySelector('[data-focus="question"]');
    if (control instanceof HTMLElement && document.hasFocus()) control.focus();
  }

  /**
   * @param {object} quiz
   * @param {string} quiz.subject Names the input that the questions are about, such as the seed and
   *   the rules. Answers belong to their subject.
   * @param {Question[]} quiz.questions All of them, in order of step.
   * @param {number} quiz.step The step that is drawn.
   */
  draw({ subject, questions, step }) {
    if (subject !== this.#subject) this.#given = {};
    this.#subject = subject;
    this.#questions = questions;
    return html`<div class="quiz stack tight" aria-live="polite">${this.on ? this.#at(step) : nothing}</div>`;
  }

  /** @param {number} step */
  #at(step) {
    const questions = this.#questions;
    if (questions.length === 0) return html`<p class="notice">${t("shell.predict.none")}</p>`;
    const answered = questions.filter((_, index) => index in this.#given);
    const open = questions.findIndex((q, index) => q.step === step + 1 && !(index in this.#given));
    const score = {
      right: questions.filter((q, index) => isRight(q, this.#given[index] ?? null)).length,
      answered: answered.length,
      total: questions.length,
    };
    const explained = answered.filter((q) => q.step === step || (open >= 0 && q.step === step + 1));
    return html`${explained.map((q) => feedback(q, this.#given[questions.indexOf(q)]))}
      ${open < 0 ? nothing : ask(questions[open], (given) => this.#answer(open, given))}
      <p class="hint">${t(answered.length > 0 ? "shell.predict.score" : "shell.predict.start", score)}</p>`;
  }

  /** @param {number} index @param {Given} given */
  #answer(index, given) {
    this.#given[index] = given;
    const { step } = this.#questions[index];
    this.#host.go({ step: this.furthest(step - 1, step) }, { replace: true });
  }
}

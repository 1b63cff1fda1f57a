/** `#/deque`: a script, step by step, inside a deque and inside a vector. */

import { html, nothing } from "lit-html";
import { checkbox } from "../../ui/controls.js";
import { t } from "../../ui/i18n.js";
import { panel, problem, reveal } from "../../ui/panel.js";
import { Quiz } from "../../ui/quiz.js";
import { sized } from "../../ui/sized.js";
import { Stepper } from "../../ui/stepper.js";
import { adoptStyles } from "../../ui/styles.js";
import { dequePicture } from "./deque-picture.js";
import { Edits } from "./edits.js";
import css from "./explore.css";
import { countersPanel, logPanel } from "./ledger.js";
import { Operations } from "./operations.js";
import { Options } from "./options.js";
import { nudge, pointerControls, validityPanel } from "./pins.js";
import { Program } from "./program.js";
import { ScriptPanel } from "./script.js";
import { badSettings, layoutNote } from "./settings.js";
import { vectorPicture } from "./vector-picture.js";

/** @import { Params } from "../../ui/route.js" */
/** @import { Host, Screen } from "../../ui/screen.js" */
/** @import { Pointing, SideName } from "./cells.js" */
/** @import { DequeView } from "../../generated/api.js" */

adoptStyles(css);

const PANELS = ["deque", "vector", "validity", "script", "counters", "log", "settings"];

/** Saved predictions are found by this text, so its form must stay as it is.
 * @param {DequeView} answer */
function quizSubject({ script, setup, deque_picture }, seed = "1") {
  const { layout, element_size: size, chunk_size: chunk, fill, allocator, budget } = setup;
  const chunkSlots = deque_picture.chunk_size;
  return JSON.stringify([
    script,
    { layout, size, chunk, fill, allocator, budget, chunkSlots },
    seed,
  ]);
}

class Explore {
  #host;
  #quiz;
  #stepper;
  #edits;
  #operations;
  #options;
  #program;
  #script;
  /** @type {DequeView | undefined} */
  #answer;
  /** @type {number | null} */
  #hovered = null;
  #cells = 0;
  #revealed = -1;

  /** @param {Host} host */
  constructor(host) {
    this.#host = host;
    this.#quiz = new Quiz(host);
    this.#stepper = new Stepper(host, { quiz: this.#quiz });
    this.#edits = new Edits(host, () => this.#stepper.pause());
    this.#operations = new Operations(host, this.#edits);
    this.#options = new Options(host, this.#edits, this.#quiz);
    this.#program = new Program(host);
    this.#script = new ScriptPanel(host, this.#stepper, this.#edits, this.#program);
    const refold = () => this.#cellsThatFit() === this.#cells || host.reload();
    addEventListener("resize", refold, { signal: host.signal });
  }

  /** @param {Params} params */
  async load(params) {
    this.#cells = this.#cellsThatFit();
    const { records, fault } = this.#program.recording ?? {};
    const request = { ...params, records: records || (fault ? undefined : records) };
    const answer = await this.#host.call("deque.explore.view", { ...request, cells: this.#cells });
    this.#program.follow(answer);
    await this.#edits.follow(answer, request);
    this.#hovered = null;
    this.#answer = answer;
    return answer;
  }

  /** @param {KeyboardEvent} event */
  press(event) {
    if (!this.#answer || event.ctrlKey || event.metaKey || event.altKey) return false;
    if (event.key === "[" || event.key === "]") {
      nudge(this.#host, this.#answer, event.key === "[" ? -1 : 1);
      return true;
    }
    return this.#stepper.press(event) || (!this.#host.locked && this.#operations.press(event));
  }

  drawn() {
    if (!this.#answer || this.#answer.step === this.#revealed) return;
    this.#revealed = this.#answer.step;
    reveal(this.#host.root.querySelector(".deque-listing [aria-current]"));
  }

  /** @param {DequeView | undefined} answer */
  draw(answer) {
    if (!answer) return html`<div class="panel deque-waiting"></div>`;
    const host = this.#host;
    /** @param {string} name @param {() => unknown} draw */
    const shown = (name, draw) => (host.shows(name) ? draw() : nothing);
    const { fault, fault_line } = answer.fault ? answer : (this.#program.recording ?? answer);
    const subject = quizSubject(answer, host.params.seed);
    return html`
      ${host.locked ? nothing : [answer.is_program ? nothing : this.#operations.draw(answer), shown("settings", () => this.#options.draw(answer))]}
      ${badSettings(host, answer.bad_settings)} ${problem(this.#edits.remark)} ${problem(fault)} ${this.#program.status()}
      <div class="deque-frame"><div class="deque-grid">
        <div class="deque-guide stack tight">
          ${this.#introduction(answer)}
          ${this.#quiz.draw({ subject, questions: answer.questions, step: answer.position })}
        </div>
        <div class="deque-main stack">
          ${shown("deque", () => this.#deque(answer))} ${shown("vector", () => this.#vector(answer))}
        </div>
        <div class="deque-side">
          ${shown("validity", () => validityPanel(host, answer))}
          ${shown("script", () => this.#script.draw(answer, fault_line))}
        </div>
        <div class="deque-ledger">
          ${shown("counters", () => countersPanel(answer))} ${shown("log", () => logPanel(answer))}
        </div>
      </div></div>
      ${this.#stepBar(answer)}`;
  }

  /** Python folds the pictures to about this many cells. A phone's run over several rows. */
  #cellsThatFit() {
    const { root } = this.#host;
    const besidePanels = this.#host.shows("validity") || this.#host.shows("script");
    const width = root.clientWidth - (besidePanels && root.clientWidth > 880 ? 370 : 34);
    return Math.max(16, Math.min(40, Math.floor(width / 40)));
  }

  /** An example's task, and its lesson once the last step is reached. @param {DequeView} answer */
  #introduction({ example, example_group: group, example_changed, position, last }) {
    if (!example) return nothing;
    const key = `deque_examples.${example}`;
    if (example_changed) {
      return html`<div class="notice" role="status">
        <p>${t("deque_page.example.changed", { title: t(`${key}.title`) })}</p>
        <button class="small" @click=${() => this.#edits.openExample(example)}
          >${t("deque_page.example.resume")}</button></div>`;
    }
    return html`<p class="notice" role="status">
      <strong>${t(`deque_examples.group.${group}`, { title: t(`${key}.title`) })}</strong>
      <span>${t(position === last ? `${key}.lesson` : `${key}.task`)}</span></p>`;
  }

  /** @param {DequeView} answer @returns {Pointing} */
  #pointing({ at, pins, midway }) {
    return {
      index: midway ? null : (this.#hovered ?? at),
      pins,
      choose: (index) => this.#host.go({ at: index }, { replace: true }),
      hover: (index) => {
        this.#hovered = index;
        this.#host.redraw();
      },
    };
  }

  /** @param {DequeView} answer @param {SideName} side */
  #sentence(answer, side) {
    return html`<p class="deque-sentence ${answer[side].refused ? "refused" : ""}" role="status">
      <span class="visually-hidden">${t(`deque_page.${side}`)}:</span> ${t(answer[side].sentence)}</p>`;
  }

  /** @param {DequeView} answer */
  #deque(answer) {
    const pointing = this.#pointing(answer);
    const [sum, ...notes] = answer.arithmetic[pointing.index ?? -1] ?? [];
    const invitation = answer.size > 0 && !answer.midway ? t("deque_page.point.hint") : nothing;
    const tools = this.#sentence(answer, "deque");
    return panel(
      { title: t("deque_page.deque"), tools, picture: "deque", className: "deque-stage" },
      html`${answer.part ? html`<p class="hint" data-part>${t(answer.part)}</p>` : nothing}
      ${sized((width) => dequePicture(answer.deque_picture, pointing, width, answer.span))}
      <div class="deque-arithmetic" aria-live="polite">
        <p>${sum ? t(sum) : nothing}</p>
        <p class="hint">${sum ? notes.map((note) => t(note)).join(" ") : invitation}</p>
      </div>
      <div class="row spread">
        ${pointerControls(this.#host, answer, (index) => this.#edits.point(index))}
        <span class="hint">${layoutNote(answer.setup, answer.deque_picture.chunk_size)}</span>
      </div>`,
    );
  }

  /** @param {DequeView} answer */
  #vector(answer) {
    const pointing = this.#pointing(answer);
    const tools = this.#sentence(answer, "vector");
    return panel(
      { title: t("deque_page.vector"), tools, picture: "vector", className: "deque-stage" },
      sized((width) => vectorPicture(answer.vector_picture, pointing, width, answer.span)),
    );
  }

  /** @param {DequeView} answer */
  #stepBar({ position, last, step, change, by_move }) {
    const extra = checkbox({
      label: t("deque_page.by_move"),
      checked: this.#host.params.by === "move",
      onChange: (on) => this.#host.go(on ? { by: "move", step: change } : { by: null, step }),
    });
    const label = t(by_move ? "deque_page.moment" : "deque_page.step", { position, last });
    return this.#stepper.draw({ step: position, last, label, extra });
  }
}

/** @type {Screen} */
export default {
  title: "deque_page.title",
  catalogues: ["core", "deque", "deque_page", "deque_examples", "cpp"],
  panels: Object.fromEntries(PANELS.map((name) => [name, `deque_page.panel.${name}`])),
  open: (host) => new Explore(host),
};

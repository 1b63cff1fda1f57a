/** A judge's input and its right output, beside what the student's own program printed. */

import { html, nothing } from "lit-html";
import { PANELS } from "../../generated/constants.js";
import { InputError } from "../../python/errors.js";
import { t } from "../../ui/i18n.js";
import { only } from "../../ui/route.js";
import { adoptStyles } from "../../ui/styles.js";
import { FormatPicker, problemParams } from "./format-picker.js";
import { casesPanel } from "./judge/cases.js";
import css from "./judge/judge.css";
import { comparePanel, inputPanel, outputPanel, testsPanel } from "./judge/panels.js";
import { Solving } from "./judge/solving.js";
import { TextBox } from "./judge/text-box.js";
import { hasSettings } from "./rules-editor.js";

/** @import { JudgeResults, JudgeSource, Message } from "../../generated/api.js" */
/** @import { Params } from "../../ui/route.js" */
/** @import { Host, Screen } from "../../ui/screen.js" */

/** @typedef {{results?: JudgeResults, mistake?: Message}} Answer */

adoptStyles(css);

const SOURCES = ["boards", "numbers", "test", "seed"];

class JudgeView {
  /** Known before a long input is solved. @type {JudgeSource | undefined} */
  source;

  /** @param {Host} host */
  constructor(host) {
    this.host = host;
    this.picker = new FormatPicker(host, { page: null });
    this.solving = new Solving(host);
    this.input = new TextBox(host, "input", () => this.otherInput());
    this.output = new TextBox(host, "output", () => ({ page: null }));
  }

  /** The changes to the address that go with any new input. */
  otherInput() {
    const sources = Object.fromEntries(SOURCES.map((name) => [name, null]));
    const format = !hasSettings(this.host.params) && this.source?.format.name;
    return { ...sources, ...(format && { format, variant: null }), page: null };
  }

  /** @param {Params} params @param {AbortSignal} outdated @returns {Promise<Answer>} */
  async load(params, outdated) {
    await this.picker.load(params);
    const described = { ...problemParams(params), ...only(params, SOURCES) };
    const source = await this.host.cachedCall("board.judge.source", described);
    this.source = source;
    const text = this.input.follow(source.text);
    const output = this.output.follow("");
    if (this.input.isLost) return {};
    const request = { ...source.format.params, text, output, page: params.page };
    try {
      return { results: await this.solving.finish(request, outdated) };
    } catch (error) {
      // A message about the input belongs beside it. One about the link is the stage's to show.
      if (!(error instanceof InputError && error.explanation.key.startsWith("judge."))) throw error;
      return { mistake: error.explanation };
    }
  }

  /** @param {Answer | undefined} answer */
  draw(answer = {}) {
    const { host } = this;
    // The last input's results would mislead while a long new one is being solved.
    const shown = this.solving.progress === undefined ? answer : {};
    const drop = this.input.dropListener(host.locked);
    return html`<div class="judge stack" @dragover=${drop} @drop=${drop}>
      ${host.shows("format") ? this.picker.draw(this.source?.format, t("judge.panel.format")) : nothing}
      ${this.solving.draw()}
      <div class="judge-boxes">
        ${host.shows("input") ? inputPanel(this, shown) : nothing}
        ${host.shows("output") ? outputPanel(this, shown) : nothing}
        ${host.shows("compare") ? comparePanel(this, shown) : nothing}
      </div>
      <div class="with-side">
        ${host.shows("cases") ? casesPanel(this, shown) : nothing}
        ${host.shows("tests") ? testsPanel(this) : nothing}
      </div>
    </div>`;
  }
}

/** @typedef {JudgeView} View */

/** @type {Screen} */
export default {
  title: "judge.title",
  lead: "judge.lead",
  catalogues: ["core", "board", "judge"],
  panels: PANELS["/board/judge"],
  open: (host) => new JudgeView(host),
};

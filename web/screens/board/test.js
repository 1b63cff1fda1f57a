/** Test my program: a student's own C++ or Python, as they sent it to a judge. */

import { html, nothing } from "lit-html";
import { Cpp } from "../../cpp/cpp.js";
import { MAX_SOURCE_CHARACTERS, PANELS } from "../../generated/constants.js";
import { InputError } from "../../python/errors.js";
import { dropping, fileButton, readFile } from "../../ui/files.js";
import { t } from "../../ui/i18n.js";
import { icon } from "../../ui/icons.js";
import { panel, problem } from "../../ui/panel.js";
import { adoptStyles } from "../../ui/styles.js";
import { workspace } from "../../ui/workspace.js";
import { CodeLink } from "../exercises/code-link.js";
import { Editor } from "../exercises/editor.js";
import { FormatPicker, problemParams } from "./format-picker.js";
import { Checker } from "./test/checker.js";
import { EXAMPLES } from "./test/examples.js";
import { ProgramDraft } from "./test/program-draft.js";
import { resultView } from "./test/result.js";
import css from "./test/test.css";

/** @import { Message, FormatChoice, ProgramShape } from "../../generated/api.js" */
/** @import { Params } from "../../ui/route.js" */
/** @import { Host, Screen } from "../../ui/screen.js" */

adoptStyles(css);

const TYPING_PAUSE_MS = 300;

class TestView {
  /** @type {ProgramShape | undefined} */
  shape;
  /** What is wrong with the code as a text, or with a file. @type {Message | undefined} */
  mistake;
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  #pause;

  /** @param {Host} host */
  constructor(host) {
    this.host = host;
    this.cpp = host.services.get(Cpp);
    this.draft = new ProgramDraft(host, this.cpp.isIncluded ? EXAMPLES.cpp : EXAMPLES.python);
    this.checker = new Checker(host, this.cpp);
    this.picker = new FormatPicker(host);
    this.link = new CodeLink(host);
    const check = () => this.check();
    this.editor = new Editor({ onType: (code) => this.#type(code), onRun: check, onCheck: check });
    const drop = dropping((file) => this.#open(file));
    host.root.addEventListener("dragover", drop, { signal: host.signal });
    host.root.addEventListener("drop", drop, { signal: host.signal });
    host.signal.addEventListener("abort", () => {
      clearTimeout(this.#pause);
      this.editor.destroy();
    });
  }

  /** The parameters that say which problem the program is for. */
  get problem() {
    return problemParams(this.host.params);
  }

  /** A result is shown only while this stays the same. */
  get subject() {
    return JSON.stringify([this.draft.name, this.problem]);
  }

  /** @param {Params} params */
  async load(params) {
    await this.picker.load(params);
    const setup = await this.host.cachedCall("exercises.programs.setup", problemParams(params));
    await this.#readShape();
    return setup;
  }

  check() {
    return this.host.attempt(async () => {
      const { code } = this.draft;
      const shape = await this.#readShape();
      if (!shape) return;
      const done = this.checker.check({
        code,
        shape,
        problem: this.problem,
        subject: this.subject,
      });
      this.#showResult();
      await done;
      this.#showResult();
    });
  }

  /** On a phone the result, and the compiler's download before it, are under the editor. */
  #showResult() {
    if (this.host.embedded) return;
    const result = this.host.root.querySelector("[data-panel=result]");
    requestAnimationFrame(() => result?.scrollIntoView({ block: "nearest" }));
  }

  /** @param {FormatChoice | undefined} setup */
  draw(setup) {
    const { host } = this;
    const result = panel(
      { name: "result", title: t("test.panel.result") },
      setup ? resultView(this, setup) : nothing,
    );
    return workspace(host, {
      className: "test",
      tools: host.shows("format") ? this.picker.draw(setup, t("test.panel.format")) : nothing,
      panes: [
        host.shows("code") ? this.#codePanel() : nothing,
        host.shows("result") ? result : nothing,
      ],
      dock: nothing,
    });
  }

  drawn() {
    const { code, name } = this.draft;
    const { outcome, busy } = this.checker;
    const isCurrent = !busy && outcome?.code === code && outcome.subject === this.subject;
    const report = isCurrent ? outcome.report : undefined;
    const accident = [report?.accident, ...(report?.findings ?? [])].find((each) => each?.line);
    const language = this.shape?.language;
    this.editor.show({ name, code, accident: accident ?? null, tabIndents: false, language });
  }

  /** @param {string} code */
  #type(code) {
    this.draft.type(code);
    clearTimeout(this.#pause);
    this.#pause = setTimeout(() => this.host.attempt(() => this.#readShape()), TYPING_PAUSE_MS);
  }

  async #readShape() {
    const { host } = this;
    clearTimeout(this.#pause);
    try {
      const request = { ...this.problem, code: this.draft.code };
      this.shape = await host.cachedCall("exercises.programs.shape", request);
      this.mistake = undefined;
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      this.mistake = error.explanation;
      return undefined;
    }
    const { format, language } = this.shape;
    if (format && Object.keys(this.problem).length === 0) host.go({ format }, { replace: true });
    if (language === "python") this.checker.warmUp();
    return this.shape;
  }

  /** @param {File} file */
  #open(file) {
    return this.host.attempt(async () => {
      try {
        // UTF-32 has four bytes to a character.
        const bytes = await readFile(file, 4 * MAX_SOURCE_CHARACTERS);
        const code = await this.host.call("exercises.programs.read", { file: bytes });
        if (code !== this.draft.code) this.draft.offerBack("exercises.link.replaced");
        this.editor.type(code);
      } catch (error) {
        if (!(error instanceof InputError)) throw error;
        this.mistake = error.explanation;
      }
    });
  }

  #codePanel() {
    const { checker, draft, shape } = this;
    const isBusy = Boolean(checker.busy);
    const language =
      shape &&
      html`<span class="badge" data-code-language=${shape.language}>${shape.language === "cpp" ? "C++" : "Python"}</span>`;
    // Not `disabled`, which would take the keyboard's focus away in mid-run.
    const tools = html`${language}
      <button aria-disabled=${!isBusy} @click=${() => checker.stop()}>${t("exercises.stop")}</button>
      <button class="primary" aria-disabled=${isBusy} @click=${() => this.check()}>${icon("check")} ${t("exercises.check")}</button>`;
    /** @param {keyof typeof EXAMPLES} name */
    const example = (name) =>
      html`<button class="quiet small" @click=${() => draft.showExample(EXAMPLES[name])}>${t(`test.example.${name}`)}</button>`;
    return panel(
      { name: "code", title: t("test.panel.code"), tools, className: "test-code" },
      html`${draft.notices()} ${problem(this.mistake)} ${this.editor.element}
        <div class="row test-tools">
          ${fileButton({ label: t("test.open"), onFile: (file) => this.#open(file), className: "quiet small" })}
          <button class="quiet small" @click=${() => this.editor.command("undo")}>${t("exercises.editor.undo")}</button>
          ${this.host.locked ? nothing : [example("cpp"), example("python")]}
          ${this.link.draw(draft.code, this.problem)}
        </div>`,
    );
  }
}

/** @typedef {TestView} View */

/** @type {Screen} */
export default {
  title: "test.title",
  lead: "test.lead",
  catalogues: ["core", "board", "judge", "grader", "exercises", "course", "cpp", "test"],
  panels: PANELS["/board/test"],
  open: (host) => new TestView(host),
};

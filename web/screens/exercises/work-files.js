/** Downloading the student's work, and loading it again. */

import { html, nothing } from "lit-html";
import { InputError } from "../../python/errors.js";
import { download, fileButton, readFile } from "../../ui/files.js";
import { language, t } from "../../ui/i18n.js";
import { icon } from "../../ui/icons.js";
import { panel, problem } from "../../ui/panel.js";
import { saveCode, savedCode, savedSlugs, workFile } from "./saved.js";

/** @import { LoadedCode, LoadedWork, Message } from "../../generated/api.js" */
/** @import { Host } from "../../ui/screen.js" */
/** @import { Progress } from "../../ui/progress.js" */

const MAX_FILE_BYTES = 4_000_000;

/** @param {LoadedCode[]} found */
const titlesOf = (found) => found.map(({ title }) => title);

/** @param {Progress} progress */
export function downloadButton(progress) {
  const save = () => download("bothends-work.json", workFile(progress), "application/json");
  return html`<button ?disabled=${savedSlugs(progress).length === 0} @click=${save}>
    ${icon("download")} ${t("exercises.files.download")}
  </button>`;
}

export class WorkFiles {
  #host;
  #slug;
  /** Code from a file that waits for leave to replace what is saved. @type {LoadedCode[]} */
  #conflicts = [];
  /** @type {Message[]} */
  #news = [];
  /** @type {Message | undefined} */
  #problem;

  /** @param {Host} host @param {string} [slug] The exercise that a Python file is for. */
  constructor(host, slug) {
    this.#host = host;
    this.#slug = slug;
  }

  /** @param {unknown} [more] Further buttons. */
  draw(more = nothing) {
    const onFile = (/** @type {File} */ file) => this.#host.attempt(() => this.#load(file));
    return panel(
      { title: t("exercises.files"), className: "exercise-files" },
      html`<div class="row">
          ${downloadButton(this.#host.progress)}
          ${fileButton({ label: t("exercises.files.load"), onFile, accept: ".json,.py,.cpp,.cc,.cxx,.txt" })}
          ${more}
        </div>
        ${problem(this.#problem)}
        <div class="stack tight" role="status">
          ${this.#news.map((message) => html`<p class="notice">${t(message)}</p>`)}
          ${this.#conflicts.length > 0 ? this.#question() : nothing}
        </div>
        <p class="hint">${t("exercises.files.about")}</p>`,
    );
  }

  #question() {
    const titles = titlesOf(this.#conflicts);
    /** @param {boolean} replace */
    const answer = (replace) => {
      this.#news = [replace ? this.#save(this.#conflicts) : { key: "exercises.files.kept" }];
      this.#conflicts = [];
      this.#host.redraw();
    };
    return html`<div class="notice current">
      <p>${t("exercises.files.conflict", { titles })}</p>
      <div class="row">
        <button class="small" @click=${() => answer(false)}>${t("exercises.files.keep")}</button>
        <button class="small" @click=${() => answer(true)}>${t("exercises.files.replace")}</button>
      </div>
    </div>`;
  }

  /** @param {File} file */
  async #load(file) {
    this.#problem = undefined;
    this.#news = [];
    this.#conflicts = [];
    try {
      const content = await readFile(file, MAX_FILE_BYTES);
      const params = { file: content, name: file.name, slug: this.#slug, lang: language() };
      this.#take(await this.#host.call("exercises.work.read", params));
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      this.#problem = error.explanation;
    }
  }

  /** @param {LoadedWork} contents */
  #take({ found, skipped }) {
    const fresh = found.filter(({ slug }) => savedCode(this.#host.progress, slug) === null);
    this.#conflicts = found.filter(
      ({ slug, code }) => ![null, code].includes(savedCode(this.#host.progress, slug)),
    );
    if (fresh.length > 0) this.#news.push(this.#save(fresh));
    else if (found.length > 0 && this.#conflicts.length === 0) {
      this.#news.push({ key: "exercises.files.same", values: { titles: titlesOf(found) } });
    }
    if (skipped.length > 0) {
      this.#news.push({ key: "exercises.files.skipped", values: { names: skipped.slice(0, 20) } });
    }
  }

  /** Scores in a file are left out: they are earned again by Check. @param {LoadedCode[]} found */
  #save(found) {
    for (const { slug, code } of found) saveCode(this.#host.progress, slug, code);
    return { key: "exercises.files.loaded", values: { titles: titlesOf(found) } };
  }
}

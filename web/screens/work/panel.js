/** "Your work": the student's name, and downloading and loading the work file. */

import { html, nothing } from "lit-html";
import { live } from "lit-html/directives/live.js";
import { MAX_NAME_LENGTH } from "../../generated/constants.js";
import { InputError } from "../../python/errors.js";
import { download, fileButton, readFile } from "../../ui/files.js";
import { language, t } from "../../ui/i18n.js";
import { icon } from "../../ui/icons.js";
import { panel, problem } from "../../ui/panel.js";
import { STUDENT, studentName } from "../../ui/student.js";
import { adoptStyles } from "../../ui/styles.js";
import { fileName, hasWork, workFile } from "./file.js";
import { Loading } from "./loading.js";
import css from "./work.css";

/** @import { Message } from "../../generated/api.js" */
/** @import { Host } from "../../ui/screen.js" */
/** @import { Progress } from "../../ui/progress.js" */

adoptStyles(css);

const MAX_FILE_BYTES = 4_000_000;

/** @param {Progress} progress */
export function downloadButton(progress) {
  const save = () => download(fileName(progress), workFile(progress), "application/json");
  return html`<button ?disabled=${!hasWork(progress)} @click=${save}>
    ${icon("download")} ${t("exercises.files.download")}
  </button>`;
}

export class WorkFiles {
  #host;
  #slug;
  #loading;
  /** @type {Message | undefined} */
  #problem;

  /** @param {Host} host @param {string} [slug] The exercise that a source file is for. */
  constructor(host, slug) {
    this.#host = host;
    this.#slug = slug;
    this.#loading = new Loading(host);
  }

  /** @param {unknown} [more] Further buttons. */
  draw(more = nothing) {
    const { progress } = this.#host;
    const onFile = (/** @type {File} */ file) => this.#host.attempt(() => this.#load(file));
    /** @param {{target: HTMLInputElement}} event */
    const rename = ({ target }) => progress.record(STUDENT, { state: { name: target.value } });
    return panel(
      { title: t("exercises.files"), name: "files", className: "exercise-files" },
      html`<label class="field work-name"><span>${t("exercises.files.name")}</span>
          <input autocomplete="name" maxlength=${MAX_NAME_LENGTH} .value=${live(studentName(progress))} @input=${rename}>
        </label>
        <div class="row">
          ${downloadButton(progress)}
          ${fileButton({ label: t("exercises.files.load"), onFile, accept: ".json,.py,.cpp,.cc,.cxx,.txt" })}
          ${more}
        </div>
        ${problem(this.#problem)}
        <div class="stack tight" role="status">${this.#loading.draw()}</div>
        <p class="hint">${t("exercises.files.about")}</p>`,
    );
  }

  /** @param {File} file */
  async #load(file) {
    this.#problem = undefined;
    try {
      const content = await readFile(file, MAX_FILE_BYTES);
      const params = { file: content, name: file.name, slug: this.#slug, lang: language() };
      this.#loading.offer(await this.#host.call("lessons.work.read", params));
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      this.#problem = error.explanation;
    }
  }
}

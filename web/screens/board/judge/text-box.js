import { html, nothing } from "lit-html";
import { live } from "lit-html/directives/live.js";
import { InputError } from "../../../python/errors.js";
import { dropping, fileButton, readFile } from "../../../ui/files.js";
import { t } from "../../../ui/i18n.js";
import { problem } from "../../../ui/panel.js";

/** @import { Message } from "../../../generated/api.js" */
/** @import { Changes } from "../../../ui/route.js" */
/** @import { Host } from "../../../ui/screen.js" */

const TYPING_MS = 300;
const LARGEST_FILE = 16_000_000;
const LONGEST_IN_A_LINK = 70_000; // CSES's largest input fits.
const LONGEST_FILE_SHOWN = 400_000; // A text area takes seconds to lay out megabytes.
const PREVIEW = 5000;

/** A text that is typed, pasted or dropped. It lives in the address where it fits, or else as a draft. */
export class TextBox {
  /** @type {Host} */
  #host;
  #name;
  #keptName;
  #alsoChange;
  #text = "";
  /** Set while the address lags behind the typing. @type {number | undefined} */
  #timer;
  /** @type {Message | undefined} */
  #fileProblem;

  /** @param {Host} host @param {string} name Its parameter. @param {() => Changes} alsoChange */
  constructor(host, name, alsoChange) {
    this.#host = host;
    this.#name = name;
    this.#keptName = `${name}-kept`;
    this.#alsoChange = alsoChange;
    this.follow("");
    host.signal.addEventListener("abort", () => clearTimeout(this.#timer));
    const unsent = host.drafts.get(`${name} unsent`);
    if (unsent?.over === this.#inAddress) this.#hold(unsent.text, 0);
  }

  get text() {
    return this.#text;
  }

  /** Whether it holds a text that someone put there. */
  get isOwn() {
    return Boolean(this.#host.params[this.#name] || this.#kept());
  }

  /** Whether the address stands for a text that this page doesn't have. */
  get isLost() {
    return this.#keptName in this.#host.params && !this.#kept();
  }

  /** The changes to the address that forget this text. */
  get cleared() {
    return { [this.#name]: null, [this.#keptName]: null };
  }

  /** Takes the text from the address. @param {string} otherwise @returns {string} */
  follow(otherwise) {
    const text =
      this.#host.params[this.#name] ?? this.#kept()?.text ?? (this.isLost ? "" : otherwise);
    if (this.#timer === undefined) this.#text = text;
    return text;
  }

  /** @param {number} line Counted from 1. */
  select(line) {
    const area = this.#host.root.querySelector(`textarea[name=${this.#name}]`);
    if (!(area instanceof HTMLTextAreaElement)) return;
    const lines = area.value.split("\n");
    const start = lines.slice(0, line - 1).reduce((sum, text) => sum + text.length + 1, 0);
    area.focus({ preventScroll: true });
    area.setSelectionRange(start, start + (lines[line - 1]?.length ?? 0));
    area.scrollTop = ((line - 2) / lines.length) * area.scrollHeight;
  }

  /** @param {boolean} locked Swallows the file, which the browser would open in our place. */
  dropListener(locked) {
    return dropping((file) => locked || this.#open(file));
  }

  /** @param {string} label */
  fileButton(label) {
    return fileButton({ label, onFile: (file) => this.#open(file), className: "quiet small" });
  }

  /** @param {{label: string, placeholder: string, locked?: boolean, invalid?: boolean}} options */
  draw({ label, placeholder, locked = false, invalid = false }) {
    const cut = Boolean(this.#kept()?.fromFile) && this.#text.length > LONGEST_FILE_SHOWN;
    const drop = this.dropListener(locked);
    const clear = () => this.#commit("");
    const keptNote = this.#kept() ? "judge.box.kept" : "judge.box.lost";
    return html`<textarea class="mono" name=${this.#name} aria-label=${label} wrap="off"
        placeholder=${placeholder} spellcheck="false" autocomplete="off" autocapitalize="off"
        aria-invalid=${invalid ? "true" : nothing} ?readonly=${locked || cut}
        .value=${live(cut ? this.#text.slice(0, PREVIEW) : this.#text)}
        @input=${this.#typed} @blur=${this.#flush} @dragover=${drop} @drop=${drop}></textarea>
      ${problem(this.#fileProblem)}
      ${
        cut
          ? html`<p class="hint">${t("judge.box.cut")}
              <button class="small" @click=${clear}>${t("judge.box.clear")}</button></p>`
          : nothing
      }
      ${this.#keptName in this.#host.params ? html`<p class=${this.isLost ? "notice current" : "hint"}>${t(keptNote)}</p>` : nothing}`;
  }

  get #inAddress() {
    const { params } = this.#host;
    return params[this.#name] ?? params[this.#keptName] ?? null;
  }

  #kept() {
    /** @type {{key: string, text: string, fromFile: boolean} | undefined} */
    const entry = this.#host.drafts.get(this.#name);
    return entry?.key === this.#host.params[this.#keptName] ? entry : undefined;
  }

  /** @param {InputEvent} event */
  #typed = ({ target, inputType }) => {
    const text = /** @type {HTMLTextAreaElement} */ (target).value;
    // The browser's Reload takes the address before the page hears of it.
    this.#host.drafts.set(`${this.#name} unsent`, { text, over: this.#inAddress });
    this.#hold(text, inputType === "insertFromPaste" ? 0 : TYPING_MS);
  };

  /** @param {string} text @param {number} delay Until it goes into the address. */
  #hold(text, delay) {
    this.#text = text;
    clearTimeout(this.#timer);
    this.#timer = setTimeout(this.#flush, delay);
  }

  #flush = () => {
    if (this.#timer !== undefined) this.#commit(this.#text);
  };

  /** @param {File} file */
  #open(file) {
    return this.#host.attempt(async () => {
      try {
        const bytes = await readFile(file, LARGEST_FILE);
        const text = await this.#host.call("board.judge.read_file", { file: bytes });
        if (this.isOwn) this.#host.offerBack("judge.box.replaced", { drafts: [this.#name] });
        this.#commit(text, true);
      } catch (error) {
        if (!(error instanceof InputError)) throw error;
        this.#fileProblem = error.explanation;
      }
    });
  }

  /** @param {string} text */
  #commit(text, fromFile = false) {
    clearTimeout(this.#timer);
    this.#host.drafts.set(`${this.#name} unsent`, undefined);
    this.#timer = this.#fileProblem = undefined;
    this.#text = text;
    /** @type {Changes} */
    let change = { [this.#name]: text };
    if (text.length > LONGEST_IN_A_LINK) {
      const key = Date.now().toString(36);
      this.#host.drafts.set(this.#name, { key, text, fromFile });
      change = { [this.#keptName]: key };
    }
    // Going on typing leaves one entry for the Back button, not one for each pause.
    const replace =
      !fromFile && Object.keys(this.cleared).some((name) => name in this.#host.params);
    this.#host.go({ ...this.#alsoChange(), ...this.cleared, ...change }, { replace });
  }
}

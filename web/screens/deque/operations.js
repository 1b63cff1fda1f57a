/** The buttons and keys that run an operation on the moment that is shown. */

import { html, nothing } from "lit-html";
import { DEQUE_ADDS } from "../../generated/constants.js";
import { InputError } from "../../python/errors.js";
import { t } from "../../ui/i18n.js";

/** @import { Message } from "../../python/types.js" */
/** @import { Host } from "../../ui/screen.js" */
/** @import { DequeView } from "../../generated/api.js" */

/** Each operation's key. A capital is with Shift. */
const KEYS = {
  push_front: "f",
  pop_front: "F",
  insert: "i",
  erase: "e",
  pop_back: "B",
  push_back: "b",
  clear: "C",
};

export class Operations {
  /** Why the last press did nothing. @type {Message | undefined} */
  problem;
  #host;
  #beforeEach;
  #value = "";

  /** @param {Host} host @param {() => void} beforeEach */
  constructor(host, beforeEach) {
    this.#host = host;
    this.#beforeEach = beforeEach;
  }

  /** @param {KeyboardEvent} event */
  press({ key, code, shiftKey }) {
    // A Korean keyboard types other letters with the same keys.
    const letter = /^[a-z]$/i.test(key) ? key : code.replace("Key", "");
    const typed = shiftKey ? letter.toUpperCase() : letter.toLowerCase();
    const [name] = Object.entries(KEYS).find(([, each]) => each === typed) ?? [];
    if (name) this.#run(name);
    return name !== undefined;
  }

  /** @param {DequeView} answer */
  draw({ size, targets, next_value }) {
    /** @param {[string, string]} entry */
    const button = ([name, key]) => {
      const shortcut = key < "a" ? `Shift+${key}` : key.toUpperCase();
      const at = name in targets ? t("deque_page.at", { index: targets[name] }) : undefined;
      return html`<button aria-disabled=${size === 0 && !DEQUE_ADDS.some((adds) => adds === name)}
        aria-keyshortcuts=${shortcut} title=${t("deque_page.key", { key: shortcut })}
        @click=${() => this.#run(name)}
        ><span translate="no">${name}</span> ${at ? html`<span class="hint">${at}</span>` : nothing}</button>`;
    };
    /** @param {Event} event */
    const type = ({ target }) => {
      this.#value = /** @type {HTMLInputElement} */ (target).value.trim();
    };
    return html`<div class="row toolbar deque-operations" role="group" aria-label=${t("deque_page.operations")}>
      ${Object.entries(KEYS).map(button)}
      <label class="field"><span>${t("deque_page.value")}</span>
        <input autocomplete="off" placeholder=${next_value} @input=${type}></label>
    </div>`;
  }

  /** Points at an index as it was typed. @param {string} index */
  point(index) {
    this.#inTurn(async () => {
      const at = await this.#host.call("deque.explore.point", { index });
      this.#host.go({ at }, { replace: true });
    });
  }

  /** @param {string} operation */
  #run(operation) {
    this.#beforeEach();
    const asked = { operation, value: this.#value || undefined };
    this.#inTurn(async () => {
      const link = await this.#host.call("deque.explore.add", { ...this.#host.params, ...asked });
      if (link) this.#host.go(link);
    });
  }

  /** A change that Python refuses never reaches the address. @param {() => Promise<void>} change */
  #inTurn(change) {
    this.#host.enqueue(async () => {
      try {
        this.problem = undefined;
        await change();
      } catch (error) {
        if (!(error instanceof InputError)) throw error;
        this.problem = error.explanation;
      }
    });
  }
}

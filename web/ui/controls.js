/** Real inputs, dressed alike on every screen. */

import { html } from "lit-html";
import { live } from "lit-html/directives/live.js";

/**
 * @typedef {object} Choice
 * @property {string} label
 * @property {string} value
 * @property {{value: string, label: unknown}[]} options
 * @property {(value: string) => unknown} onChange
 * @property {boolean} [disabled]
 */

/** One of a few options, all in view. @param {Choice} choice */
export function segmented({ label, value, options, onChange, disabled = false }) {
  // The form scopes the radio buttons' name, so that two groups never share one.
  return html`<form><div class="segmented" role="radiogroup" aria-label=${label}>
    ${options.map(
      (option) => html`<label>
        <input type="radio" name="choice" .checked=${live(option.value === value)}
          ?disabled=${disabled} @change=${() => onChange(option.value)}>${option.label}
      </label>`,
    )}
  </div></form>`;
}

/** One of many options, in a menu. @param {Choice & {hideLabel?: boolean}} choice */
export function select({ label, value, options, onChange, disabled = false, hideLabel = false }) {
  /** @param {Event} event */
  const change = ({ target }) => onChange(/** @type {HTMLSelectElement} */ (target).value);
  return html`<label class="field">
    <span class=${hideLabel ? "visually-hidden" : ""}>${label}</span>
    <select ?disabled=${disabled} @change=${change}>
      ${options.map(
        (option) => html`<option value=${option.value} .selected=${live(option.value === value)}
          >${option.label}</option>`,
      )}
    </select>
  </label>`;
}

/** @param {{label: unknown, checked: boolean, onChange: (on: boolean) => unknown, disabled?: boolean}} box */
export function checkbox({ label, checked, onChange, disabled = false }) {
  /** @param {Event} event */
  const change = ({ target }) => onChange(/** @type {HTMLInputElement} */ (target).checked);
  return html`<label class="checkbox">
    <input type="checkbox" .checked=${live(checked)} ?disabled=${disabled} @change=${change}>
    <span>${label}</span>
  </label>`;
}

/**
 * A box for a whole number. It hands over the text as typed, for Python to check and explain.
 * @param {{label: string, value: string | number, onChange: (text: string) => unknown, disabled?: boolean}} field
 */
export function numberField({ label, value, onChange, disabled = false }) {
  /** @param {Event} event */
  const change = ({ target }) => onChange(/** @type {HTMLInputElement} */ (target).value);
  return html`<label class="field"><span>${label}</span>
    <input inputmode="numeric" autocomplete="off" .value=${String(value)} ?disabled=${disabled}
      @change=${change}>
  </label>`;
}

import { html, nothing } from "lit-html";
import { InputError, StartError, WorkerLost } from "../python/errors.js";
import { t } from "../ui/i18n.js";

/**
 * Says why a screen can't go on, and offers a way that it can.
 * @param {unknown} error
 * @param {{retry: () => void, afresh?: string}} ways `afresh` links to the screen with no input.
 */
export function failureNotice(error, { retry, afresh }) {
  const known = [InputError, StartError, WorkerLost].some((kind) => error instanceof kind);
  const { explanation, detail } = known
    ? /** @type {InputError} */ (error)
    : { explanation: { key: "shell.failure.unexpected" }, detail: String(error) };
  return html`<div class="notice bad" role="alert" data-failure>
    <p>${t(explanation)}</p>
    <div class="row">
      ${error instanceof InputError ? nothing : html`<button class="primary" @click=${retry}>${t("shell.retry")}</button>`}
      ${afresh && !(error instanceof StartError) ? html`<a class="button" href=${afresh}>${t("shell.afresh")}</a>` : nothing}
    </div>
    ${detail ? html`<details><summary>${t("shell.details")}</summary><pre lang="en">${detail}</pre></details>` : nothing}
  </div>`;
}

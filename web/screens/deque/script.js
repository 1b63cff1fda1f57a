/** The script: its lines, with the running one marked, and a box to type one in. */

import { html, noChange, nothing } from "lit-html";
import { live } from "lit-html/directives/live.js";
import { segmented, select } from "../../ui/controls.js";
import { t } from "../../ui/i18n.js";
import { panel, scroller } from "../../ui/panel.js";

/** @import { Host } from "../../ui/screen.js" */
/** @import { Stepper } from "../../ui/stepper.js" */
/** @import { Edits } from "./edits.js" */
/** @import { DequeView, ScriptLine } from "../../generated/api.js" */

/** @param {DequeView} answer @param {Edits} edits */
function containerChoice({ containers, container }, edits) {
  if (containers.length < 2) return nothing;
  return (containers.join("").length > 24 ? select : segmented)({
    label: t("deque_page.container"),
    value: container,
    options: containers.map((name) => ({ value: name, label: name })),
    onChange: (name) => edits.choose(name),
  });
}

/** @param {Host} host @param {DequeView} answer @param {Stepper} stepper @param {Edits} edits */
export function scriptPanel(host, answer, stepper, edits) {
  /** @param {SubmitEvent} event */
  const submit = (event) => {
    event.preventDefault();
    edits.run(String(new FormData(/** @type {HTMLFormElement} */ (event.target)).get("script")));
  };
  /** @param {KeyboardEvent} event */
  const submitByKey = ({ key, ctrlKey, metaKey, target }) => {
    const box = /** @type {HTMLTextAreaElement} */ (target);
    if (key === "Enter" && (ctrlKey || metaKey)) box.form?.requestSubmit();
  };
  /** @param {Event} event */
  const type = ({ target }) => {
    const { value } = /** @type {HTMLTextAreaElement} */ (target);
    edits.typed = value;
  };
  // While Python works on a script that was just run, the answer still has the one before.
  const text = edits.typed ?? (host.pending ? noChange : live(answer.script));
  /** @param {ScriptLine} line */
  const listed = ({ number, text, current, position }) => html`<button tabindex="-1"
    class=${number === answer.fault_line ? "faulty" : ""} aria-current=${current ? "step" : nothing}
    ?disabled=${position === null} @click=${() => stepper.go(position ?? 0)}
    ><span class="muted">${number}</span> ${text}</button>`;
  const title = t("deque_page.panel.script");
  const restart = html`<button class="quiet small" @click=${() => edits.replace({ script: "" })}>${t("deque_page.script.new")}</button>`;
  const editor = html`<details ?open=${edits.typed !== undefined || noChange}>
    <summary>${t("deque_page.script.edit")}</summary>
    <form class="stack tight" @submit=${submit}>
      <textarea name="script" class="mono" rows="7" aria-label=${title} spellcheck="false"
        autocapitalize="off" aria-invalid=${answer.fault !== null} .value=${text}
        @input=${type} @keydown=${submitByKey}></textarea>
      ${answer.fault ? html`<p class="notice bad">${t(answer.fault)}</p>` : nothing}
      <p class="hint">${t("deque_page.script.help")}</p>
      <div><button class="primary">${t("deque_page.script.run")}</button></div>
    </form>
  </details>`;
  return panel(
    { title, tools: host.locked ? nothing : restart },
    html`${containerChoice(answer, edits)}${
      answer.listing.length > 0
        ? scroller(title, answer.listing.map(listed), "deque-listing mono")
        : html`<p class="hint">${t("deque_page.script.empty")}</p>`
    }
    ${host.locked ? nothing : editor}`,
  );
}

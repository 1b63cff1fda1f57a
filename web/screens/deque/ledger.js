/** The counters, and the log of calls to the allocator. */

import { html, nothing } from "lit-html";
import { DEQUE_SIDES as SIDES } from "../../generated/constants.js";
import { grouped } from "../../ui/format.js";
import { t } from "../../ui/i18n.js";
import { panel, scroller } from "../../ui/panel.js";

/** @import { DequeView, LoggedCall } from "../../generated/api.js" */
/** @import { SideName } from "./cells.js" */

const COUNTERS = ["moves", "allocations", "frees", "bytes_held", "bytes_wasted"];

/** @param {DequeView} answer */
export function countersPanel(answer) {
  return panel(
    { name: "counters", title: t("deque_page.panel.counters") },
    html`<table class="data">
      <thead><tr><td></td>${SIDES.map((side) => html`<th scope="col" class="number">${t(`deque_page.${side}`)}</th>`)}</tr></thead>
      <tbody>${COUNTERS.map(
        (
          name,
        ) => html`<tr data-counter=${name}><th scope="row">${t(`deque_page.counter.${name}`)}</th>
          ${SIDES.map((side) => html`<td class="number">${grouped(answer[side].counters[name])}</td>`)}</tr>`,
      )}</tbody>
    </table>`,
  );
}

/** @param {LoggedCall} call @param {SideName} side @param {number} step */
function entry({ action, kind, nbytes: bytes, reused, operation, step: at }, side, step) {
  const block = { key: `deque.kind.${side === "vector" ? "buffer" : kind}`, values: {} };
  const what =
    action === "refuse"
      ? t("deque_page.log.refused")
      : t(`deque.call.${action}`, { kind: block, bytes });
  return html`<li class=${at === step ? "current" : ""}>
    <span>${what} ${reused ? html`<span class="badge good">${t("deque_page.log.reused")}</span>` : nothing}</span>
    <span class="hint">${at === 0 ? t("deque_page.log.new") : operation}</span>
  </li>`;
}

/** @param {DequeView} answer */
export function logPanel(answer) {
  const title = t("deque_page.panel.log");
  /** @param {SideName} side */
  const column = (side) => html`<div>
    <h3>${t(`deque_page.${side}`)}</h3>
    ${answer[side].log.length > 0 ? nothing : html`<p class="hint">${t("deque_page.log.none")}</p>`}
    <ul>${answer[side].log.map((call) => entry(call, side, answer.step))}</ul>
  </div>`;
  return panel({ name: "log", title }, scroller(title, SIDES.map(column), "deque-log"));
}

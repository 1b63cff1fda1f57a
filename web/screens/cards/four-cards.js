/** Four cards set by hand, and the 15 ways in which four cards can be alike. */

import { html } from "lit-html";
import { select } from "../../ui/controls.js";
import { t } from "../../ui/i18n.js";
import { panel } from "../../ui/panel.js";
import { miniCard, RANKS, rankOf } from "./faces.js";
import { KINDS } from "./round.js";
import { RULES } from "./settings.js";
import { numbered, playerName, SEATS } from "./table.js";

/** @import { Message } from "../../python/types.js" */
/** @import { Middle, Setup } from "./types.js" */

/**
 * @typedef {Middle & {setup: Setup, row: number, underEach: Record<string, Message>}} FourCards
 * @typedef {{kind: string, cards: string[], thirds: Record<string, number[]>}} Pattern
 *   `thirds` has each seat's chance of losing its card.
 * @typedef {{rows: Pattern[], lostToThreeAlike: Record<string, number[]>}} Patterns
 */

const CERTAIN = 3;

/** The value of `cards=` for these cards. @param {string[]} codes */
export function cardsParam(codes) {
  return codes.map(rankOf).join(".");
}

/** @param {FourCards} four @returns {import("./table.js").Table} */
export function fourCardsTable({ shown, leaving }) {
  return {
    seats: shown.map((code, seat) => ({
      name: playerName(seat),
      cards: [{ key: `seat-${seat}`, code, shown: true, leaving: leaving.includes(seat) }],
    })),
  };
}

/** @param {FourCards} four @param {(cards: string) => void} choose */
export function rankControls({ shown }, choose) {
  const ranks = shown.map(rankOf);
  return html`<div class="row four-cards">${SEATS.map((seat) =>
    select({
      label: playerName(seat),
      value: ranks[seat],
      options: RANKS.map((rank) => ({ value: rank, label: rank })),
      onChange: (rank) => choose(ranks.map((old, at) => (at === seat ? rank : old)).join(".")),
    }),
  )}</div>`;
}

/** @param {FourCards} four */
export function underEachPanel({ underEach }) {
  return panel(
    { title: t("table.under_each") },
    html`<dl class="under-each">${RULES.map(
      (name) => html`<div><dt>${t(`cards.rules.${name}`)}</dt><dd>${t(underEach[name])}</dd></div>`,
    )}</dl>`,
  );
}

/** @param {Patterns} patterns @param {Setup} setup @param {number | undefined} current @param {(cards: string) => void} choose */
export function patternsPanel({ rows, lostToThreeAlike }, setup, current, choose) {
  const rules = RULES[setup.topCard ? 1 : 0];
  /** @param {Pattern} row */
  const tile = (row) => {
    const thirds = row.thirds[rules];
    const seats = SEATS.filter((seat) => thirds[seat] > 0);
    const marks = thirds.map((chance) => (chance === CERTAIN ? "marked" : chance ? "perhaps" : ""));
    return html`<button class="pattern" aria-pressed=${rows.indexOf(row) === current}
      @click=${() => choose(cardsParam(row.cards))}>
      <span class="mini-cards">${row.cards.map((code, seat) => miniCard(code, marks[seat]))}</span>
      ${t(`table.patterns.leave.${seats.length}`, { players: numbered(seats) })}
    </button>`;
  };
  const groups = KINDS.map((kind) => {
    const alike = rows.filter((row) => row.kind === kind);
    return html`<div>
      <h3>${t("table.patterns.group", { kind: t(`table.kind.${kind}`), count: alike.length })}</h3>
      <div class="row">${alike.map(tile)}</div>
    </div>`;
  });
  return panel(
    { title: t("table.patterns") },
    html`<p class="hint">${t("table.patterns.intro", { rules: t(`cards.rules.${rules}`) })}</p>
      <div class="with-side"><div class="pattern-groups">${groups}</div>${threeAlike(lostToThreeAlike, rules)}</div>`,
  );
}

/** @param {Patterns["lostToThreeAlike"]} lostToThreeAlike @param {string} rules */
function threeAlike(lostToThreeAlike, rules) {
  return html`<div class="three-alike stack tight">
    <h3>${t("table.three")}</h3>
    <p>${t("table.three.why")}</p>
    <table class="data">
      <caption class="hint">${t("table.three.lost")}</caption>
      <thead><tr><th scope="col">${t("table.three.player")}</th>
        ${SEATS.map((seat) => html`<th scope="col" class="number">${seat + 1}</th>`)}</tr></thead>
      <tbody>${Object.entries(lostToThreeAlike).map(
        ([name, lost]) => html`<tr class=${name === rules ? "current" : ""}>
          <th scope="row">${t(`cards.rules.${name}`)}</th>
          ${lost.map((count) => html`<td class="number">${count}</td>`)}</tr>`,
      )}</tbody>
    </table>
  </div>`;
}

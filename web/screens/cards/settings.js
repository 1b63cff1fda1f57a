/** The controls that choose the rules and the deal, and the link parameters that they set. */

import { html } from "lit-html";
import { checkbox, numberField, segmented, select } from "../../ui/controls.js";
import { t } from "../../ui/i18n.js";
import { newSeed } from "../../ui/route.js";
import { adoptStyles } from "../../ui/styles.js";
import { RANKS } from "./faces.js";
import css from "./settings.css";

/** @import { Changes } from "../../ui/route.js" */
/** @import { Setup } from "./types.js" */

adoptStyles(css);

export const RULES = ["random-draw", "top-card", "as-coded"];
export const STRATEGIES = ["random", "counting", "likeliest"];
export const SETUP_PARAMS = ["rules", "missing-return", "shared-seed", "seats", "ranks", "seed"];

/** The shortest parameters that give these rules and strategies. @param {Setup} setup @returns {Changes} */
export function rulesParams({ topCard, missingReturn, sharedSeed, seats }) {
  const both = topCard && missingReturn && sharedSeed;
  return {
    rules: topCard ? RULES[both ? 2 : 1] : RULES[0],
    "missing-return": topCard && !both && missingReturn,
    "shared-seed": topCard && !both && sharedSeed,
    seats: !topCard && seats.some((name) => name !== STRATEGIES[0]) && seats.join(","),
  };
}

/** The parameters of one game. @param {Setup} setup @param {number} seed @returns {Changes} */
export function dealParams(setup, seed) {
  return { ...rulesParams(setup), ranks: setup.ranks < RANKS.length && setup.ranks, seed };
}

/** Such as "Top card + Shared seed". @param {Setup} setup */
export function rulesName({ rules, missingReturn, sharedSeed }) {
  const name = t(`cards.rules.${rules}`);
  if (missingReturn === sharedSeed) return name;
  const slip = t(`cards.slip.${missingReturn ? "missing-return" : "shared-seed"}`);
  return t("cards.rules.with_slip", { rules: name, slip });
}

/** @param {Setup} setup @param {(changes: Changes) => void} change @param {string} [label] */
export function rulesControl(setup, change, label = t("table.rules")) {
  return segmented({
    label,
    value: setup.rules,
    options: RULES.map((value) => ({ value, label: t(`cards.rules.${value}`) })),
    onChange: (rules) =>
      change({ rules, "missing-return": null, "shared-seed": null, seats: null }),
  });
}

/** Switching a slip on brings the top-card rules with it. @param {Setup} setup @param {(changes: Changes) => void} change */
export function slipControls(setup, change) {
  /** @param {string} slip @param {"missingReturn" | "sharedSeed"} field */
  const control = (slip, field) =>
    checkbox({
      label: html`${t(`cards.slip.${slip}`)} <span class="hint">${t(`table.slip.${slip}`)}</span>`,
      checked: setup[field],
      onChange: (on) => change(rulesParams({ ...setup, topCard: true, [field]: on })),
    });
  return html`${control("missing-return", "missingReturn")} ${control("shared-seed", "sharedSeed")}`;
}

/** @param {number} ranks @param {(changes: Changes) => void} change */
export function ranksControl(ranks, change) {
  return select({
    label: t("table.ranks"),
    value: String(ranks),
    options: RANKS.map((_, index) => ({ value: String(index + 1), label: index + 1 })),
    onChange: (value) => change({ ranks: value }),
  });
}

/** @param {string} label @param {string} value @param {(value: string) => void} onChange */
export function strategyControl(label, value, onChange) {
  const options = STRATEGIES.map((name) => ({ value: name, label: t(`table.strategy.${name}`) }));
  return select({ label, value, options, onChange });
}

/** @param {string | number} seed As typed, so that a mistake stays in the box. @param {(changes: Changes) => void} change */
export function dealControls(seed, change) {
  return html`<div class="row deal-controls">
    ${numberField({ label: t("table.deal"), value: seed, onChange: (text) => change({ seed: text }) })}
    <button @click=${() => change({ seed: newSeed() })}>${t("table.new_deal")}</button>
  </div>`;
}

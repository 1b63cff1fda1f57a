import { CARD_OUTCOMES, CARD_SEATS } from "../../generated/constants.js";
import { barChart } from "../../ui/charts/bars.js";
import { percent } from "../../ui/format.js";
import { t } from "../../ui/i18n.js";

/** @import { Colour } from "../../ui/charts/frame.js" */
/** @import { ExactChances, Share } from "../../generated/api.js" */

const NO_GAMES_YET = CARD_OUTCOMES.filter((outcome) => outcome !== "unfinished").map((outcome) => ({
  outcome,
  count: 0,
  share: 0,
  low: 0,
  high: 0,
  example: null,
}));

/** A tally has the four seats' wins first, and they keep their players' colours. @param {number} index */
export function colourOf(index) {
  return /** @type {Colour} */ (index < CARD_SEATS.length ? String(index + 1) : "neutral");
}

/**
 * How often each ending came up, with its 95% interval.
 * @param {{title: string, shares?: Share[], max?: number, exact?: ExactChances, watch?: (seed: number) => void}} chart
 */
export function outcomeBars({ title, shares = NO_GAMES_YET, max, exact, watch }) {
  const played = shares !== NO_GAMES_YET;
  return barChart({
    title,
    max,
    tracks: true,
    format: (share) => (played ? percent(share, exact ? 2 : 1) : "?"),
    columns: {
      label: t("table.outcome"),
      value: t("table.share"),
      reference: exact && t("table.exact"),
    },
    bars: shares.map(({ outcome, share, low, high, example }, index) => ({
      label: t(`cards.outcome.${outcome}`),
      value: share,
      interval: high > 0 ? [low, high] : undefined,
      reference: exact?.chances[outcome],
      colour: colourOf(index),
      onPick: watch && example !== null ? () => watch(example) : undefined,
    })),
  });
}

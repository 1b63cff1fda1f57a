/** What lies on the table at each moment of a game that is being watched. */

import { t } from "../../ui/i18n.js";
import { STRATEGIES } from "./settings.js";
import { numbered, playerName } from "./table.js";

/** @import { Game } from "./types.js" */

/**
 * @typedef {object} Moment
 * @property {number} step
 * @property {boolean} settled Until then the hands lie as they did before the round, with a gap
 *   for each card that is in the middle.
 * @property {boolean} faceUp
 * @property {boolean} [secret] The student is predicting, so nothing marks what the round leads to.
 */

/** @param {Game} game @param {Moment} moment @returns {import("./table.js").Table} */
export function sceneAt({ setup, frames, ending }, { step, settled, faceUp, secret = false }) {
  const { shown, leaving } = frames[step];
  const drawn = settled ? step : Math.max(step - 1, 0);
  const { hands, inStep } = frames[secret ? drawn : step];
  const over = step >= ending.rounds && !secret;
  const seats = frames[drawn].hands.map((hand, seat) => {
    const down = seat > 0 && !faceUp && !(over && ending.emptied.length === 0);
    return {
      name: playerName(seat),
      count: hands[seat].length,
      won: over && ending.emptied.includes(seat),
      note: noteOn(setup.seats[seat], inStep[seat]),
      // The top card lies on the right, where nothing covers it.
      cards: [...hand].reverse().map((code) => {
        const out = !settled && code === shown[seat];
        return {
          key: code,
          code,
          down,
          shown: out,
          leaving: out && !secret && leaving.includes(seat),
        };
      }),
    };
  });
  const gone = frames
    .slice(0, drawn + 1)
    .flatMap((past) => past.leaving.map((at) => past.shown[at]));
  return { seats, gone, traces: settled && !secret ? shown : [] };
}

/** @param {string} strategy @param {number[]} inStep */
function noteOn(strategy, inStep) {
  if (inStep.length > 0) return t("table.in_step", { players: numbered(inStep) });
  return strategy === STRATEGIES[0] ? "" : t(`table.strategy.${strategy}`);
}

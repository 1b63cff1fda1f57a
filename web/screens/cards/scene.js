/** What lies on the table at each moment of a game that is being watched. */

import { CARD_STRATEGIES } from "../../generated/constants.js";
import { t } from "../../ui/i18n.js";
import { numbered, playerName } from "./table.js";

/** @import { WatchedGame } from "../../generated/api.js" */

/**
 * @typedef {object} SceneOptions
 * @property {number} step
 * @property {boolean} settled Until then the hands lie as they did before the round, with a gap
 *   for each card that is in the middle.
 * @property {boolean} faceUp
 * @property {boolean} [secret] The student is predicting, so nothing marks what the round leads to.
 */

/** @param {WatchedGame} game @param {SceneOptions} options @returns {import("./table.js").Table} */
export function sceneAt({ setup, frames, ending }, { step, settled, faceUp, secret = false }) {
  const { shown, leaving } = frames[step].round;
  const drawn = settled ? step : Math.max(step - 1, 0);
  const { hands, in_step } = frames[secret ? drawn : step];
  const over = step >= ending.rounds && !secret;
  const seats = frames[drawn].hands.map((hand, seat) => {
    const down = seat > 0 && !faceUp && !(over && ending.emptied.length === 0);
    return {
      name: playerName(seat),
      count: hands[seat].length,
      won: over && ending.emptied.includes(seat),
      note: noteOn(setup.seats[seat], in_step[seat]),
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
    .flatMap(({ round }) => round.leaving.map((at) => round.shown[at]));
  return { seats, gone, traces: settled && !secret ? shown : [] };
}

/** @param {string} strategy @param {number[]} inStep */
function noteOn(strategy, inStep) {
  if (inStep.length > 0) return t("table.in_step", { players: numbered(inStep) });
  return strategy === CARD_STRATEGIES[0] ? "" : t(`table.strategy.${strategy}`);
}

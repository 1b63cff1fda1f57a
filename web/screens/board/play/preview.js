/**
 * A sketch of a link's position, to look at and click while Python starts. The two variants' moves
 * come from Python at build time. Once it is ready it checks the link, and its answer replaces this.
 */

import {
  DEFAULT_SEATS,
  MAX_PLAY_SIZE,
  PLAYERS,
  VARIANT_BUTTONS,
} from "../../../generated/constants.js";
import { hasSettings, variantOf } from "../rules-editor.js";

/** @import { PlayAction, Player, PlayView } from "../../../generated/api.js" */
/** @import { Params } from "../../../ui/route.js" */

/**
 * The position on the stage: Python's answer, or as much of one as can be sketched.
 * @typedef {Pick<PlayView, "numbers" | "seats" | "buttons" | "turns" | "step" | "mover" | "options" | "said">
 *   & Partial<PlayView>} Scene
 */

/** @param {Params} params @returns {Scene | undefined} Nothing, unless the link is plainly written. */
export function preview(params) {
  const words = params.numbers?.trim().split(/,? +|,/) ?? [""];
  const plain = words.every((word) => /^-?(0|[1-9]\d{0,11})$/.test(word));
  if (!plain || words.length > MAX_PLAY_SIZE || params.retry) return undefined;
  const numbers = words.map(Number);
  /** @type {Scene["buttons"]} */
  const buttons = hasSettings(params) ? {} : VARIANT_BUTTONS[variantOf(params)];
  let left = numbers.map((_, index) => index);
  /** @type {PlayAction[]} */
  const turns = [];
  const first = params.first === PLAYERS[1] ? 1 : 0;
  const mover = () => PLAYERS[(first + turns.length) % PLAYERS.length];

  /** @returns {PlayAction[]} */
  const options = () =>
    Object.entries(buttons).flatMap(([move, { end, count }]) => {
      const tiles = end === "left" ? left.slice(0, count) : left.slice(-count);
      if (tiles.length < count) return [];
      return { player: mover(), move, tiles, gain: null, cost: null, lead: null };
    });

  for (const letter of (params.moves ?? "").slice(0, Number(params.step ?? Infinity))) {
    const action = options().find(({ move }) => move === letter);
    if (!action) return undefined;
    turns.push(action);
    left = left.filter((index) => !action.tiles.includes(index));
  }
  /** @param {Player} player */
  const seat = (player) => ({
    kind: params[player] ?? DEFAULT_SEATS[player].kind,
    depth: Number(params[`${player}-depth`] ?? DEFAULT_SEATS[player].depth),
  });
  const seats = { hyunwoo: seat("hyunwoo"), seoha: seat("seoha") };
  const ready = options().length > 0 && seats[mover()].kind === "person";
  const said = [{ key: ready ? "board.play.early" : "board.play.waiting" }];
  return {
    numbers,
    seats,
    buttons,
    turns,
    step: turns.length,
    mover: mover(),
    options: options(),
    said,
  };
}

/** The moves that led to the position on the stage. @param {Scene} scene */
export function played({ turns, step }) {
  return turns.slice(0, step);
}

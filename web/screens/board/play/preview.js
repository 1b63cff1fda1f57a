/**
 * A sketch of a link's position, to look at and click while Python starts. The moves come from
 * Python's rules, at build time. Python checks the link once it is ready, and its answer replaces this.
 */

import {
  DEFAULT_SEATS,
  MAX_PLAY_SIZE,
  MOVE_BUTTONS,
  PLAYERS,
  VARIANT_MOVES,
} from "../../../generated/constants.js";
import { variantOf } from "../board-form.js";

/** @import { PlayAction, Player, PlayView } from "../../../generated/api.js" */
/** @import { Params } from "../../../ui/route.js" */

/**
 * The position on the stage: Python's answer, or as much of one as can be sketched.
 * @typedef {Pick<PlayView, "numbers" | "seats" | "buttons" | "played" | "mover" | "options" | "said">
 *   & Partial<PlayView>} Scene
 */

/** @param {Params} params @returns {Scene | undefined} Nothing, unless the link is plainly written. */
export function preview(params) {
  const words = params.numbers?.trim().split(/,? +|,/) ?? [""];
  const plain = words.every((word) => /^-?(0|[1-9]\d{0,11})$/.test(word));
  if (!plain || words.length > MAX_PLAY_SIZE || params.retry) return undefined;
  const numbers = words.map(Number);
  let left = numbers.map((_, index) => index);
  /** @type {PlayAction[]} */
  const played = [];
  const mover = () => PLAYERS[played.length % PLAYERS.length];

  /** @returns {PlayAction[]} */
  const options = () =>
    VARIANT_MOVES[variantOf(params.variant)].flatMap((move) => {
      const places = MOVE_BUTTONS[move].tiles;
      const tiles = places.flatMap((place) => left.at(place) ?? []);
      if (tiles.length < places.length) return [];
      return { player: mover(), move, tiles, cost: null, lead: null };
    });

  for (const letter of (params.moves ?? "").slice(0, Number(params.step ?? Infinity))) {
    const action = options().find(({ move }) => move === letter);
    if (!action) return undefined;
    played.push(action);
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
    buttons: /** @type {PlayView["buttons"]} */ (/** @type {unknown} */ (MOVE_BUTTONS)),
    played,
    mover: mover(),
    options: options(),
    said,
  };
}

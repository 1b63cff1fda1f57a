/**
 * A sketch of a link's position, to look at and click while Python starts. It decides nothing:
 * Python checks the link and every move as soon as it is ready, and its answer replaces this.
 */

/** @import { Params } from "../../../ui/route.js" */
/** @import { Action, Move, Player, Scene } from "./types.js" */

/** @type {Player[]} */
export const PLAYERS = ["hyunwoo", "seoha"];

/** @type {Record<Move, string>} */
export const MOVE_LABELS = {
  l: "board.move.take_left",
  L: "board.move.discard_left",
  r: "board.move.take_right",
  R: "board.move.discard_right",
};

export const MOVES = /** @type {Move[]} */ (Object.keys(MOVE_LABELS));
export const MOST_NUMBERS = 200;

/** @param {Params} params @returns {Scene | undefined} Nothing, unless the link is plainly written. */
export function preview(params) {
  const words = params.numbers?.trim().split(/,? +|,/) ?? [""];
  const plain = words.every((word) => /^-?(0|[1-9]\d{0,11})$/.test(word));
  if (!plain || words.length > MOST_NUMBERS || params.retry) return undefined;
  const numbers = words.map(Number);
  let left = numbers.map((_, index) => index);
  /** @type {Action[]} */
  const played = [];

  /** @returns {Action[]} */
  const options = () =>
    MOVES.flatMap((move) => {
      const takes = "lr".includes(move);
      const width = takes ? 1 : 2;
      if (width > left.length || (!takes && params.variant === "take-only")) return [];
      const tiles = "lL".includes(move) ? left.slice(0, width) : left.slice(-width);
      return { player: PLAYERS[played.length % 2], move, tiles, takes };
    });

  for (const letter of (params.moves ?? "").slice(0, Number(params.step ?? Infinity))) {
    const action = options().find(({ move }) => move === letter);
    if (!action) return undefined;
    played.push(action);
    left = left.filter((index) => !action.tiles.includes(index));
  }
  const mover = PLAYERS[played.length % 2];
  const seats = {
    hyunwoo: { kind: params.hyunwoo ?? "person", depth: Number(params["hyunwoo-depth"] ?? 3) },
    seoha: { kind: params.seoha ?? "perfect", depth: Number(params["seoha-depth"] ?? 3) },
  };
  const ready = left.length > 0 && seats[mover].kind === "person";
  const said = [{ key: ready ? "board.play.early" : "board.play.waiting" }];
  return { numbers, seats, played, mover, options: options(), said };
}

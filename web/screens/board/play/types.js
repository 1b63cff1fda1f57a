/** What `pylib.api.board.play.view` answers. */

/** @import { Message } from "../../../python/types.js" */

/**
 * @typedef {"hyunwoo" | "seoha"} Player
 * @typedef {"l" | "r" | "L" | "R"} Move
 * @typedef {{kind: string, depth?: number}} Seat
 * @typedef {{player: Player, move: Move, tiles: number[], takes: boolean}} Action
 * @typedef {Action & {cost: number}} Turn
 * @typedef {Action & {lead?: number | null, best?: boolean}} Option
 */

/**
 * The position on the stage. The page can sketch this much from a link, before Python is ready.
 * @typedef {object} Scene
 * @property {number[]} numbers
 * @property {Record<Player, Seat>} seats
 * @property {Action[]} played The moves that lead to it.
 * @property {Player} mover
 * @property {Option[]} options
 * @property {Message[]} said
 * @property {Record<Player, number>} [scores]
 * @property {Turn[]} [line] The best line from here, on request.
 * @property {{lead: number, winner: Player | null, result: Message, possible: Message[]} | null} [ending]
 * @property {{number: number, found: boolean, next: number | null}} [retry]
 */

/**
 * @typedef {object} History
 * @property {string} moves The whole game, with the computers' replies.
 * @property {Turn[]} turns
 * @property {number} step
 * @property {number[]} leads Hyunwoo's final lead under perfect play, after each number of moves.
 * @property {number} finalLead The same, from the position on the stage.
 * @property {number[]} mistakes The numbers of the moves in which a person gave something away.
 * @property {number | null} [undo] The step that Undo goes to.
 * @property {number | null} [redo]
 * @property {number[]} remaining The numbers still on the board.
 *
 * @typedef {Scene & History} Game
 */

export {};

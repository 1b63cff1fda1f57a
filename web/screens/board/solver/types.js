/** The shapes of `pylib.board.walkthrough.views`. */

/** @import { Message } from "../../../python/types.js" */

/** @typedef {[table: number, start: number, end: number]} Cell */
/** @typedef {[step: number, table: number, start: number, end: number, value: number, text: string]} Write */

/**
 * @typedef {object} Overview
 * @property {number[]} numbers
 * @property {string} source
 * @property {number} steps
 * @property {Message} title
 * @property {number} tables
 * @property {Write[]} writes In order of step.
 * @property {Message[]} notes
 * @property {boolean | null} is_right
 * @property {number | null} wrong_step
 * @property {Cell | null} wrong_cell
 */

/**
 * @typedef {object} TreeNode
 * @property {number} id
 * @property {number | null} parent
 * @property {string} label
 * @property {"current" | "waiting" | "done" | "skipped"} state
 * @property {string} value
 * @property {"" | "memo" | "again" | "cut" | "wrong"} mark
 * @property {number | null} table
 * @property {"" | "open" | "folded"} fold
 * @property {number} hidden
 * @property {number} callers
 * @property {number | null} step
 */

/**
 * @typedef {object} View
 * @property {number} step
 * @property {number} line
 * @property {Message} sentence
 * @property {Cell | null} cell
 * @property {Cell[]} reads
 * @property {Cell | null} reading
 * @property {TreeNode[]} tree
 * @property {Message} heading
 * @property {{name: Message | string, working: string, value: string, state: string}[]} rows
 * @property {Message} counts
 * @property {number} over
 * @property {number} out
 */

/** @typedef {{overview: Overview, view: View}} Shown */

/**
 * @typedef {object} Asking
 * @property {string} method
 * @property {string} subject Names the trace that the questions are about.
 * @property {import("../../../ui/question.js").Question[]} questions
 * @typedef {Shown & Asking} Answer
 */

export {};

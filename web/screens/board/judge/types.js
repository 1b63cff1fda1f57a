/** What `pylib.api.board.judge` answers. */

/** @import { Message } from "../../../python/types.js" */

/**
 * @typedef {object} Source
 * @property {string} text
 * @property {string} format
 * @property {string} title
 * @property {boolean} discards
 * @property {Message} about
 * @property {Record<string, string>} formats
 * @property {string[]} kinds
 */

/**
 * @typedef {object} Row
 * @property {number} case
 * @property {number} size
 * @property {number[]} numbers Only the first ones, if the board is too long to play.
 * @property {string} answer
 * @property {string | null} given
 * @property {boolean} right
 */

/**
 * @typedef {object} Results
 * @property {string} output
 * @property {number} count
 * @property {Message | null} warning
 * @property {number} page
 * @property {number} pages
 * @property {Row[]} rows
 * @property {boolean} compared
 * @property {Message | null} difference
 * @property {Row | null} wrongRow
 * @property {Message | null} cause
 */

/** @typedef {{results?: Results, mistake?: Message}} Answer */

export {};

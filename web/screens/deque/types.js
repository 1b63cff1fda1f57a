/** The answer of `deque.explore.view`. The pictures are `pylib.deque.picture`'s dataclasses. */

/** @import { Message } from "../../python/types.js" */
/** @import { Question } from "../../ui/question.js" */

/**
 * @typedef {"deque" | "vector"} SideName
 * @typedef {"reference" | "iterator"} Holder
 * @typedef {"new" | "moved" | "removed" | null} Mark
 * @typedef {{slot: number, count: number, mark: Mark, index: number | null, element: number | null, value: number | null}} Run
 * @typedef {{slot: number, count: number, held: boolean, mark: Mark, key: number, middle: number | null, cells: Run[]}} ChunkRun
 * @typedef {{map: ChunkRun[], chunks: ChunkRun[], map_size: number, map_mark: Mark, chunk_size: number, size: number}} DequePicture
 * @typedef {{cells: Run[], outgrown: Run[], capacity: number, size: number, shift: number, is_new: boolean}} VectorPicture
 * @typedef {{layout: string, size: number, chunk: number, fill: string, allocator: string, budget: number, chunkSlots: number}} Setup
 * @typedef {{action: string, kind?: string, bytes?: number, reused?: boolean, operation: string, step: number}} Call
 * @typedef {{state: "waiting" | "valid" | "invalid", element?: number, why: Message}} Verdict
 * @typedef {{link: string, holder: Holder, index: number, step: number, deque: Verdict, vector: Verdict}} Pin
 * @typedef {{number: number, text: string, current: boolean, step: number | null, moment: number}} Line
 */

/**
 * @template Picture
 * @typedef {object} Side
 * @property {Picture} picture
 * @property {Message} sentence
 * @property {Record<number, Message[]>} arithmetic By index, for the elements that are drawn.
 * @property {Record<string, number>} counters
 * @property {boolean} refused
 * @property {{reference: string, iterator: string, last: number, reason: Message}} validity
 * @property {Call[]} log
 */

/**
 * @typedef {object} Answer
 * @property {string | null} example
 * @property {{slug: string, group: string}[]} examples
 * @property {Setup} setup
 * @property {boolean} sizeFromScript
 * @property {string} script
 * @property {Line[]} listing
 * @property {{message: Message, line: number} | null} fault
 * @property {boolean} byMove Whether the step bar counts single moves, not operations.
 * @property {number} position On the step bar.
 * @property {number} last
 * @property {number} step The operation that is done, or under way.
 * @property {number} moment The same place, in single moves.
 * @property {boolean} midway
 * @property {number} size
 * @property {Record<string, number>} targets
 * @property {number} nextValue
 * @property {number | null} at
 * @property {Message[]} arithmetic
 * @property {Pin[]} pins
 * @property {number} maxPins
 * @property {Side<DequePicture>} deque
 * @property {Side<VectorPicture>} vector
 * @property {Question[]} questions
 */

export {};

/** What `pylib.api.lessons.catalog` answers. */

/** @import { Block } from "../../ui/prose.js" */
/** @import { Question } from "../../ui/question.js" */
/** @import { Route } from "../../ui/route.js" */

/**
 * @typedef {object} Outline
 * @property {string} slug
 * @property {"board" | "deque" | "cards"} subject
 * @property {string} title
 * @property {string} summary
 * @property {string[]} aims
 * @property {string[]} stepIds
 * @property {string[]} exerciseSlugs
 */

/**
 * @typedef {object} Step A prediction has a `question`, and any other kind has `goals`.
 * @property {string} id
 * @property {string} kind
 * @property {string} title
 * @property {Block[]} text
 * @property {Question | null} question
 * @property {string[]} goals
 * @property {Block[]} why
 * @property {Route} screen
 * @property {Route} revealed The answer, or one way to meet the goals.
 */

/** @typedef {{slug: string, title: string, summary: string}} Exercise */
/** @typedef {Outline & {steps: Step[], recap: Block[], exercises: Exercise[]}} Lesson */

export {};

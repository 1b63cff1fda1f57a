/** The answers of `pylib.api.cards`. Seats count from 0, and a card is a code such as "10H". */

/** @import { Message } from "../../python/types.js" */

/**
 * @typedef {object} Setup
 * @property {string} rules
 * @property {boolean} topCard
 * @property {boolean} missingReturn
 * @property {boolean} sharedSeed
 * @property {number} ranks
 * @property {string[]} seats Each seat's strategy.
 * @property {number} seed
 *
 * @typedef {{seats: number[], follow_up: boolean, state: string, finding: Message}} CheckLine
 * @typedef {{lines: CheckLine[], notes: Message[]}} Walk
 * @typedef {{shown: string[], leaving: number[], said: Message, kind?: string, walk?: Walk}} Middle
 * @typedef {Middle & {hands: string[][], inStep: number[][]}} Frame The hands are after the round.
 *
 * @typedef {object} Ending
 * @property {string} kind
 * @property {number} rounds
 * @property {number[]} emptied
 * @property {number[][]} locked
 * @property {Message} said
 * @property {Message} why
 * @property {Message[]} proof
 *
 * @typedef {object} Game
 * @property {Setup} setup
 * @property {Frame[]} frames The deal, then each round.
 * @property {Ending} ending
 * @property {import("../../ui/question.js").Question[]} questions
 * @property {number} maxPlayOn
 *
 * @typedef {object} Share
 * @property {string} outcome
 * @property {number} count
 * @property {number} share
 * @property {number} low
 * @property {number} high
 * @property {number | null} example The seed of such a game.
 *
 * @typedef {object} Summary
 * @property {object} tally
 * @property {number} games
 * @property {Share[]} shares
 * @property {{first: number, last: number, count: number, example: number | null}[]} bins
 * @property {number | null} meanRounds
 * @property {{kind: string, headline: Message, reason: Message, test: Message | null}} verdict
 *
 * @typedef {{chances: Record<string, number>, fractions: Record<string, string>, meanRounds: number}} Exact
 * @typedef {{games: number, sides: {setup: Setup, stops: number[], hasExact: boolean}[]}} Plan
 */

export {};

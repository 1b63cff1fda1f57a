/** What comes back from the sandbox. A student's code can forge any of it, so it is checked first. */

import { t } from "../../ui/i18n.js";

/** @import { Message } from "../../python/types.js" */

/**
 * `pylib.exercises.accidents.Accident`.
 * @typedef {object} Accident
 * @property {string} kind
 * @property {Message} message
 * @property {string | null} error
 * @property {number | null} line
 * @property {number | null} column
 * @property {{line: number, function: string, text: string, repeats: number}[]} frames
 */

/** @typedef {{output: string, truncated: boolean, accident: Accident | null}} Run */

/**
 * @typedef {object} Failure
 * @property {string} call
 * @property {string | null} expected
 * @property {string | null} actual
 * @property {Message | null} cause
 * @property {{route: string, params: Record<string, string>, label: Message} | null} link
 */

/**
 * `pylib.exercises.reports.Report`.
 * @typedef {Run & {verdict: string, score: number, message: Message, notes: Message[],
 *   stages: {name: Message, state: string, cases: number}[], failure: Failure | null}} Report
 */

/** @typedef {(value: any) => boolean} Shape */

/** @type {Shape} */
const text = (value) => typeof value === "string";
/** @type {Shape} */
const whole = (value) => Number.isInteger(value) && value >= 0;
/** @type {Shape} */
const share = (value) => typeof value === "number" && value >= 0 && value <= 1;
/** @type {Shape} */
const path = (value) => text(value) && /^(\/[\w-]+)+$/.test(value);
/** @type {Shape} */
const params = (value) =>
  value instanceof Object && Object.values(value).every((each) => !(each instanceof Object));

/** @type {(shape: Shape) => Shape} */
const maybe = (shape) => (value) => value === null || shape(value);
/** @type {(...options: string[]) => Shape} */
const oneOf =
  (...options) =>
  (value) =>
    options.includes(value);
/** @type {(shape: Shape) => Shape} */
const listOf = (shape) => (value) =>
  Array.isArray(value) && value.length < 1000 && value.every(shape);
/** @type {(fields: Record<string, Shape>) => Shape} */
const having = (fields) => (value) =>
  value instanceof Object && Object.entries(fields).every(([name, shape]) => shape(value[name]));

/** Whether it can be worded. @param {any} value */
export function isMessage(value) {
  try {
    return text(value.key) && text(t(value));
  } catch {
    return false;
  }
}

const accident = having({
  kind: text,
  message: isMessage,
  error: maybe(text),
  line: maybe(whole),
  column: maybe(whole),
  frames: listOf(having({ line: whole, function: text, text, repeats: whole })),
});

const failure = having({
  call: text,
  expected: maybe(text),
  actual: maybe(text),
  cause: maybe(isMessage),
  link: maybe(having({ route: path, params, label: isMessage })),
});

const run = { output: text, accident: maybe(accident) };

/** @type {Record<string, Shape>} */
const SHAPES = {
  "exercises.sandbox.run": having(run),
  "exercises.sandbox.check": having({
    ...run,
    verdict: oneOf("accepted", "wrong-answer", "too-slow", "crashed"),
    score: share,
    message: isMessage,
    notes: listOf(isMessage),
    stages: listOf(
      having({ name: isMessage, state: oneOf("passed", "failed", "skipped"), cases: whole }),
    ),
    failure: maybe(failure),
  }),
  "exercises.sandbox.move": (answer) =>
    having({ move: oneOf("l", "r", "L", "R") })(answer) ||
    having({ ...run, message: isMessage })(answer),
};

/** An endpoint that isn't listed is its caller's to check. @param {string} name @param {unknown} answer */
export function hasShape(name, answer) {
  return SHAPES[name]?.(answer) ?? true;
}

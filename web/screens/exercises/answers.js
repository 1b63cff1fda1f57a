/** What comes back from the sandbox. A student's code can forge any of it, so it is checked first. */

import { STAGE_STATES, VERDICTS } from "../../generated/constants.js";
import { t } from "../../ui/i18n.js";

/** @import * as api from "../../generated/api.js" */

/** @typedef {(value: unknown) => boolean} Shape */
/** A shape for every field, so that tsc notices a new one. @template T @typedef {Record<keyof T, Shape>} Fields */

/** @param {unknown} value */
const text = (value) => typeof value === "string";
/** @type {Shape} */
const flag = (value) => typeof value === "boolean";
/** @type {Shape} */
const whole = (value) => Number.isInteger(value) && Number(value) >= 0;
/** @type {Shape} */
const share = (value) => typeof value === "number" && value >= 0 && value <= 1;
/** @type {Shape} */
const path = (value) => text(value) && /^(\/[\w-]+)+$/.test(value);
/** @type {Shape} */
const params = (value) =>
  value instanceof Object && Object.values(value).every((each) => !(each instanceof Object));

/** @type {(shape: Shape) => Shape} */
const maybe = (shape) => (value) => value === null || shape(value);
/** @type {(options: readonly unknown[]) => Shape} */
const oneOf = (options) => (value) => options.includes(value);
/** @type {(shape: Shape) => Shape} */
const listOf = (shape) => (value) =>
  Array.isArray(value) && value.length < 1000 && value.every(shape);
/** @type {(fields: Record<string, Shape>) => Shape} */
const having = (fields) => (value) =>
  value instanceof Object &&
  Object.entries(fields).every(([name, shape]) => shape(Reflect.get(value, name)));

/** Whether it can be worded. @param {unknown} value */
export function isMessage(value) {
  try {
    return having({ key: text })(value) && text(t(/** @type {api.Message} */ (value)));
  } catch {
    return false;
  }
}

/** @type {Fields<api.Accident["frames"][number]>} */
const frame = { line: whole, function: text, text, repeats: whole };

/** @type {Fields<api.Accident>} */
const accident = {
  kind: text,
  message: isMessage,
  error: maybe(text),
  line: maybe(whole),
  column: maybe(whole),
  frames: listOf(having(frame)),
};

/** @type {Fields<api.Link>} */
const link = { route: path, params, label: isMessage };

/** @type {Fields<api.Failure>} */
const failure = {
  input_json: text,
  call: text,
  expected: maybe(text),
  actual: maybe(text),
  cause: maybe(isMessage),
  link: maybe(having(link)),
};

/** @type {Fields<api.StageResult>} */
const stage = { name: isMessage, state: oneOf(STAGE_STATES), cases: whole };

/** @type {Fields<Omit<api.Printout, "input">>} */
const printout = { output: text, truncated: flag, accident: maybe(having(accident)) };

/** @type {Fields<api.Effort>} */
const effort = { cases: whole, runs: whole, slowest_seconds: Number.isFinite };

/** @type {Fields<api.Report>} */
const report = {
  ...printout,
  verdict: oneOf(VERDICTS),
  score: share,
  message: isMessage,
  notes: listOf(isMessage),
  stages: listOf(having(stage)),
  failure: maybe(having(failure)),
  errors: text,
  fault: maybe(text),
  findings: listOf(having(accident)),
  effort: having(effort),
};

/** @type {Fields<api.NoMove>} */
const noMove = { message: isMessage, error: maybe(text) };

/** @type {Partial<Fields<api.Answers>>} */
const SHAPES = {
  "exercises.sandbox.run": having({ ...printout, input: text }),
  "exercises.sandbox.check": having(report),
  "exercises.programs.check": having(report),
  "exercises.sandbox.move": (move) => text(move) || having(noMove)(move),
};

/** An endpoint that isn't listed is its caller's to check. @param {keyof api.Answers} name @param {unknown} answer */
export function hasShape(name, answer) {
  return SHAPES[name]?.(answer) ?? true;
}

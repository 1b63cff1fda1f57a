/** A student's code for each exercise, kept as that activity's state in `ui/progress.js`. */

/** @import { Progress } from "../../ui/progress.js" */

/** `score` is what this very code earned, if it has been checked. @typedef {{code: string, score?: number}} Work */

const PREFIX = "exercises/";

/** @param {string} slug */
export function exerciseActivity(slug) {
  return PREFIX + slug;
}

/** @param {any} state @returns {Work | undefined} */
export function asWork(state) {
  return typeof state?.code === "string" ? state : undefined;
}

/** @param {Progress} progress @param {string} slug */
export function savedCode(progress, slug) {
  return asWork(progress.get(exerciseActivity(slug))?.state)?.code ?? null;
}

/** Null until the exercise has been checked. @param {Progress} progress @param {string} slug */
export function bestScore(progress, slug) {
  return progress.get(exerciseActivity(slug))?.score ?? null;
}

/** @param {Progress} progress @param {string} slug @param {string} code */
export function saveCode(progress, slug, code) {
  if (code === savedCode(progress, slug)) return;
  progress.record(exerciseActivity(slug), { state: { code } });
}

/** @param {Progress} progress @param {string} slug @param {string} code What was checked. @param {number} score */
export function saveScore(progress, slug, code, score) {
  const typedSince = ![code, null].includes(savedCode(progress, slug));
  const changes = typedSince ? { score } : { score, state: { code, score } };
  progress.record(exerciseActivity(slug), changes);
}

/** Whether the code as it is now has been checked, and passed. @param {Progress} progress @param {string} slug */
export function isSolved(progress, slug) {
  return asWork(progress.get(exerciseActivity(slug))?.state)?.score === 1;
}

/** A student's code for each exercise, kept as that activity's state in `ui/progress.js`. */

import { WORK_FORMAT, WORK_VERSION } from "../../generated/constants.js";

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

/** @param {Progress} progress */
export function savedSlugs(progress) {
  const ids = progress.ids().filter((id) => id.startsWith(PREFIX));
  const slugs = ids.map((id) => id.slice(PREFIX.length));
  return slugs.filter((slug) => savedCode(progress, slug) !== null);
}

/** The work file, which `pylib.exercises.hand_ins` reads. @param {Progress} progress */
export function workFile(progress) {
  const entries = savedSlugs(progress).map((slug) => {
    const { state, score } = progress.get(exerciseActivity(slug)) ?? {};
    return [slug, { code: state.code, score: state.score, best: score }];
  });
  const file = {
    format: WORK_FORMAT,
    version: WORK_VERSION,
    exercises: Object.fromEntries(entries),
  };
  return `${JSON.stringify(file, null, 2)}\n`;
}

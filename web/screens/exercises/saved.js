/** A student's code for each exercise, kept as that activity's state in `ui/progress.js`. */

import { progress } from "../../ui/progress.js";

/** `score` is what this very code earned, if it has been checked. @typedef {{code: string, score?: number}} Work */

const PREFIX = "exercises/";

/** @param {string} slug */
export function activityOf(slug) {
  return PREFIX + slug;
}

/** @param {any} state @returns {Work | undefined} */
export function asWork(state) {
  return typeof state?.code === "string" ? state : undefined;
}

/** @param {string} slug */
export function savedCode(slug) {
  return asWork(progress.get(activityOf(slug))?.state)?.code ?? null;
}

/** Null until the exercise has been checked. @param {string} slug */
export function bestScore(slug) {
  return progress.get(activityOf(slug))?.score ?? null;
}

/** @param {string} slug @param {string} code */
export function saveCode(slug, code) {
  if (code !== savedCode(slug)) progress.record(activityOf(slug), { state: { code } });
}

/** @param {string} slug @param {string} code What was checked. @param {number} score */
export function saveScore(slug, code, score) {
  const typedSince = ![code, null].includes(savedCode(slug));
  progress.record(activityOf(slug), typedSince ? { score } : { score, state: { code, score } });
}

export function savedSlugs() {
  const ids = progress.ids().filter((id) => id.startsWith(PREFIX));
  return ids.map((id) => id.slice(PREFIX.length)).filter((slug) => savedCode(slug) !== null);
}

/** The work file, which `pylib.exercises.hand_ins` reads. */
export function workFile() {
  const entries = savedSlugs().map((slug) => {
    const { state, score } = progress.get(activityOf(slug)) ?? {};
    return [slug, { code: state.code, score: state.score, best: score }];
  });
  const file = { format: "bothends-work", version: 1, exercises: Object.fromEntries(entries) };
  return `${JSON.stringify(file, null, 2)}\n`;
}

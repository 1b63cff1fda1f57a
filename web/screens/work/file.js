/** Writes the work file, which `pylib.exercises.work_file` reads. */

import { WORK_FORMAT, WORK_VERSION } from "../../generated/constants.js";

/** @import { Activity } from "../../ui/course/records.js" */
/** @import { Progress } from "../../ui/progress.js" */

/** The activity that holds the name which the student gave. */
export const STUDENT = "student";

/** @param {Activity} activity */
const code = ({ state, score }) =>
  typeof state?.code === "string" && { code: state.code, score: state.score, best: score };

/** @param {Activity} activity */
const answers = ({ state, score }) =>
  Object.keys(state ?? {}).length > 0 && { answers: state, best: score };

/** Each part of the file holds the activities whose ids begin with its name. */
const PARTS = {
  exercises: code,
  links: code,
  programs: code,
  lessons: answers,
  predictions: answers,
};

/** @param {Progress} progress @returns {string} */
export function studentName(progress) {
  const name = progress.get(STUDENT)?.state?.name;
  return typeof name === "string" ? name : "";
}

/** A teacher's table of marks names each student only by their file. @param {Progress} progress */
export function fileName(progress) {
  const words = studentName(progress).match(/[\p{L}\p{M}\p{N}]+/gu) ?? [];
  return `${["bothends-work", ...words].join("-")}.json`;
}

/** @param {Progress} progress @returns {[string, object][]} */
function parts(progress) {
  const ids = progress.ids();
  return Object.entries(PARTS).map(([part, entryOf]) => {
    const entries = ids
      .filter((id) => id.startsWith(`${part}/`))
      .map((id) => [id.slice(part.length + 1), entryOf(progress.get(id) ?? { time: 0 })]);
    return [part, Object.fromEntries(entries.filter(([, entry]) => entry))];
  });
}

/** @param {Progress} progress */
export function hasWork(progress) {
  return parts(progress).some(([, entries]) => Object.keys(entries).length > 0);
}

/** @param {Progress} progress */
export function workFile(progress) {
  const about = {
    format: WORK_FORMAT,
    version: WORK_VERSION,
    student: studentName(progress).trim(),
  };
  return `${JSON.stringify({ ...about, ...Object.fromEntries(parts(progress)) }, null, 2)}\n`;
}

/** What a student has done in a lesson, kept as that activity's state in `ui/progress.js`. */

import { progress } from "../../ui/progress.js";
import { activityOf as exerciseActivity } from "../exercises/saved.js";

/** @import { Given } from "../../ui/question.js" */
/** @import { Outline } from "./types.js" */

/** The reply to a step whose goals were met. A prediction's is what was given. */
export const MET = 1;

/** @param {Outline} lesson */
export function activityOf({ slug }) {
  return `lessons/${slug}`;
}

/** All that a course marks: the steps as one activity, and each exercise. @param {Outline} lesson */
export function activitiesOf(lesson) {
  return [activityOf(lesson), ...lesson.exerciseSlugs.map(exerciseActivity)];
}

/** By step id. "Show me" is null, and an open step has none.
 * @param {Outline} lesson @returns {Map<string, Given>} */
export function repliesTo(lesson) {
  const saved = Object.entries(progress.get(activityOf(lesson))?.state ?? {});
  return new Map(
    saved.filter(
      ([id, given]) => lesson.stepIds.includes(id) && (given === null || Number.isInteger(given)),
    ),
  );
}

/** The steps are meant to surprise, so a wrong prediction counts. "Show me" doesn't.
 * @param {Map<string, Given>} replies */
export function doneCount(replies) {
  return [...replies.values()].filter((given) => given !== null).length;
}

/** @param {Outline} lesson @param {string} id @param {Given | undefined} given Undefined opens the step again. */
export function saveReply(lesson, id, given) {
  const replies = repliesTo(lesson);
  if (given === undefined) replies.delete(id);
  else replies.set(id, given);
  const score = doneCount(replies) / lesson.stepIds.length;
  progress.record(activityOf(lesson), { score, state: Object.fromEntries(replies) });
}

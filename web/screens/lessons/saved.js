/** What a student has done in a lesson, kept as that activity's state in `ui/progress.js`. */

import { progress } from "../../ui/progress.js";
import { activityOf as exerciseActivity } from "../exercises/saved.js";

/** @import { LessonOutline } from "../../generated/api.js" */
/** @import { Given } from "../../ui/question.js" */

/** The reply to a step whose goals were met. A prediction's is what was given. */
export const MET = 1;

/** @param {LessonOutline} lesson */
export function activityOf({ slug }) {
  return `lessons/${slug}`;
}

/** All that a course marks: the steps as one activity, and each exercise. @param {LessonOutline} lesson */
export function activitiesOf(lesson) {
  return [activityOf(lesson), ...lesson.exercise_slugs.map(exerciseActivity)];
}

/** By step id. "Show me" is null, and an open step has none.
 * @param {LessonOutline} lesson @returns {Map<string, Given>} */
export function repliesTo(lesson) {
  const saved = Object.entries(progress.get(activityOf(lesson))?.state ?? {});
  return new Map(
    saved.filter(
      ([id, given]) => lesson.step_ids.includes(id) && (given === null || Number.isInteger(given)),
    ),
  );
}

/** The steps are meant to surprise, so a wrong prediction counts. "Show me" doesn't.
 * @param {Map<string, Given>} replies */
export function doneCount(replies) {
  return [...replies.values()].filter((given) => given !== null).length;
}

/** @param {LessonOutline} lesson @param {string} id @param {Given | undefined} given Undefined opens the step again. */
export function saveReply(lesson, id, given) {
  const replies = repliesTo(lesson);
  if (given === undefined) replies.delete(id);
  else replies.set(id, given);
  const score = doneCount(replies) / lesson.step_ids.length;
  progress.record(activityOf(lesson), { score, state: Object.fromEntries(replies) });
}

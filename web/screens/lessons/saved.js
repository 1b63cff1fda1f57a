/** What a student has done in a lesson, kept as that activity's state in `ui/progress.js`. */

import { exerciseActivity } from "../exercises/saved.js";

/** @import { LessonOutline } from "../../generated/api.js" */
/** @import { Given } from "../../ui/question.js" */
/** @import { Progress } from "../../ui/progress.js" */

/** The reply to a step whose goals were met. A prediction's is what was given. */
export const MET = 1;

/** @param {LessonOutline} lesson */
export function lessonActivity({ slug }) {
  return `lessons/${slug}`;
}

/** All that a course marks: the steps as one activity, and each exercise. @param {LessonOutline} lesson */
export function activitiesOf(lesson) {
  return [lessonActivity(lesson), ...lesson.exercise_slugs.map(exerciseActivity)];
}

/** By step id. "Show me" is null, and an open step has none.
 * @param {Progress} progress @param {LessonOutline} lesson @returns {Map<string, Given>} */
export function repliesTo(progress, lesson) {
  const ids = [...lesson.step_ids, ...lesson.bonus_ids];
  const saved = Object.entries(progress.get(lessonActivity(lesson))?.state ?? {});
  return new Map(
    saved.filter(([id, given]) => ids.includes(id) && (given === null || Number.isInteger(given))),
  );
}

/** The steps are meant to surprise, so a wrong prediction counts. "Show me" doesn't.
 * @param {Map<string, Given>} replies @param {LessonOutline} lesson */
export function doneCount(replies, lesson) {
  return lesson.step_ids.filter((id) => Number.isInteger(replies.get(id))).length;
}

/**
 * @param {Progress} progress @param {LessonOutline} lesson @param {string} id
 * @param {Given | undefined} given Undefined opens the step again.
 * @param {import("../../ui/course/records.js").Reply} [reply] The same, as a course lists it.
 */
export function saveReply(progress, lesson, id, given, reply) {
  const replies = repliesTo(progress, lesson);
  if (given === undefined) replies.delete(id);
  else replies.set(id, given);
  const score = doneCount(replies, lesson) / lesson.step_ids.length;
  progress.record(lessonActivity(lesson), { score, state: Object.fromEntries(replies), reply });
}

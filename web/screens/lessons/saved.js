/** What a student has done in a lesson, kept as that activity's state in `ui/progress.js`. */

import { replyTo } from "../../ui/question.js";
import { formatRoute } from "../../ui/route.js";
import { keptLink } from "../../ui/student.js";
import { exerciseActivity } from "../exercises/saved.js";

/** @import { LessonOutline, LessonStepView } from "../../generated/api.js" */
/** @import { Given } from "../../ui/question.js" */
/** @import { Progress } from "../../ui/progress.js" */
/** @import { Route } from "../../ui/route.js" */

/**
 * @typedef {object} SavedReply
 * @property {Given} [given] An open step has none.
 * @property {string} [for] What its own numbers were drawn from.
 * @property {string} [on] The stamp of the step with those numbers.
 * @property {string} [link] The screen on which its goals were met.
 * @property {unknown} [earlier] The reply that counted, until the step is done again.
 */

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
  return new Map(
    ids.flatMap((id) => {
      const given = savedReply(progress, lesson, id)?.given;
      return given === undefined ? [] : [[id, given]];
    }),
  );
}

/** @param {Progress} progress @param {LessonOutline} lesson @param {string} id */
export function savedReply(progress, lesson, id) {
  const saved = readReply(stateOf(progress, lesson)[id]);
  return saved.given === undefined ? undefined : saved;
}

/** The reply to this very step, and not to what it asked before an edit or a change of numbers.
 * @param {Progress} progress @param {LessonOutline} lesson @param {LessonStepView} step */
export function givenTo(progress, lesson, { id, stamp }) {
  const saved = savedReply(progress, lesson, id);
  return (saved?.on ?? "") === stamp ? saved?.given : undefined;
}

/** What is handed in for a step: opening it again doesn't undo having done it. @param {unknown} saved */
export function handedIn(saved) {
  const { earlier, ...reply } = readReply(saved);
  return written(typeof reply.given === "number" ? reply : readReply(earlier ?? reply));
}

/** @param {Progress} progress @param {LessonOutline} lesson @returns {Record<string, unknown>} */
function stateOf(progress, lesson) {
  return Object(progress.get(lessonActivity(lesson))?.state ?? {});
}

/** @param {any} saved @returns {SavedReply} */
export function readReply(saved) {
  const { given, ...rest } = saved && typeof saved === "object" ? saved : { given: saved };
  return given === null || Number.isInteger(given) ? { given, ...rest } : { earlier: rest.earlier };
}

/** A reply with nothing else to it is saved bare, as release 1.0.0 saved all. @param {SavedReply} reply */
function written({ given, ...rest }) {
  return Object.values(rest).some((value) => value !== undefined) ? { given, ...rest } : given;
}

/** The steps are meant to surprise, so a wrong prediction counts. "Show me" doesn't.
 * @param {Map<string, Given>} replies @param {LessonOutline} lesson */
export function doneCount(replies, lesson) {
  return lesson.step_ids.filter((id) => Number.isInteger(replies.get(id))).length;
}

/**
 * @param {Progress} progress @param {LessonOutline} lesson @param {LessonStepView} step
 * @param {Given | undefined} given Undefined opens the step again.
 * @param {Route} [reached] Where the student met its goals.
 */
export function saveReply(progress, lesson, { id, question, student, stamp }, given, reached) {
  const state = stateOf(progress, lesson);
  const before = handedIn(state[id]);
  const isUndone = typeof given !== "number" && typeof readReply(before).given === "number";
  const link = reached && keptLink(progress, formatRoute(reached));
  const basis = given !== undefined && stamp ? { for: student, on: stamp } : {};
  const saved = written({ given, ...basis, link, earlier: isUndone ? before : undefined });

  const replies = repliesTo(progress, lesson).set(id, given ?? null);
  const score = doneCount(replies, lesson) / lesson.step_ids.length;
  const reply = question && given !== undefined ? replyTo(question, id, given) : undefined;
  progress.record(lessonActivity(lesson), { score, state: { ...state, [id]: saved }, reply });
}

/** Who the student is, for their work file and for drawing their own numbers. */

/** @import { Progress } from "./progress.js" */

/** The activity that holds the name which the student gave. */
export const STUDENT = "student";

/** @param {Progress} progress @returns {string} */
export function studentName(progress) {
  const name = progress.get(STUDENT)?.state?.name;
  return typeof name === "string" ? name : "";
}

/** What new numbers are drawn from: the platform's id, or else the name. @param {Progress} progress */
export function drawnFor(progress) {
  return progress.student || studentName(progress).trim();
}

/**
 * A link that is saved with answers, so that they can be marked again. A platform has so little
 * room that a long one would cost the answers themselves.
 * @param {Progress} progress @param {string} link
 */
export function keptLink(progress, link) {
  return progress.student === undefined || link.length <= 1000 ? link : undefined;
}

/** The format of saved progress, version 1. Whatever is read may be damaged or forged. */

const FORMAT = "bothends-progress";
export const VERSION = 1;
const LAST_TIME = Date.UTC(9999);

/**
 * One activity: an exercise, a set of predictions or a lesson.
 * @typedef {object} Activity
 * @property {number} [score] The best so far, from 0 to 1.
 * @property {any} [state] The latest, as anything that JSON can hold.
 * @property {number} time When the state was saved, in milliseconds since 1970.
 * @property {boolean} [partial] A later state was too long for the course to keep.
 */

/** What a course keeps. @typedef {{score: number, activities: Record<string, Activity>}} Snapshot */

/**
 * @typedef {object} Platform
 * @property {string} student Tells apart those who share a browser, where the platform can.
 * @property {"ready" | "missing" | "refused" | "unreadable"} status
 * @property {Set<string>} tooLong The activities whose latest state it can't keep.
 * @property {() => Promise<Snapshot | undefined>} restore It may never settle.
 * @property {(snapshot: Snapshot) => Promise<() => void>} prepare Gives a function that sends
 *   without waiting, as a page that is closing must.
 * @property {() => void} [finish]
 */

/** @param {unknown} value @returns {value is number} */
export function isScore(value) {
  return typeof value === "number" && value >= 0 && value <= 1;
}

/** @param {string | null} text @returns {any} */
export function parsed(text) {
  try {
    return JSON.parse(text ?? "");
  } catch {
    return undefined;
  }
}

/** @param {any} value @returns {Activity | undefined} */
function readActivity(value) {
  if (!(value instanceof Object && "time" in value)) return undefined;
  const { score, state, time, partial } = value;
  return {
    score: isScore(score) ? score : undefined,
    state,
    // Nothing could be later than a huge time, so nothing more would be saved.
    time: Number.isInteger(time) && time >= 0 && time <= LAST_TIME ? time : 0,
    partial: partial ? true : undefined,
  };
}

/** An activity as the browser's storage holds it. @param {string | null} text */
export function readStored(text) {
  const record = parsed(text);
  return record?.version === VERSION ? readActivity(record) : undefined;
}

/** The better score with the later state; on a tie, the first's.
 * @param {Activity | undefined} first @param {Activity} second @returns {Activity} */
export function merged(first, second) {
  if (!first) return second;
  const scores = [first.score, second.score].filter(isScore);
  const later = second.time > first.time ? second : first;
  return { ...later, score: scores.length > 0 ? Math.max(...scores) : undefined };
}

/** @param {Snapshot} snapshot */
export function writeSnapshot({ score, activities }) {
  return { format: FORMAT, version: VERSION, score, activities };
}

/** @param {any} value @returns {Snapshot | undefined} */
export function readSnapshot(value) {
  if (value?.format !== FORMAT || value.version !== VERSION) return undefined;
  const activities = Object.entries(value.activities ?? {})
    .map(([id, activity]) => [id, readActivity(activity)])
    .filter(([, activity]) => activity);
  return {
    score: isScore(value.score) ? value.score : 0,
    activities: Object.fromEntries(activities),
  };
}

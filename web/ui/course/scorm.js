/** SCORM 1.2: scores and state through the `API` object of a learning platform's window. */

import { unzipped } from "../../python/gzip.js";
import { readSnapshot, writeSnapshot } from "./records.js";

/** @import { Activity, Platform, Snapshot } from "./records.js" */

/** @typedef {Record<string, (...values: string[]) => unknown>} Api */

/** The length of `cmi.suspend_data`. Platforms may cut what is longer without a word. */
const ROOM = 4096;

/** @implements {Platform} */
export class Scorm {
  /** @type {Platform["status"]} */
  status = "ready";
  /** @type {Set<string>} */
  tooLong = new Set();
  #api = findApi(window) ?? findApi(window.opener) ?? findApi(topOpener());
  #startedAt = Date.now();
  #isScored;
  /** The last state of each activity that fitted. @type {Record<string, Activity>} */
  #kept = {};

  /** @param {() => boolean} isScored Whether the package has anything to earn a score with. */
  constructor(isScored) {
    this.#isScored = isScored;
    if (!this.#api) this.status = "missing";
    else if (this.#ask("LMSInitialize", "") !== "true") this.status = "refused";
    this.student = this.#get("cmi.core.student_id");
    if (this.#get("cmi.core.lesson_status") === "not attempted") {
      this.#set({ "cmi.core.lesson_status": "incomplete" });
    }
    // Without this, a platform may start the next visit with nothing.
    this.#set({ "cmi.core.exit": "suspend" });
  }

  async restore() {
    const text = this.#get("cmi.suspend_data");
    const snapshot = text ? await unpack(text) : undefined;
    if (text && !snapshot) this.status = "unreadable";
    this.#kept = snapshot?.activities ?? {};
    const score = Math.min(1, Number(this.#get("cmi.core.score.raw")) / 100 || 0);
    return { score: Math.max(score, snapshot?.score ?? 0), activities: this.#kept };
  }

  /** @param {Snapshot} snapshot */
  async prepare({ score, activities }) {
    const { text, kept, tooLong } = await fit(score, activities, this.#kept);
    return () => {
      // A platform with a pass mark of its own may have passed a lower score.
      const hasPassed = score === 1 || this.#get("cmi.core.lesson_status") === "passed";
      const accepted = this.#set({
        "cmi.core.score.min": "0",
        "cmi.core.score.max": "100",
        // Rounded down, so that only a full score is 100.
        "cmi.core.score.raw": String(Math.floor(score * 10_000 + 1e-6) / 100),
        "cmi.core.lesson_status": hasPassed ? "passed" : "incomplete",
        "cmi.suspend_data": text,
      });
      if (accepted) this.#kept = kept;
      this.tooLong = tooLong;
      if (this.#api) this.status = accepted ? "ready" : "refused";
    };
  }

  finish() {
    const seconds = Math.round((Date.now() - this.#startedAt) / 1000);
    const parts = [seconds / 3600, (seconds / 60) % 60, seconds % 60];
    const time = parts.map((part) => String(Math.floor(part)).padStart(2, "0")).join(":");
    const wasSeen = !this.#isScored() && document.documentElement.dataset.python === "ready";
    const isOpen = this.#get("cmi.core.lesson_status") === "incomplete";
    const status = wasSeen && isOpen ? { "cmi.core.lesson_status": "completed" } : undefined;
    this.#set({ ...status, "cmi.core.session_time": time });
    this.#ask("LMSFinish", "");
  }

  /** @param {string} name */
  #get(name) {
    return this.#ask("LMSGetValue", name);
  }

  /** @param {Record<string, string>} values @returns {boolean} Whether all were taken. */
  #set(values) {
    const answers = Object.entries(values).map((pair) => this.#ask("LMSSetValue", ...pair));
    return [...answers, this.#ask("LMSCommit", "")].every((answer) => answer === "true");
  }

  /** @param {string} method @param {string[]} values */
  #ask(method, ...values) {
    try {
      return String(this.#api?.[method](...values) ?? "");
    } catch {
      return "";
    }
  }
}

/** @param {any} start A window, if there is one. @returns {Api | undefined} */
function findApi(start) {
  for (let each = start; each; each = each.parent === each ? null : each.parent) {
    try {
      if (each.API?.LMSInitialize) return each.API;
    } catch {
      // A window of another origin, which may still have one of ours above it.
    }
  }
  return undefined;
}

function topOpener() {
  try {
    return top?.opener;
  } catch {
    return undefined;
  }
}

/**
 * Packs as many whole states as there is room for. The longest goes back to its last version that
 * fitted, or else is left out, and so on.
 * @param {number} score
 * @param {Record<string, Activity>} activities
 * @param {Record<string, Activity>} earlier
 */
async function fit(score, activities, earlier) {
  const kept = { ...activities };
  /** @param {string} id */
  const size = (id) => JSON.stringify(kept[id].state ?? null).length;
  const ids = Object.keys(kept).sort((one, other) => size(other) - size(one));
  const changed = ids.filter((id) => kept[id].time !== earlier[id]?.time);
  /** @type {[string, Activity | undefined][]} */
  const retreats = [
    ...changed.map((id) => /** @type {[string, Activity]} */ ([id, earlier[id]])),
    ...ids.map((id) => /** @type {[string, undefined]} */ ([id, undefined])),
  ];
  /** @type {Set<string>} */
  const tooLong = new Set();
  let text = await pack({ score, activities: kept });
  for (const [id, older] of retreats) {
    if (text.length <= ROOM) break;
    kept[id] = {
      score: kept[id].score,
      state: older?.state,
      time: older?.time ?? 0,
      partial: true,
    };
    tooLong.add(id);
    text = await pack({ score, activities: kept });
  }
  if (text.length <= ROOM) return { text, kept, tooLong };
  return { text: await pack({ score, activities: {} }), kept: {}, tooLong };
}

/** JSON, gzipped, in base64: plain ASCII, which no platform garbles. @param {Snapshot} snapshot */
async function pack(snapshot) {
  const json = new Response(JSON.stringify(writeSnapshot(snapshot)));
  const zipped = new Response(json.body?.pipeThrough(new CompressionStream("gzip")));
  const bytes = new Uint8Array(await zipped.arrayBuffer());
  return btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
}

/** @param {string} text */
async function unpack(text) {
  try {
    // A platform that takes the text for form data turns each "+" into a space.
    const bytes = Uint8Array.from(atob(text.replaceAll(" ", "+")), (byte) => byte.charCodeAt(0));
    return readSnapshot(await unzipped(bytes).json());
  } catch {
    return undefined;
  }
}

/**
 * Each activity's best score and latest state: in the browser's storage and, where there is a
 * course around us, with the course. `course/notices.js` tells the student when either fails.
 */

import { site } from "../python/files.js";
import { isScore, merged, parsed, readStored, VERSION } from "./course/records.js";
import { Reporter } from "./course/reporter.js";
import { Scorm } from "./course/scorm.js";
import { Splice } from "./course/splice.js";
import { stored } from "./storage.js";

/** @import { Activity, Platform, Snapshot } from "./course/records.js" */

export class Progress {
  /** @type {Platform | undefined} */
  platform;
  /** Whether the course has answered, and so keeps what it is sent. */
  courseKeeps = false;
  /** The course's states that came too late, after typing had begun. @type {Map<string, any>} */
  overtaken = new Map();
  #events = new EventTarget();
  #openedAt = Date.now();
  #prefix = "progress/";
  #storageWorks = stored.works();
  /** What storage wouldn't take. @type {Map<string, Activity>} */
  #unstored = new Map();
  /** Damaged records that new work has replaced on this visit. @type {Map<string, string>} */
  #replaced = new Map();
  /** @type {{owner: string, ids: string[], name: string} | undefined} */
  #assignment;
  /** @type {Reporter | undefined} */
  #reporter;
  /** @type {Snapshot} */
  #restored = { score: 0, activities: {} };

  constructor() {
    if (site.scorm) this.#join(new Scorm(() => this.#assignment !== undefined));
    stored.watch((name) => name.startsWith(this.#prefix) && this.#changed());
  }

  /** Every activity that has been begun. */
  ids() {
    return [...new Set([...stored.namesAfter(this.#prefix), ...this.#unstored.keys()])].sort();
  }

  /** @param {string} id @returns {Activity | undefined} */
  get(id) {
    const inStorage = readStored(stored.get(this.#prefix + id));
    const inMemory = this.#unstored.get(id);
    return inStorage ? merged(inMemory, inStorage) : inMemory;
  }

  /**
   * A state replaces the last one. A score counts only if it is the best yet.
   * @param {string} id Such as "exercises/minimax" or "lessons/deque".
   * @param {{score?: number, state?: unknown}} news
   */
  record(id, { score, state }) {
    const last = this.get(id);
    // Later than the last, even if that came from a machine whose clock is ahead.
    const time = state === undefined ? 0 : Math.max(Date.now(), (last?.time ?? 0) + 1);
    this.#store(id, merged(last, { score, state, time }));
    this.#changed();
  }

  /**
   * Says which activities make the course's one score, as their mean. The first screen to say so
   * keeps the say, so that neither a screen nested in it nor a link to an easier one is marked.
   * @param {string} owner The screen's path.
   * @param {string[]} ids
   */
  assign(owner, ids) {
    if (this.#assignment && this.#assignment.owner !== owner) return;
    if (String(ids) === String(this.#assignment?.ids)) return;
    this.#assignment = { owner, ids, name: this.#assignment?.name ?? String(ids) };
    if (!this.platform && parent !== window) this.#join(new Splice());
    this.#report();
  }

  /** The path of the screen whose activities make the score. */
  get owner() {
    return this.#assignment?.owner;
  }

  /** Whether an activity counts towards the course's score. @param {string} id */
  isAssigned(id) {
    return this.#assignment?.ids.includes(id) ?? false;
  }

  /** Whether the browser will still have an activity on the next visit. @param {string} id */
  isStored(id) {
    return this.#storageWorks && !this.#unstored.has(id);
  }

  /** The text of a stored record that is damaged, or of a later release. @param {string} id */
  unreadable(id) {
    const text = stored.get(this.#prefix + id);
    return text && !readStored(text) ? text : this.#replaced.get(id);
  }

  /** Calls back after any change, whether from this page, another tab or the course.
   * @param {() => void} onChange @param {AbortSignal} signal */
  watch(onChange, signal) {
    this.#events.addEventListener("change", onChange, { signal });
  }

  /** @param {Platform} platform */
  #join(platform) {
    this.platform = platform;
    if (platform.student) this.#prefix = `progress of ${encodeURIComponent(platform.student)}/`;
    this.#reporter = new Reporter(
      platform,
      (snapshot) => this.#restore(snapshot),
      () => this.#events.dispatchEvent(new Event("change")),
    );
  }

  /** @param {Snapshot} snapshot */
  #restore(snapshot) {
    this.#restored = snapshot;
    this.courseKeeps = this.platform?.status === "ready";
    for (const [id, theirs] of Object.entries(snapshot.activities)) {
      const ours = this.get(id);
      if (ours && ours.time > Math.max(this.#openedAt, theirs.time)) {
        this.overtaken.set(id, theirs.state);
      }
      this.#store(id, merged(ours, theirs));
    }
    this.#changed();
  }

  /** @param {string} id @param {Activity} activity */
  #store(id, activity) {
    const name = this.#prefix + id;
    const unreadable = this.unreadable(id);
    if (unreadable) this.#replaced.set(id, unreadable);
    const isOfLaterRelease = parsed(stored.get(name))?.version > VERSION;
    if (!isOfLaterRelease && stored.set(name, JSON.stringify({ version: VERSION, ...activity }))) {
      this.#storageWorks = true;
      this.#unstored.delete(id);
    } else this.#unstored.set(id, activity);
  }

  #changed() {
    this.#report();
    this.#events.dispatchEvent(new Event("change"));
  }

  #report() {
    if (!this.#reporter || !this.#assignment) return;
    const { ids, name } = this.#assignment;
    /** @type {Record<string, Activity>} */
    const activities = {};
    for (const id of new Set([...Object.keys(this.#restored.activities), ...ids])) {
      const activity = this.get(id);
      if (activity) activities[id] = activity;
    }
    if (Object.keys(activities).length === 0) return;

    const mean = ids.reduce((sum, id) => sum + (activities[id]?.score ?? 0), 0) / ids.length;
    // The activities may change under one assignment, and not every host hands its score back.
    const reported = `reported ${this.#prefix}${name}`;
    const earlier = [this.#restored.score, parsed(stored.get(reported))];
    const score = Math.max(...[mean, ...earlier].filter(isScore));
    this.#restored = { ...this.#restored, score };
    stored.set(reported, String(score));
    this.#reporter.report({ score, activities });
  }
}

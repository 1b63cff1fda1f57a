/** Decides when a platform hears of progress: a new score at once, and typing after a pause. */

/** @import { Platform, Snapshot } from "./records.js" */

const PAUSE_MS = 1_000;

/** A report could overwrite what the host is about to hand back, but most hosts never answer. */
const ANSWER_MS = 3_000;

export class Reporter {
  #platform;
  #onSent;
  #mayReport = false;
  /** The last snapshot that the platform has, or is about to get, as JSON. */
  #known = "";
  #knownScore = 0;
  #isUrgent = false;
  /** @type {(() => void) | undefined} */
  #send;
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  #timer;

  /**
   * @param {Platform} platform
   * @param {(snapshot: Snapshot) => void} onRestored
   * @param {() => void} onSent
   */
  constructor(platform, onRestored, onSent) {
    this.#platform = platform;
    this.#onSent = onSent;
    const allow = () => {
      this.#mayReport = true;
      this.#flush();
    };
    platform.restore().then((snapshot) => {
      if (snapshot) {
        this.#known = JSON.stringify(snapshot);
        this.#knownScore = snapshot.score;
        this.#send = undefined;
        onRestored(snapshot);
      }
      allow();
      onSent();
    });
    setTimeout(allow, ANSWER_MS);
    document.addEventListener("visibilitychange", () => this.#flush());
    addEventListener("pagehide", () => {
      allow();
      platform.finish?.();
    });
  }

  /** @param {Snapshot} snapshot */
  async report(snapshot) {
    const text = JSON.stringify(snapshot);
    if (text === this.#known) return;
    this.#isUrgent ||= snapshot.score !== this.#knownScore;
    this.#known = text;
    this.#knownScore = snapshot.score;
    const send = await this.#platform.prepare(snapshot);
    if (text !== this.#known) return;
    this.#send = send;
    clearTimeout(this.#timer);
    if (this.#isUrgent) this.#flush();
    else this.#timer = setTimeout(() => this.#flush(), PAUSE_MS);
  }

  #flush() {
    if (!this.#mayReport || !this.#send) return;
    this.#send();
    this.#send = undefined;
    this.#isUrgent = false;
    this.#onSent();
  }
}

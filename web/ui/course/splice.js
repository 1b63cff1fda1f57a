/** SPLICE: scores and state as messages to the page that holds our frame. */

import { parsed, readSnapshot, writeSnapshot } from "./records.js";

/** @import { Platform, Snapshot } from "./records.js" */

/** @implements {Platform} */
export class Splice {
  student = "";
  /** @type {Platform["status"]} */
  status = "ready";
  /** @type {Set<string>} */
  tooLong = new Set();

  /** Some hosts answer with an error, some with no state, and most not at all.
   * @returns {Promise<Snapshot | undefined>} */
  restore() {
    const id = post({ subject: "SPLICE.getState" });
    return new Promise((resolve) => {
      addEventListener("message", ({ source, data }) => {
        if (source !== parent) return;
        const answer = fromText(data);
        if (answer?.subject !== "SPLICE.getState.response" || answer.message_id !== id) return;
        const state = fromText(answer.state);
        const snapshot = readSnapshot(state);
        if (!snapshot && state?.format) this.status = "unreadable";
        // A host that answers with no state and no error will keep what it is sent.
        resolve(snapshot ?? (answer.error ? undefined : { score: 0, activities: {} }));
      });
    });
  }

  /** @param {Snapshot} snapshot */
  async prepare(snapshot) {
    // By way of JSON, since hosts store the state so and may refuse `undefined`.
    const state = JSON.parse(JSON.stringify(writeSnapshot(snapshot)));
    return () => post({ subject: "SPLICE.reportScoreAndState", score: snapshot.score, state });
  }
}

/** @param {object} message */
function post(message) {
  const id = `bothends-${crypto.getRandomValues(new Uint32Array(2)).join("-")}`;
  parent.postMessage({ ...message, message_id: id }, "*");
  return id;
}

/** @param {unknown} value */
function fromText(value) {
  return typeof value === "string" ? parsed(value) : value;
}

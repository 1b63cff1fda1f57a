/** Puts the student's own numbers into the steps of a lesson that ask for them. */

import { language } from "../../ui/i18n.js";
import { drawnFor } from "../../ui/student.js";
import { savedReply } from "./saved.js";

/** @import { LessonStepView, LessonView } from "../../generated/api.js" */
/** @import { Host } from "../../ui/screen.js" */

/** The summary counts the right answers of all the steps. @param {LessonView} lesson @param {number} index @param {number} page */
const isShown = (lesson, index, page) => page === index || page === lesson.steps.length;

export class OwnSteps {
  #host;
  /** By what was asked for. @type {Map<string, LessonStepView>} */
  #drawn = new Map();

  /** @param {Host} host */
  constructor(host) {
    this.#host = host;
  }

  /**
   * Only what the page shows is drawn, so that no other step waits for Python. A step that isn't
   * drawn, or has no name to draw from, stays the example.
   * @param {LessonView} lesson @param {number} page @param {AbortSignal} signal
   */
  async load(lesson, page, signal) {
    const steps = [];
    for (const [index, step] of lesson.steps.entries()) {
      const student = this.#studentOf(lesson, step);
      const asked = { slug: lesson.slug, step: index + 1, lang: language(), student };
      const request = JSON.stringify(asked);
      if (student && isShown(lesson, index, page) && !this.#drawn.has(request)) {
        const drawn = await this.#host.job("lessons.catalog.own_step", asked, { signal });
        this.#drawn.set(request, drawn);
      }
      steps.push(this.#drawn.get(request) ?? step);
    }
    return { ...lesson, steps };
  }

  /** Whether a name, an id or a reply has come since it was loaded. @param {LessonView} lesson @param {number} page */
  isOutdated(lesson, page) {
    return lesson.steps.some(
      (step, index) =>
        isShown(lesson, index, page) && step.student !== this.#studentOf(lesson, step),
    );
  }

  /** A reply keeps the numbers that it was given for. @param {LessonView} lesson @param {LessonStepView} step */
  #studentOf(lesson, { id, is_own }) {
    if (!is_own) return "";
    const { progress } = this.#host;
    return savedReply(progress, lesson, id)?.for || drawnFor(progress);
  }
}

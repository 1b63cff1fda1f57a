/** Puts the student's own numbers into the steps of a lesson that ask for them. */

import { language } from "../../ui/i18n.js";
import { drawnFor } from "../../ui/student.js";
import { savedReply } from "./saved.js";

/** @import { LessonStepView, LessonView } from "../../generated/api.js" */
/** @import { Host } from "../../ui/screen.js" */

export class OwnSteps {
  #host;
  /** By step, with what it was asked for. @type {Map<string, {request: string, step: LessonStepView}>} */
  #drawn = new Map();

  /** @param {Host} host */
  constructor(host) {
    this.#host = host;
  }

  /** With no name yet, a step stays the example. @param {LessonView} lesson @param {AbortSignal} signal */
  async load(lesson, signal) {
    const steps = [];
    for (const [index, step] of lesson.steps.entries()) {
      const student = this.#studentOf(lesson, step);
      const asked = { slug: lesson.slug, step: index + 1, lang: language(), student };
      const request = JSON.stringify(asked);
      if (student && this.#drawn.get(step.id)?.request !== request) {
        const drawn = await this.#host.job("lessons.catalog.own_step", asked, { signal });
        this.#drawn.set(step.id, { request, step: drawn });
      }
      steps.push((student && this.#drawn.get(step.id)?.step) || step);
    }
    return { ...lesson, steps };
  }

  /** Whether a name, an id or a reply has come since it was loaded. @param {LessonView} lesson */
  isOutdated(lesson) {
    return lesson.steps.some((step) => step.student !== this.#studentOf(lesson, step));
  }

  /** A reply keeps the numbers that it was given for. @param {LessonView} lesson @param {LessonStepView} step */
  #studentOf(lesson, { id, is_own }) {
    if (!is_own) return "";
    const { progress } = this.#host;
    return savedReply(progress, lesson, id)?.for || drawnFor(progress);
  }
}

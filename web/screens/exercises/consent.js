/**
 * A link alone never runs a student's code. The exercise's own button may: it opens a screen with
 * `run` set to the value true, and a link's parameters can only be text.
 */

/** @import { Params } from "../../ui/route.js" */

/** For a screen that the student opens by pressing a button. @param {Params} params */
export function withConsent(params) {
  return /** @type {Params} */ (/** @type {unknown} */ ({ ...params, run: true }));
}

/** @param {Params} params */
export function hasConsent(params) {
  return /** @type {unknown} */ (params.run) === true;
}

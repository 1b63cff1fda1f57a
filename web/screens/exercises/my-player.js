/** The student's own player, for a seat at `#/board`. */

import { InputError } from "../../python/errors.js";
import { Sandboxes } from "./sandboxes.js";
import { savedCode } from "./saved.js";

const PLAYER_EXERCISE = "player";

/**
 * Each move runs the code that is saved at that moment. It rejects as `Session.call` does.
 * @param {import("../../ui/screen.js").Host} host
 */
export function openMyPlayer(host) {
  const session = host.services.get(Sandboxes).open();
  return {
    /** @param {number[]} numbers @param {import("../../ui/route.js").Params} rules */
    async move(numbers, rules) {
      await session.start();
      const code = savedCode(host.progress, PLAYER_EXERCISE);
      if (code === null) throw new InputError({ key: "exercises.no_player" });
      const answer = await session.call("exercises.sandbox.move", { ...rules, code, numbers });
      if (typeof answer === "string") return answer;
      throw new InputError(answer.message, answer.error ?? "");
    },
    close: () => session.close(),
  };
}

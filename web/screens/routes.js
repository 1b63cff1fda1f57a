/** Every route, and the screen that it loads on first use. Screens get this as `host.routes`. */

/** @type {import("../ui/route.js").Routes} */
export const ROUTES = {
  "/": { load: () => import("./home/home.js") },
  "/board": { tab: "play", load: () => import("./board/play.js") },
  "/board/solver": { tab: "solver", load: () => import("./board/solver.js") },
  "/board/judge": { tab: "judge", load: () => import("./board/judge.js") },
  "/board/test": { tab: "test", load: () => import("./board/test.js") },
  "/deque": { tab: "explore", load: () => import("./deque/explore.js") },
  "/deque/costs": { tab: "costs", load: () => import("./deque/costs.js") },
  "/cards": { tab: "watch", load: () => import("./cards/watch.js") },
  "/cards/play": { tab: "seat", load: () => import("./cards/seat.js") },
  "/cards/fairness": { tab: "fairness", load: () => import("./cards/fairness.js") },
  "/exercises": { load: () => import("./exercises/list.js") },
  "/exercises/*": { load: () => import("./exercises/exercise.js") },
  "/lessons": { load: () => import("./lessons/list.js") },
  "/lessons/*": { load: () => import("./lessons/lesson.js") },
};

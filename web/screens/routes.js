/** Every route, and the screen that it loads on first use. */

/**
 * @typedef {object} RouteEntry
 * @property {string} path A last part of "*" stands for any name.
 * @property {string} [tab] Its name among its section's screens.
 * @property {() => Promise<{default: import("../ui/screen.js").Screen}>} load
 */

/** @type {RouteEntry[]} */
export const ROUTES = [
  { path: "/", load: () => import("./home/home.js") },
  { path: "/board", tab: "play", load: () => import("./board/play.js") },
  { path: "/board/solver", tab: "solver", load: () => import("./board/solver.js") },
  { path: "/board/judge", tab: "judge", load: () => import("./board/judge.js") },
  { path: "/deque", tab: "explore", load: () => import("./deque/explore.js") },
  { path: "/deque/costs", tab: "costs", load: () => import("./deque/costs.js") },
  { path: "/cards", tab: "watch", load: () => import("./cards/watch.js") },
  { path: "/cards/play", tab: "seat", load: () => import("./cards/seat.js") },
  { path: "/cards/fairness", tab: "fairness", load: () => import("./cards/fairness.js") },
  { path: "/exercises", load: () => import("./exercises/list.js") },
  { path: "/exercises/*", load: () => import("./exercises/exercise.js") },
  { path: "/lessons", load: () => import("./lessons/list.js") },
  { path: "/lessons/*", load: () => import("./lessons/lesson.js") },
];

export const SECTIONS = ["board", "deque", "cards", "exercises", "lessons"];

/** @param {string} path */
export function findRoute(path) {
  const pattern = path.replace(/(?<=.)\/[^/]+$/, "/*");
  return ROUTES.find((entry) => entry.path === path || entry.path === pattern);
}

/** @param {string} path */
export function sectionOf(path) {
  return path.split("/")[1];
}

/** The part of `pylib.api` that a path's screen calls. @param {string} path */
export function subjectOf(path) {
  return SECTIONS.includes(sectionOf(path)) ? sectionOf(path) : "core";
}

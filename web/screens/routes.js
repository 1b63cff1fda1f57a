/** Every route, and the screen that it loads on first use. */

/**
 * @typedef {object} RouteEntry
 * @property {string} path A last part of "*" stands for any name.
 * @property {string} [tab] Its name among its section's screens.
 * @property {() => Promise<{default: import("../ui/screen.js").Screen}>} load
 */

/** @param {string} name */
const screen = (name) => () => import(`./${name}.js`);

/** @type {RouteEntry[]} */
export const ROUTES = [
  { path: "/", load: screen("home/home") },
  { path: "/board", tab: "play", load: screen("board/play") },
  { path: "/board/solver", tab: "solver", load: screen("board/solver") },
  { path: "/board/judge", tab: "judge", load: screen("board/judge") },
  { path: "/deque", tab: "explore", load: screen("deque/explore") },
  { path: "/deque/costs", tab: "costs", load: screen("deque/costs") },
  { path: "/cards", tab: "watch", load: screen("cards/watch") },
  { path: "/cards/play", tab: "seat", load: screen("cards/seat") },
  { path: "/cards/fairness", tab: "fairness", load: screen("cards/fairness") },
  { path: "/exercises", load: screen("exercises/list") },
  { path: "/exercises/*", load: screen("exercises/exercise") },
  { path: "/lessons", load: screen("lessons/list") },
  { path: "/lessons/*", load: screen("lessons/lesson") },
];

export const SECTIONS = ["board", "deque", "cards", "exercises", "lessons"];

/** The parameters that go along from one of a section's tabs to another.
 * @type {Record<string, string[]>} */
export const SHARED_BY_TABS = {
  board: ["numbers", "variant"],
  deque: ["layout", "size", "chunk", "fill"],
  cards: ["rules", "ranks"],
};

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

/** A small drawing for each subject. They decorate; the text beside them says it all. */

import { html, svg } from "lit-html";

/** @param {string} name @param {unknown} marks */
function drawing(name, marks) {
  return html`<svg class="home-picture ${name}" viewBox="0 0 320 150" text-anchor="middle">${marks}</svg>`;
}

const ENDS = ["first", "", "", "", "second"];
const tiles = ["7", "−5", "8", "1", "−4"].map(
  (text, index) => svg`<g class=${ENDS[index]} transform="translate(${28 + index * 54} 43)">
    <rect width="48" height="64" rx="9"></rect><text x="24" y="40">${text}</text></g>`,
);

const map = [0, 1, 2, 3, 4].map(
  (slot) =>
    svg`<rect class=${slot % 4 ? "" : "empty"} x=${87 + slot * 30} y="24" width="26" height="22" rx="5"></rect>`,
);
const chunks = [
  ["", "", "5"],
  ["8", "1", "9"],
  ["7", "2", ""],
].map(
  (
    values,
    chunk,
  ) => svg`<path d="M${130 + chunk * 30} 35C${130 + chunk * 30} 75 ${62 + chunk * 98} 55 ${62 + chunk * 98} 88"></path>
    <circle cx=${130 + chunk * 30} cy="35" r="3"></circle>
    ${values.map(
      (
        text,
        slot,
      ) => svg`<g class=${text === "5" ? "first" : ""} transform="translate(${19 + chunk * 98 + slot * 29} 88)">
        <rect class=${text ? "" : "empty"} width="28" height="34" rx="5"></rect>
        <text x="14" y="23">${text}</text></g>`,
    )}`,
);

const cards = ["4♣", "Q♦", "Q♠", "9♥"].map(
  (
    [rank, suit],
    index,
  ) => svg`<g class="${"♦♥".includes(suit) ? "red" : ""} ${rank === "Q" ? "pair" : ""}"
    transform="translate(${70 + index * 60} ${rank === "Q" ? 70 : 80}) rotate(${index * 8 - 12})">
    <rect x="-27" y="-38" width="54" height="76" rx="6"></rect>
    <text x="-14" y="-17">${rank}</text><text class="suit" x="4" y="22">${suit}\ufe0e</text></g>`,
);

export const PICTURES = {
  board: drawing("board", tiles),
  deque: drawing("deque", [map, chunks]),
  cards: drawing("cards", cards),
};

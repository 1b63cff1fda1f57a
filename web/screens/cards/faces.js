/** Playing cards, drawn here so that they need no font or image. */

import { html, svg } from "lit-html";
import { CARD_RANKS } from "../../generated/constants.js";
import { t } from "../../ui/i18n.js";
import { adoptStyles } from "../../ui/styles.js";
import css from "./faces.css";

adoptStyles(css);

/** Each shape is 20 wide and 20 high, around the origin. @type {Record<string, {name: string, shape: string}>} */
const SUITS = {
  S: {
    name: "spades",
    shape:
      "M0-10C3-5 9-2 9 2.5c0 4.5-5.5 5.5-8 2C1.2 7 2 8.5 3.5 10h-7C-2 8.5-1.2 7-1 4.5c-2.5 3.5-8 2.5-8-2C-9-2-3-5 0-10z",
  },
  H: {
    name: "hearts",
    shape:
      "M0 10C-3 4.5-9.5 1-9.5-4.2-9.5-10.5-1.5-11 0-5 1.5-11 9.5-10.5 9.5-4.2 9.5 1 3 4.5 0 10z",
  },
  C: {
    name: "clubs",
    shape:
      "M-2.6-1.7a4.6 4.6 0 1 1 5.2 0A4.6 4.6 0 1 1 1 4.2C1.2 7 2 8.5 3.5 10h-7C-2 8.5-1.2 7-1 4.2A4.6 4.6 0 1 1-2.6-1.7z",
  },
  D: { name: "diamonds", shape: "M0-10Q3.5-4.5 8 0 3.5 4.5 0 10-3.5 4.5-8 0-3.5-4.5 0-10z" },
};

/** For 2 to 10: the heights of the pips in each outer column, and in the middle one. */
const PIPS = [
  [[], [-27, 27]],
  [[], [-27, 0, 27]],
  [[-27, 27], []],
  [[-27, 27], [0]],
  [[-27, 0, 27], []],
  [[-27, 0, 27], [-13.5]],
  [
    [-27, 0, 27],
    [-13.5, 13.5],
  ],
  [[-29, -10, 10, 29], [0]],
  [
    [-29, -10, 10, 29],
    [-19.5, 19.5],
  ],
];

/** @type {Record<string, string>} */
const HEADWEAR = {
  J: "M-7-24c-3-8 6-11 11-7l6-4-3 11z",
  Q: "M-6-24l-2-7 4.5 3L0-34l3.5 6L8-31l-2 7z",
  K: "M-7-23l-1-12 4 5 4-6 4 6 4-5-1 12z",
};

/** @param {string} code */
export function rankOf(code) {
  return code.slice(0, -1);
}

/** 1 for an ace, up to 13 for a king, and 0 for what is no card. @param {string} code */
export function rankNumber(code) {
  return /** @type {readonly string[]} */ (CARD_RANKS).indexOf(rankOf(code)) + 1;
}

/** Such as "Queen of hearts". @param {string} code */
export function cardName(code) {
  return t("cards.card", {
    rank: t(`cards.rank.${rankNumber(code)}`),
    suit: t(`cards.suit.${SUITS[code.slice(-1)].name}`),
  });
}

/** @param {string} code */
export function face(code) {
  const [rank, suit] = [rankOf(code), SUITS[code.slice(-1)]];
  /** @param {number} x @param {number} y @param {number} size */
  const pip = (x, y, size) =>
    svg`<path d=${suit.shape} transform="translate(${x} ${y}) scale(${y > 0 ? -size : size})"></path>`;
  const corner = svg`<text x="-25.5" y="-32" class=${rank === "10" ? "ten" : ""}>${rank}</text>
    ${pip(-26, -23, 0.5)}`;
  let centre = pip(0, 0, 1.7);
  if (rank in HEADWEAR) {
    const figure = svg`<path d="M-16 0c0-9 7-12 16-12s16 3 16 12z"></path>
      <path class="gold" d="M-7-11L0 0l7-11z"></path>
      <path d=${rank === "Q" ? "M-6-24c-3 5-2 9-4 13h20c-2-4-1-8-4-13z" : "M-6-24h12l1 8H-7z"}></path>
      <ellipse class="skin" cy="-19" rx="5" ry="6.5"></ellipse>
      <path d="M-2.8-20.5h1.6v1.4h-1.6zm4 0h1.6v1.4H1.2z${rank === "K" ? "M-5-17l5 1 5-1-5 10z" : ""}"></path>
      <path class="gold" d=${HEADWEAR[rank]}></path>`;
    centre = svg`<rect class="frame" x="-17" y="-39" width="34" height="78" rx="2"></rect>
      ${figure}<g transform="rotate(180)">${figure}</g>`;
  } else if (rank !== "A") {
    const [outer, middle] = PIPS[Number(rank) - 2];
    centre = svg`${outer.map((y) => [pip(-10.5, y, 0.62), pip(10.5, y, 0.62)])}
      ${middle.map((y) => pip(0, y, 0.62))}`;
  }
  return html`<svg class="card-face ${suit.name}" viewBox="-35 -50 70 100" aria-hidden="true">
    ${corner}<g transform="rotate(180)">${corner}</g>${centre}
  </svg>`;
}

/** A card small enough for a list. @param {string} code @param {string} [className] */
export function miniCard(code, className = "") {
  const suit = SUITS[code.slice(-1)];
  return html`<span class="mini-card ${suit.name} ${className}" role="img" aria-label=${cardName(code)}
    >${rankOf(code)}<svg viewBox="-11 -11 22 22"><path d=${suit.shape}></path></svg></span>`;
}

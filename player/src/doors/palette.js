// Which hue and symbol stand for each of a level's colours, as in the thumbnails.

/** @import { Cell, DoorLevel, IceLevel } from "../types.js" */

import { svg } from "../dom.js";
import { lettering } from "../drawing.js";

/** Each usual colour's symbol, about 1 each way from its centre. They tell colours apart without hues. */
const SYMBOLS = {
  red: "M0 .95C-.5.55-1 .2-1-.32-1-.95-.22-1.05 0-.42.22-1.05 1-.95 1-.32 1 .2.5.55 0 .95z",
  blue: "M-.88 0a.88.88 0 0 0 1.76 0 .88.88 0 0 0-1.76 0z",
  green: "M0-.95L1 .78H-1z",
  yellow: "M0-1.03L.29-.32 1.06-.26.47.24.65.98 0 .58-.65.98-.47.24-1.06-.26-.29-.32z",
  purple: "M0-1.08L.86 0 0 1.08-.86 0z",
  orange: "M-.76-.76H.76V.76H-.76z",
  pink: "M.28-.95V-.28H.95V.28H.28V.95H-.28V.28H-.95V-.28H-.28V-.95z",
  cyan: "M0-.95C-.55-.9-.92-.48-.92.02-.92.55-.5.96.03.96.45.96.8.7.94.3.1.68-.55-.2 0-.95z",
};

export const USUAL_COLOURS = Object.keys(SYMBOLS);

/** @type {(text: string) => number[]} */
const codePoints = (text) => [...text].map((letter) => letter.codePointAt(0) ?? 0);

/**
 * By code point, as slidegen sorts names. JavaScript's own order differs beyond U+FFFF.
 * @param {string} one
 * @param {string} other
 */
function byName(one, other) {
  const [a, b] = [codePoints(one), codePoints(other)];
  const first = a.findIndex((point, index) => point !== b[index]);
  return first < 0 ? a.length - b.length : a[first] - (b[first] ?? -1);
}

/**
 * Each colour's place in the palette. A usual name has its own, and others take those that are left.
 * @param {DoorLevel | IceLevel} level
 */
export function paletteOf(level) {
  const coloured = [...level.pieces, ...(level.kind === "ice" ? level.holes : level.doors)];
  const names = [...new Set(coloured.flatMap((it) => it.colour ?? []))].sort(byName);
  let spare = 0;
  const nextSpare = () => {
    while (names.includes(USUAL_COLOURS[spare])) spare++;
    return spare++;
  };
  const place = (/** @type {string} */ name) =>
    USUAL_COLOURS.includes(name) ? USUAL_COLOURS.indexOf(name) : nextSpare();
  return new Map(names.map((name) => [name, place(name)]));
}

/** @type {(colour: string, other: string, percent: number) => string} */
const mix = (colour, other, percent) =>
  `color-mix(in srgb, ${colour}, var(--${other}) ${percent}%)`;

/**
 * Beyond the palette's end the hues come round again, darker and plain by turns.
 * @param {number | undefined} place None, for a piece with no colour.
 */
export function hueOf(place) {
  if (place === undefined) return "var(--neutral)";
  const hue = `var(--doors-${place % USUAL_COLOURS.length})`;
  return Math.floor(place / USUAL_COLOURS.length) % 2 ? mix(hue, "shadow", 42) : hue;
}

/**
 * One of several shades of `hue`, so that a board of one colour is not a flat wall of it.
 * @type {(hue: string, rank: number) => string}
 */
export const shadeOf = (hue, rank) =>
  [
    hue,
    mix(hue, "shadow", 30),
    mix(mix(hue, "lock", 22), "light", 8),
    mix(hue, "shadow", 15),
    mix(hue, "light", 22),
  ][rank % 5];

/**
 * The symbol of a place in the palette, or a number beyond its end.
 * @param {number} place
 * @param {Cell} centre
 * @param {number} radius
 */
export function symbol(place, centre, radius) {
  const d = Object.values(SYMBOLS)[place];
  if (!d) return lettering("symbol-number", String(place + 1), centre, 1.7 * radius);
  return svg(
    "g",
    { class: "symbol", transform: `translate(${centre.x} ${centre.y}) scale(${0.9 * radius})` },
    svg("path", { class: "relief", d, transform: "translate(0 0.14)" }),
    svg("path", { d }),
  );
}

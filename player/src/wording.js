// Calling pieces what they look like. All texts, the solver's too, are written for gems and blocks,
// and pass through here on their way to the screen.

/** @import { SlidingLevel } from "./types.js" */

import { isCarPark } from "./board/cars.js";

/** @typedef {{ ruby?: string, piece?: string, hasPearls: boolean, hasCars: boolean }} SkinWords */

/** @type {SkinWords} */
let skin = { hasPearls: true, hasCars: true };
/** @type {Record<string, string | undefined>} For the board that is on the screen. */
let nouns = {};

/** @param {SkinWords} words */
export function useSkinWords(words) {
  skin = words;
}

/** @param {SlidingLevel} level Whether its bars are drawn as cars, which need no arrows. */
export const showsCars = (level) => skin.piece === "car" || (skin.hasCars && isCarPark(level));

/** @param {SlidingLevel} [level] That which texts are about from here on, if any has pieces. */
export function speakOf(level) {
  nouns = {};
  if (!level || level.kind === "tiles") return;
  nouns.block = showsCars(level) ? "car" : skin.piece;
  // With doors, "ruby" can only be someone's name for a colour.
  if (level.kind !== "doors") nouns.ruby = skin.ruby;
  if (!skin.hasPearls) Object.assign(nouns, { pearl: "part", opal: "cluster" });
}

/** @param {string} text */
export const worded = (text) =>
  text.replace(/\b(an? )?(ruby|block|pearl|opal)(s?)\b/gi, (whole, article, usual, plural) => {
    const noun = nouns[usual.toLowerCase()];
    if (!noun) return whole;
    const words =
      (article ? (/^[aeiou]/i.test(noun) ? "an " : "a ") : "") +
      (plural
        ? noun.replace(/(?<=[^aeiou])y$/, "ie").replace(/(s|x|z|ch|sh)$/, "$1e") + "s"
        : noun);
    return /^[A-Z]/.test(whole) ? words[0].toUpperCase() + words.slice(1) : words;
  });

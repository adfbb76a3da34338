// Choosing the colour to paint in, while arranging.

/** @import { DoorLevel, IceLevel } from "../types.js" */

import { choice, svg } from "../dom.js";
import { panel } from "../drawing.js";
import { USUAL_COLOURS, hueOf, paletteOf, symbol } from "./palette.js";

/**
 * The colours on offer: those of `level`, the usual ones whose looks these leave free, and none.
 * @param {DoorLevel | IceLevel} level
 * @param {(colour: string | undefined) => void} choose
 * @param {string} [first] The one to start with, if not the first on offer. It is empty for none.
 */
export function swatches(level, choose, first) {
  /** @type {string[]} */
  const names = [...USUAL_COLOURS];
  for (const [name, place] of paletteOf(level)) names[place] = name;
  // No colour has an empty name, so that stands for none.
  const options = [...names, ""].map(
    (name) => /** @type {[string, string]} */ ([name, name || "No colour"]),
  );
  const element = choice("Colour to paint in", options, first ?? names[0], (it) =>
    choose(it || undefined),
  );
  element.classList.add("swatches");
  element.querySelectorAll("button").forEach((it, index) => {
    const place = index < names.length ? index : undefined;
    const face = { viewBox: "0 0 1 1", "aria-hidden": "true", "--colour": hueOf(place) };
    const sign = place !== undefined && symbol(place, { x: 0.5, y: 0.48 }, 0.28);
    it.title = options[index][1];
    it.firstElementChild?.classList.add("unseen");
    it.append(svg("svg", face, panel("plain", { x: 0, y: 0 }, 0, 0.22), sign));
  });
  choose((first ?? names[0]) || undefined);
  return element;
}

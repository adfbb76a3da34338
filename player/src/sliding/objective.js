// Telling a player what a level asks for.

/** @import { SlidingLevel } from "../types.js" */

import { html } from "../dom.js";
import { targetOf } from "../tiles/rules.js";
import { draw, positionOf } from "./kinds.js";

const METRICS = {
  step: "Each cell is a move.",
  slide: "Each straight slide is a move.",
  drag: "A piece's whole path is one move.",
};
const TARGET_PIXELS = 110;

/** @param {SlidingLevel} level */
export function objectiveOf(level) {
  if (positionOf(level).isSolved()) return "This level is solved as it starts.";
  if (level.kind === "tiles") return "Slide tiles into the hole until all are home.";
  const others = level.goals.length > 1 ? ", and each numbered piece to its own" : "";
  const gates = level.gates.length > 0 ? " Only the ruby may cross a gate." : "";
  return `Drag the pieces to bring the ruby to its golden goal${others}.${gates} ${METRICS[level.metric]}`;
}

/**
 * A picture of where the tiles must end, unless that is in order with the hole last.
 * @param {SlidingLevel} level
 */
export function targetPicture(level) {
  if (level.kind !== "tiles") return undefined;
  const tiles = targetOf(level);
  if (tiles.every((tile, index) => tile === (index + 1) % tiles.length)) return undefined;
  const { picture } = draw({ ...level, tiles }, TARGET_PIXELS);
  picture.setAttribute("role", "img");
  picture.setAttribute("aria-label", `The target: ${tiles.map((it) => it || "hole").join(", ")}`);
  return html("figure", {}, picture, html("figcaption", {}, "The tiles must end like this."));
}

// Axes: a piece with arrows slides only along them.

/** @import { BoardLevel } from "../../types.js" */
/** @import { Tool } from "../../sliding/arrange.js" */
/** @import { Mechanic } from "./mechanic.js" */

import { DIRECTIONS } from "../../cells.js";
import { withChangedPieces } from "../editing.js";

const NEXT = /** @type {const} */ ({
  both: "horizontal",
  horizontal: "vertical",
  vertical: "both",
});

/** @type {Tool<BoardLevel>} */
const tool = {
  name: "Axis",
  icon: "axis",
  help: "Pick a piece to make it slide only sideways, only up and down, or freely.",
  use: (level, stroke) =>
    withChangedPieces(level, stroke, (it) => ({ ...it, axis: NEXT[it.axis] })),
};

/** @type {Mechanic} */
export const axes = {
  isIn: (level) => level.pieces.some((piece) => piece.axis !== "both"),
  lesson: "A piece with arrows slides only that way.",
  stops: (_, { axis }, way) =>
    axis === (DIRECTIONS[way].x ? "vertical" : "horizontal") && "it slides only along its arrows",
  tools: { blocks: [tool], doors: [tool], ice: [tool] },
};

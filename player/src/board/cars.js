// Car parks: door levels whose pieces are nearly all bars that slide along their length. The renderer
// draws those as cars, by the same rule in `render/src/board/cars.rs`.

/** @import { Piece, SlidingLevel } from "../types.js" */

import { bounds } from "../cells.js";

const AXES = /** @type {const} */ (["horizontal", "vertical"]);

/** @param {Piece} piece */
export function isCar({ axis, cells }) {
  const { width, height } = bounds(cells);
  const [length, breadth] = axis === "horizontal" ? [width, height] : [height, width];
  return axis !== "both" && breadth === 1 && length > 1 && length === cells.length;
}

/** @type {(piece: Piece) => Piece} It with the axis that makes it a car, if it is a bar. */
export const asCar = (piece) => AXES.map((axis) => ({ ...piece, axis })).find(isCar) ?? piece;

/** @param {SlidingLevel} level As it starts. */
export function isCarPark(level) {
  if (level.kind !== "doors") return false;
  const cars = level.pieces.filter(isCar).length;
  return cars > 0 && 4 * cars >= 3 * level.pieces.length;
}

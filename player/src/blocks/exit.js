// Where a level's outline and exit lie. They say how it is drawn, and never how it is played.

/** @import { BlockLevel, Cell, PieceLevel, Side } from "../types.js" */

import { DIRECTIONS, holds, isOn, plus } from "../cells.js";
import { goalCells } from "./rules.js";

/** @type {Record<Side, Cell>} */
export const OUTWARD = {
  top: DIRECTIONS.U,
  right: DIRECTIONS.R,
  bottom: DIRECTIONS.D,
  left: DIRECTIONS.L,
};

/** @type {(level: PieceLevel, cell: Cell) => boolean} Whether it is within the frame. */
export const isInside = (level, cell) => isOn(level, cell) && !holds(level.outside ?? [], cell);

/**
 * The cells that the exit opens from, in reading order: those of the ruby's goal that lie farthest
 * its way. There are none unless the edge or an outside cell is beyond each.
 * @param {BlockLevel} level
 */
export function exitCells(level) {
  const ruby = level.pieces.find((piece) => piece.type === "ruby");
  if (!ruby || !level.exit) return [];
  const [goal, way] = [goalCells(level, ruby), OUTWARD[level.exit]];
  const depth = (/** @type {Cell} */ cell) => cell.x * way.x + cell.y * way.y;
  const farthest = Math.max(...goal.map(depth));
  const cells = goal.filter((cell) => depth(cell) === farthest);
  if (cells.some((cell) => isInside(level, plus(cell, way)))) return [];
  return cells.sort((a, b) => a.y - b.y || a.x - b.x);
}

/**
 * `level` without the outside cells that are no longer blockers, or an exit that no longer fits.
 * @param {BlockLevel} level
 * @returns {BlockLevel}
 */
export function withFittingFrame(level) {
  const outside = level.outside?.filter((cell) => holds(level.blockers, cell));
  const shaped = { ...level, outside: outside?.length ? outside : undefined };
  return exitCells(shaped).length > 0 ? shaped : { ...shaped, exit: undefined };
}

// Placing the walls and holes of a level, and keeping all that lies on the ice apart.

/** @import { Cell, IceLevel, Side, Wall } from "../types.js" */
/** @import { Stroke } from "../sliding/arrange.js" */

import { OUTWARD } from "../blocks/exit.js";
import { distance } from "../blocks/stones.js";
import { holds, same } from "../cells.js";
import { Walls, middleOf } from "./walls.js";

const SIDES = /** @type {Side[]} */ (Object.keys(OUTWARD));
/** How near to a wall a pointer is on it. */
const ON_A_WALL = 0.22;

/** @type {(walls: Wall[], wall: Wall) => boolean} */
const has = (walls, wall) => holds(walls.map(middleOf), middleOf(wall));

/** @type {(level: IceLevel, gone: Wall[], added?: Wall[]) => IceLevel} */
export const replaceWalls = (level, gone, added = []) => ({
  ...level,
  walls: [...level.walls.filter((wall) => !has(gone, wall)), ...added],
});

/**
 * A wall on the side of a cell that is nearest to `point`.
 * @type {(cell: Cell, point: Cell) => Wall}
 */
const nearestWall = (cell, point) =>
  SIDES.map((side) => ({ ...cell, side })).sort(
    (a, b) => distance(middleOf(a), point) - distance(middleOf(b), point),
  )[0];

/**
 * The level's wall that a pointer began a stroke on.
 * @param {IceLevel} level
 * @param {Stroke} stroke
 */
export function wallAt(level, { cells: [cell], point }) {
  if (!point) return undefined;
  const wall = nearestWall(cell, point);
  const [middle, out] = [middleOf(wall), OUTWARD[wall.side]];
  const depth = (middle.x - point.x) * out.x + (middle.y - point.y) * out.y;
  return depth < ON_A_WALL && has(level.walls, wall) ? wall : undefined;
}

/**
 * The level with a straight wall along a stroke, or without, if it begins on one.
 * @param {IceLevel} level
 * @param {Stroke} stroke
 */
export function toggleWalls(level, { cells, point }) {
  if (!point) return cells.reduce(nextWalls, level);
  const [first, last] = [nearestWall(cells[0], point), cells[cells.length - 1]];
  const along = OUTWARD[first.side].x ? "y" : "x";
  const run = Array.from({ length: Math.abs(last[along] - first[along]) + 1 }, (_, step) => ({
    ...first,
    [along]: Math.min(first[along], last[along]) + step,
  }));
  return replaceWalls(level, run, has(level.walls, first) ? [] : run);
}

/**
 * The keyboard points at no side. So it counts through the walls that are a cell's own, as through
 * binary digits: its right and bottom, and any side on the rim.
 * @param {IceLevel} level
 * @param {Cell} cell
 */
function nextWalls(level, cell) {
  const isOwn = { top: cell.y === 0, right: true, bottom: true, left: cell.x === 0 };
  const sides = /** @type {Side[]} */ (["right", "bottom", "top", "left"]);
  const own = sides.filter((side) => isOwn[side]).map((side) => ({ ...cell, side }));
  const free = own.findIndex((wall) => !has(level.walls, wall));
  return free < 0 ? replaceWalls(level, own) : replaceWalls(level, own.slice(0, free), [own[free]]);
}

/** @type {(level: IceLevel, cell: Cell) => IceLevel} */
export const withoutHole = (level, cell) => ({
  ...level,
  holes: level.holes.filter((hole) => !same(hole, cell)),
});

/** @type {(level: IceLevel, cell: Cell, colour: string) => IceLevel} */
export const withHole = (level, { x, y }, colour) => ({
  ...level,
  holes: [...withoutHole(level, { x, y }).holes, { x, y, colour }],
});

/**
 * Why things cannot lie as they do, if they cannot.
 * @param {IceLevel} level
 */
export function clashIn(level) {
  const [{ pieces, holes, blockers }, walls] = [level, new Walls(level)];
  if (pieces.some((piece) => walls.divide(piece.cells)))
    return "A wall cannot run through a piece.";
  if (holes.some((hole) => holds(blockers, hole))) return "A hole and a rock cannot share a cell.";
  const falls = pieces.some(({ cells }) => cells.length === 1 && holds(holes, cells[0]));
  return falls ? "A piece of one cell cannot start on a hole." : undefined;
}

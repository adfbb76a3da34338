// The thin walls between cells. One wall can be told as a side of either of its cells.

/** @import { BoardLevel, Cell, Side, Wall } from "../../types.js" */
/** @import { Stroke } from "../../sliding/arrange.js" */
/** @import { Mechanic } from "./mechanic.js" */

import { DIRECTIONS, holds, isOn, key, plus, same, times } from "../../cells.js";
import { OUTWARD, SIDES, isInside, slid } from "../layout.js";

/** How near to a wall a pointer is on it. */
const ON_A_WALL = 0.22;

/** @type {Mechanic} */
export const walls = {
  keys: ["walls"],
  stops(level, piece, way) {
    if (!level.walls?.length) return undefined;
    const step = DIRECTIONS[way];
    const ahead = slid(level, piece, way).cells.filter((cell) => isOn(level, cell));
    // Where the edge wraps, the cell that it leaves and the one that it enters have different sides.
    const isBarred =
      piece.cells.some((cell) => bars(level, cell, step)) ||
      ahead.some((cell) => bars(level, cell, times(step, -1))) ||
      divides(level, ahead);
    return isBarred && "a wall is in the way";
  },
  tools: {
    ice: [
      {
        name: "Wall",
        icon: "wall",
        help: "Pick or drag along the side of a cell to add a wall, or to take it away.",
        reachesRim: true,
        use: toggleWalls,
      },
    ],
  },
  pick: wallAt,
  refit: (_, now) =>
    now.walls
      ? { ...now, walls: now.walls.filter((it) => isOn(now, it) && !isOutside(now, it)) }
      : now,
  clash: (level) =>
    level.pieces.some((piece) => divides(level, piece.cells)) &&
    "A wall cannot run through a piece.",
};

/** @type {(cell: Cell, outward: Cell) => Cell} The middle of one side of a cell. */
const middleOfSide = (cell, outward) => plus(cell, plus({ x: 0.5, y: 0.5 }, times(outward, 0.5)));

/** @type {(wall: Wall) => Cell} It is the same however the wall is told. */
const middleOf = (wall) => middleOfSide(wall, OUTWARD[wall.side]);

/** @type {(level: BoardLevel, wall: Wall) => boolean} Whether it lies in the outline's frame, or beyond. */
const isOutside = (level, wall) =>
  [wall, plus(wall, OUTWARD[wall.side])].some((it) => isOn(level, it) && !isInside(level, it));

/** @type {WeakMap<Wall[], Set<string>>} The middles of a level's walls, for looking up. */
const middles = new WeakMap();

/** @type {(level: BoardLevel, cell: Cell, step: Cell) => boolean} Whether a wall is in the way. */
function bars({ walls = [] }, cell, step) {
  if (!middles.has(walls)) middles.set(walls, new Set(walls.map((wall) => key(middleOf(wall)))));
  return middles.get(walls)?.has(key(middleOfSide(cell, step))) === true;
}

/** @type {(level: BoardLevel, cells: Cell[]) => boolean} A piece may not straddle a wall. */
const divides = (level, cells) =>
  [DIRECTIONS.R, DIRECTIONS.D].some((step) =>
    cells.some((cell) => bars(level, cell, step) && holds(cells, plus(cell, step))),
  );

/** @type {(level: BoardLevel, wall: Wall) => boolean} */
const has = (level, wall) => bars(level, wall, OUTWARD[wall.side]);

/** @type {(level: BoardLevel, gone: Wall[], added?: Wall[]) => BoardLevel} */
const replaceWalls = (level, gone, added = []) => ({
  ...level,
  walls: [
    ...(level.walls ?? []).filter((it) => !holds(gone.map(middleOf), middleOf(it))),
    ...added,
  ],
});

/**
 * A wall on the side of a cell that is nearest to `point`.
 * @type {(cell: Cell, point: Cell) => Wall}
 */
function nearestWall(cell, { x, y }) {
  const distance = (/** @type {Wall} */ it) => Math.hypot(middleOf(it).x - x, middleOf(it).y - y);
  return SIDES.map((side) => ({ ...cell, side })).sort((a, b) => distance(a) - distance(b))[0];
}

/**
 * The level's wall that a pointer began a stroke on.
 * @param {BoardLevel} level
 * @param {Stroke} stroke
 */
function wallAt(level, { cells: [cell], point }) {
  if (!point) return undefined;
  const wall = nearestWall(cell, point);
  const [middle, out] = [middleOf(wall), OUTWARD[wall.side]];
  const depth = (middle.x - point.x) * out.x + (middle.y - point.y) * out.y;
  return level.walls?.find((it) => depth < ON_A_WALL && same(middleOf(it), middle));
}

/**
 * The level with a straight wall along a stroke, or without, if it begins on one.
 * @param {BoardLevel} level
 * @param {Stroke} stroke
 */
function toggleWalls(level, { cells, point }) {
  if (!point) return cells.reduce(nextWalls, level);
  const [first, last] = [nearestWall(cells[0], point), cells[cells.length - 1]];
  const along = OUTWARD[first.side].x ? "y" : "x";
  const run = Array.from({ length: Math.abs(last[along] - first[along]) + 1 }, (_, step) => ({
    ...first,
    [along]: Math.min(first[along], last[along]) + step,
  }));
  return replaceWalls(level, run, has(level, first) ? [] : run);
}

/**
 * The keyboard points at no side. So it counts through the walls that are a cell's own, as through
 * binary digits: its right and bottom, and any side on the rim.
 * @param {BoardLevel} level
 * @param {Cell} cell
 */
function nextWalls(level, cell) {
  const isOwn = { top: cell.y === 0, right: true, bottom: true, left: cell.x === 0 };
  const sides = /** @type {Side[]} */ (["right", "bottom", "top", "left"]);
  const own = sides.filter((side) => isOwn[side]).map((side) => ({ ...cell, side }));
  const free = own.findIndex((wall) => !has(level, wall));
  return free < 0 ? replaceWalls(level, own) : replaceWalls(level, own.slice(0, free), [own[free]]);
}

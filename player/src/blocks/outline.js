// The border of any set of cells, as loops that keep the cells on their right hand.

/** @import { Cell } from "../types.js" */

import { key, minus, plus, same, times } from "../cells.js";

/**
 * A turn of a border, with the directions of the sides that end and start there.
 * @typedef {{ at: Cell, before: Cell, after: Cell }} Corner
 * @typedef {Corner[][]} Outline
 */

/** @type {(way: Cell) => Cell} */
export const rightOf = ({ x, y }) => ({ x: -y, y: x });

/** @type {(corner: Corner) => boolean} */
const isConvex = ({ before, after }) => same(rightOf(before), after);

const SIDES = [
  { x: 0, y: -1 },
  { x: 1, y: 0 },
  { x: 0, y: 1 },
  { x: -1, y: 0 },
];

/**
 * @param {Cell[]} cells
 * @returns {Outline}
 */
export function outline(cells) {
  const inside = new Set(cells.map(key));
  const walked = new Set();
  const loops = [];
  for (let { cell, side } of cells.flatMap((cell) => SIDES.map((_, side) => ({ cell, side })))) {
    if (inside.has(key(plus(cell, SIDES[side])))) continue;
    const corners = [];
    while (!walked.has(`${key(cell)} ${side}`)) {
      walked.add(`${key(cell)} ${side}`);
      const [outward, onward] = [SIDES[side], SIDES[(side + 1) % 4]];
      const at = plus(cell, times(plus(plus(outward, onward), { x: 1, y: 1 }), 0.5));
      const ahead = plus(cell, onward);
      if (!inside.has(key(ahead))) {
        corners.push({ at, before: onward, after: rightOf(onward) });
        side = (side + 1) % 4;
      } else if (inside.has(key(plus(ahead, outward)))) {
        corners.push({ at, before: onward, after: outward });
        [cell, side] = [plus(ahead, outward), (side + 3) % 4];
      } else {
        cell = ahead;
      }
    }
    if (corners.length > 0) loops.push(corners);
  }
  return loops;
}

/**
 * The border moved inward by `distance`, with its lower sides raised by `lip` more.
 * @param {Outline} loops
 * @param {number} distance
 * @returns {Outline}
 */
export function inset(loops, distance, lip = 0) {
  /** @type {(corner: Corner) => Corner} */
  const moved = (corner) => {
    const inward = plus(rightOf(corner.before), rightOf(corner.after));
    const at = plus(corner.at, times(inward, distance));
    return { ...corner, at: { x: at.x, y: at.y - (inward.y < 0 ? lip : 0) } };
  };
  return loops.map((corners) => corners.map(moved));
}

/**
 * The places on a corner's two sides that are `distance` from it.
 * @type {(corner: Corner, distance: number) => Cell[]}
 */
export const pointsBeside = ({ at, before, after }, distance) => [
  minus(at, times(before, distance)),
  plus(at, times(after, distance)),
];

/** @type {(...points: Cell[]) => string} */
export const list = (...points) =>
  points.map(({ x, y }) => `${+x.toFixed(3)} ${+y.toFixed(3)}`).join(" ");

/**
 * The path around the area, with convex corners of `radius` and concave ones of `fillet`.
 * @param {Outline} loops
 * @param {number} radius
 */
export function rounded(loops, radius, fillet = 0.08) {
  /** @type {(corner: Corner, index: number) => string} */
  const turn = (corner, index) => {
    const size = isConvex(corner) ? radius : fillet;
    const [from, to] = pointsBeside(corner, size);
    return `${index ? "L" : "M"}${list(from)}A${size} ${size} 0 0 ${+isConvex(corner)} ${list(to)}`;
  };
  return loops.map((corners) => `${corners.map(turn).join("")}Z`).join("");
}

/**
 * Each loop's points, with its convex corners cut off straight.
 * @type {(loops: Outline, cut: number) => Cell[][]}
 */
export const chamfered = (loops, cut) =>
  loops.map((corners) => corners.flatMap((it) => (isConvex(it) ? pointsBeside(it, cut) : [it.at])));

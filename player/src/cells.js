// Cells and directions.

/** @import { Cell } from "./types.js" */

/** @type {Record<string, Cell & { word: string, key: string }>} */
export const DIRECTIONS = {
  U: { x: 0, y: -1, word: "up", key: "ArrowUp" },
  D: { x: 0, y: 1, word: "down", key: "ArrowDown" },
  L: { x: -1, y: 0, word: "left", key: "ArrowLeft" },
  R: { x: 1, y: 0, word: "right", key: "ArrowRight" },
};

/** @type {(one: Cell, other: Cell) => Cell} */
export const plus = (one, other) => ({ x: one.x + other.x, y: one.y + other.y });

/** @type {(one: Cell, other: Cell) => Cell} */
export const minus = (one, other) => ({ x: one.x - other.x, y: one.y - other.y });

/** @type {(cell: Cell, factor: number) => Cell} */
export const times = (cell, factor) => ({ x: cell.x * factor, y: cell.y * factor });

/** @type {(one: Cell, other: Cell) => boolean} */
export const same = (one, other) => one.x === other.x && one.y === other.y;

/** @type {(cells: Cell[], cell: Cell) => boolean} */
export const holds = (cells, cell) => cells.some((other) => same(other, cell));

/** @type {(cell: Cell) => string} */
export const key = (cell) => `${cell.x},${cell.y}`;

/** @type {(cell: Cell) => string} */
export const describeCell = (cell) => `row ${cell.y + 1}, column ${cell.x + 1}`;

/** @type {(size: { width: number, height: number }, cell: Cell) => boolean} */
export const isOn = (size, { x, y }) => x >= 0 && y >= 0 && x < size.width && y < size.height;

/** @type {(size: { width: number, height: number }) => Cell[]} */
export const allCells = ({ width, height }) =>
  Array.from({ length: width * height }, (_, index) => cellAt(width, index));

/** @type {(width: number, index: number) => Cell} */
export const cellAt = (width, index) => ({ x: index % width, y: Math.floor(index / width) });

/** @type {(event: KeyboardEvent) => string | undefined} */
export const directionOf = (event) =>
  Object.keys(DIRECTIONS).find((way) => DIRECTIONS[way].key === event.key);

/** @type {(shift: Cell) => string} The direction that is nearest to that of `shift`. */
export const wayOf = ({ x, y }) =>
  Math.abs(x) > Math.abs(y) ? (x > 0 ? "R" : "L") : y > 0 ? "D" : "U";

/**
 * Every cell along `path`, with the one it starts `from`.
 * @param {Cell} from
 * @param {string} path
 */
export function cellsAlong(from, path) {
  const cells = [from];
  for (const way of path) cells.push(plus(cells[cells.length - 1], DIRECTIONS[way]));
  return cells;
}

/**
 * The top-left corner of the rectangle around `cells`, and its size.
 * @param {Cell[]} cells
 */
export function bounds(cells) {
  const [xs, ys] = [cells.map((cell) => cell.x), cells.map((cell) => cell.y)];
  const [x, y] = [Math.min(...xs), Math.min(...ys)];
  return { x, y, width: Math.max(...xs) + 1 - x, height: Math.max(...ys) + 1 - y };
}

/**
 * `cells` in groups that touch along their sides.
 * @param {Cell[]} cells
 */
export function parts(cells) {
  const left = new Map(cells.map((cell) => [key(cell), cell]));
  /** @type {Cell[][]} */
  const groups = [];
  for (const first of left.values()) {
    const group = [first];
    left.delete(key(first));
    for (const cell of group) {
      const neighbours = Object.values(DIRECTIONS).map((way) => plus(cell, way));
      group.push(...neighbours.filter((next) => left.delete(key(next))));
    }
    groups.push(group);
  }
  return groups;
}

// The thin walls between cells. One wall can be told as a side of either of its cells.

/** @import { Cell, IceLevel, Wall } from "../types.js" */

import { OUTWARD } from "../blocks/exit.js";
import { DIRECTIONS, holds, key, plus, times } from "../cells.js";

/** @type {(cell: Cell, outward: Cell) => Cell} The middle of one side of a cell. */
const middleOfSide = (cell, outward) => plus(cell, plus({ x: 0.5, y: 0.5 }, times(outward, 0.5)));

/** @type {(wall: Wall) => Cell} It is the same however the wall is told. */
export const middleOf = (wall) => middleOfSide(wall, OUTWARD[wall.side]);

/** A level's walls, for looking up. */
export class Walls {
  #middles;

  /** @param {IceLevel} level */
  constructor({ walls }) {
    this.#middles = new Set(walls.map((wall) => key(middleOf(wall))));
  }

  /**
   * Whether one keeps `cell` from a `step`.
   * @param {Cell} cell
   * @param {Cell} step
   */
  bar(cell, step) {
    return this.#middles.has(key(middleOfSide(cell, step)));
  }

  /** @param {Cell[]} cells Those of a piece, which may not straddle a wall. */
  divide(cells) {
    return [DIRECTIONS.R, DIRECTIONS.D].some((step) =>
      cells.some((cell) => this.bar(cell, step) && holds(cells, plus(cell, step))),
    );
  }
}

// The rules of numbered tiles. A board may have 10,000 tiles and a solution millions of moves, so
// lists of moves are played on one array.

/** @import { Cell, Metric, Move, Position, TileLevel } from "../types.js" */

import { DIRECTIONS, cellAt, isOn, minus, wayOf } from "../cells.js";

/** @type {(level: TileLevel) => number[]} */
export const targetOf = ({ tiles, target }) =>
  target ?? tiles.map((_, index) => (index + 1) % tiles.length);

/**
 * A board that changes as tiles slide into its blank.
 * @param {TileLevel} level
 */
function playing(level) {
  const tiles = [...level.tiles];
  let blank = tiles.indexOf(0);
  /**
   * Slides the tile that can go that way. Gives the cells that it left and entered, or null.
   * @param {string} way
   */
  const slide = (way) => {
    const cell = DIRECTIONS[way] && minus(cellAt(level.width, blank), DIRECTIONS[way]);
    if (!cell || !isOn(level, cell)) return null;
    const [from, to] = [cell.y * level.width + cell.x, blank];
    [tiles[to], tiles[from], blank] = [tiles[from], 0, from];
    return { from, to };
  };
  return { tiles, slide };
}

/** @implements {Position} */
export class Tiles {
  /** @type {Metric} */
  metric = "step";

  /**
   * @param {TileLevel} level
   * @param {(tile: number) => string} label What is written on a tile.
   */
  constructor(level, label = String) {
    this.level = level;
    this.label = label;
  }

  /** @param {Move[]} moves */
  after(moves) {
    const { tiles, slide } = playing(this.level);
    const isLegal = moves.every(({ piece, path }) =>
      [...path].every((way) => tiles[slide(way)?.to ?? -1] === Number(piece)),
    );
    return isLegal ? new Tiles({ ...this.level, tiles }, this.label) : null;
  }

  isSolved() {
    return targetOf(this.level).every((tile, index) => this.level.tiles[index] === tile);
  }

  key() {
    return this.level.tiles.join();
  }

  corners() {
    const { tiles, width } = this.level;
    const corners = new Map(tiles.map((tile, index) => [String(tile), cellAt(width, index)]));
    corners.delete("0");
    return corners;
  }

  /** @param {Cell} cell */
  pieceAt(cell) {
    const tile = isOn(this.level, cell) && this.level.tiles[cell.y * this.level.width + cell.x];
    return tile ? String(tile) : undefined;
  }

  /** @param {string} piece */
  name(piece) {
    return `tile ${this.label(Number(piece))}`;
  }

  storedSolution() {
    return this.level.moves === undefined ? undefined : this.pushes(this.level.moves);
  }

  /**
   * The moves in which tiles go these `ways`, as far as any can.
   * @param {string} ways
   */
  pushes(ways) {
    const { tiles, slide } = playing(this.level);
    /** @type {Move[]} */
    const moves = [];
    for (const path of ways) {
      const slid = slide(path);
      if (!slid) break;
      moves.push({ piece: String(tiles[slid.to]), path });
    }
    return moves;
  }

  /**
   * The moves that slide the tile on `cell` toward the blank, with any that lie between.
   * @param {Cell} cell
   */
  pushesFrom(cell) {
    const { x, y } = minus(cellAt(this.level.width, this.level.tiles.indexOf(0)), cell);
    return x && y ? [] : this.pushes(wayOf({ x, y }).repeat(Math.abs(x + y)));
  }

  /**
   * @param {Move[]} moves
   * @param {Position} wanted
   */
  movesUntil(moves, { level }) {
    const goal = level.kind === "tiles" ? level.tiles : [];
    const { tiles, slide } = playing(this.level);
    let wrong = tiles.filter((tile, cell) => tile !== goal[cell]).length;
    let found = wrong ? -1 : 0;
    for (const [index, { path }] of moves.entries()) {
      const slid = slide(path);
      if (!slid) break;
      const tile = tiles[slid.to];
      wrong += +(goal[slid.from] === tile) + +(goal[slid.to] === 0);
      wrong -= +(goal[slid.to] === tile) + +(goal[slid.from] === 0);
      if (!wrong) found = index + 1;
    }
    return found;
  }
}

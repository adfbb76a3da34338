// The rules of sliding blocks, one cell at a time.

/** @import { BlockLevel, Cell, Move, Piece, Position } from "../types.js" */

import { DIRECTIONS, bounds, holds, isOn, key, plus, same } from "../cells.js";

/**
 * How many moves of each solution lead to each position. A hint looks up a whole game's positions.
 * @type {WeakMap<Move[], { start: Blocks, places: Map<string, number> }>}
 */
const replays = new WeakMap();

/** @implements {Position} */
export class Blocks {
  /** @param {BlockLevel} level */
  constructor(level) {
    this.level = level;
    this.metric = level.metric;
  }

  /** @param {Move[]} moves */
  after(moves) {
    let level = this.level;
    for (const { piece: id, path } of moves) {
      for (const way of path) {
        const piece = level.pieces.find((it) => it.id === id);
        if (!piece || !(way in DIRECTIONS)) return null;
        if (piece.axis === (DIRECTIONS[way].x ? "vertical" : "horizontal")) return null;
        const moved = { ...piece, cells: piece.cells.map((cell) => plus(cell, DIRECTIONS[way])) };
        if (!fits(level, moved)) return null;
        level = { ...level, pieces: level.pieces.map((it) => (it === piece ? moved : it)) };
      }
    }
    return new Blocks(level);
  }

  isSolved() {
    const corners = this.corners();
    return this.level.goals.every((goal) => same(goal, corners.get(goal.piece) ?? goal));
  }

  key() {
    return [...this.corners().values()].map(key).join(" ");
  }

  corners() {
    /** @type {(piece: Piece) => Cell} */
    const corner = (piece) => plus(bounds(piece.cells), { x: 0, y: 0 });
    return new Map(this.level.pieces.map((piece) => [piece.id, corner(piece)]));
  }

  /** @param {Cell} cell */
  pieceAt(cell) {
    return this.level.pieces.find((piece) => holds(piece.cells, cell))?.id;
  }

  /** @param {string} id */
  name(id) {
    const type = this.level.pieces.find((piece) => piece.id === id)?.type;
    return type === "ruby" ? "the ruby" : `${type === "opal" ? "opal" : "block"} ${id}`;
  }

  storedSolution() {
    return this.level.solution;
  }

  /**
   * @param {Move[]} moves
   * @param {Position} wanted
   */
  movesUntil(moves, wanted) {
    let known = replays.get(moves);
    if (known?.start !== this) {
      known = { start: this, places: new Map() };
      /** @type {Blocks | null} */
      let now = this;
      for (let made = 0; now && made <= moves.length; made++) {
        known.places.set(now.key(), made);
        now = now.after(moves.slice(made, made + 1));
      }
      replays.set(moves, known);
    }
    return known.places.get(wanted.key()) ?? -1;
  }
}

/**
 * Whether `piece` may lie where it says, among the level's other pieces.
 * @param {BlockLevel} level
 * @param {Piece} piece
 */
export function fits(level, piece) {
  return piece.cells.every(
    (cell) =>
      isOn(level, cell) &&
      !holds(level.blockers, cell) &&
      (piece.type === "ruby" || !holds(level.gates, cell)) &&
      !level.pieces.some((other) => other.id !== piece.id && holds(other.cells, cell)),
  );
}

/**
 * The cells where `piece` must end, if it has a goal.
 * @param {BlockLevel} level
 * @param {Piece} piece
 */
export function goalCells(level, piece) {
  const goal = level.goals.find((it) => it.piece === piece.id);
  const { x, y } = bounds(piece.cells);
  return goal ? piece.cells.map((cell) => plus(cell, { x: goal.x - x, y: goal.y - y })) : [];
}

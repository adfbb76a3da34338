// The rules of sliding blocks, one cell at a time.

/** @import { BlockLevel, Cell, DoorLevel, DoorPiece, Move, Piece, PieceLevel, Position } from "../types.js" */

import { DIRECTIONS, bounds, holds, isOn, plus, same } from "../cells.js";
import { asMove } from "../sliding/moves.js";

/**
 * How many moves of each solution lead to each position. A hint looks up a whole game's positions.
 * @type {WeakMap<Move[], { start: object, places: Map<string, number> }>}
 */
const replays = new WeakMap();

/**
 * What the positions of all kinds with shaped pieces have in common. Each adds its own rules.
 * @template {PieceLevel} L
 */
export class PieceLayout {
  /** @param {L} level */
  constructor(level) {
    this.level = level;
    /** @type {Position["metric"]} */
    this.metric = level.kind === "ice" ? "whole" : level.metric;
  }

  key() {
    return JSON.stringify([...this.corners()]);
  }

  corners() {
    /** @type {(piece: Piece | DoorPiece) => Cell} */
    const corner = (piece) => plus(bounds(piece.cells), { x: 0, y: 0 });
    return new Map(this.level.pieces.map((piece) => [piece.id, corner(piece)]));
  }

  /** @param {Cell} cell */
  pieceAt(cell) {
    return this.level.pieces.find((piece) => holds(piece.cells, cell))?.id;
  }

  storedSolution() {
    return this.level.solution?.map(asMove);
  }

  /**
   * @this {Position}
   * @param {Move[]} moves
   * @param {Position} wanted
   */
  movesUntil(moves, wanted) {
    let known = replays.get(moves);
    if (known?.start !== this) {
      known = { start: this, places: new Map() };
      /** @type {Position | null} */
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
 * @extends {PieceLayout<BlockLevel>}
 * @implements {Position}
 */
export class Blocks extends PieceLayout {
  /** @param {Move[]} moves */
  after(moves) {
    let level = this.level;
    for (const { piece: id, path } of moves) {
      for (const way of path) {
        const piece = level.pieces.find((it) => it.id === id);
        const next = piece && stepped(level, piece, way);
        if (!next) return null;
        level = next;
      }
    }
    return new Blocks(level);
  }

  isSolved() {
    const corners = this.corners();
    return this.level.goals.every((goal) => same(goal, corners.get(goal.piece) ?? goal));
  }

  /** @param {string} id */
  name(id) {
    const type = this.level.pieces.find((piece) => piece.id === id)?.type;
    return type === "ruby" ? "the ruby" : `${type === "opal" ? "opal" : "block"} ${id}`;
  }
}

/** @type {(piece: Piece | DoorPiece, way: string) => boolean} Whether its axis allows that way. */
export const mayGo = ({ axis }, way) =>
  way in DIRECTIONS && axis !== (DIRECTIONS[way].x ? "vertical" : "horizontal");

/**
 * The level after `piece` has gone one cell this `way`, if it can.
 * @template {BlockLevel | DoorLevel} L
 * @param {L} level
 * @param {Piece | DoorPiece} piece
 * @param {string} way
 * @returns {L | null}
 */
export function stepped(level, piece, way) {
  if (!mayGo(piece, way)) return null;
  const moved = { ...piece, cells: piece.cells.map((cell) => plus(cell, DIRECTIONS[way])) };
  if (!fits(level, moved)) return null;
  return { ...level, pieces: level.pieces.map((it) => (it === piece ? moved : it)) };
}

/**
 * Whether `piece` may lie where it says, among the level's other pieces.
 * @param {BlockLevel | DoorLevel} level
 * @param {Piece | DoorPiece} piece
 */
export function fits(level, piece) {
  const isRuby = "type" in piece && piece.type === "ruby";
  const gates = level.kind === "blocks" && !isRuby ? level.gates : [];
  return piece.cells.every(
    (cell) =>
      isOn(level, cell) &&
      !holds(level.blockers, cell) &&
      !holds(gates, cell) &&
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

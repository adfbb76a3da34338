// How the pieces of blocks, doors or ice stand, and the rules that move them. The library has the same
// rules, and `tests/library.test.js` holds these to them.

/** @import { BoardLevel, Cell, Ending, Move, Position } from "../types.js" */

import { DIRECTIONS, bounds } from "../cells.js";
import { asMove } from "../sliding/moves.js";
import { nameOf, pieceAt, pieceWith } from "./layout.js";
import { MECHANICS, firstReason } from "./mechanics/index.js";
import { groupOf } from "./mechanics/joined.js";
import { slide } from "./sliding.js";
import { step } from "./step.js";

/**
 * What comes of sending a piece one way, or of a tilt.
 * @typedef {object} Outcome
 * @property {Move} [move] The whole move, if it is allowed.
 * @property {BoardLevel} level As it then stands.
 * @property {(Move & { to?: Cell })[]} slides
 *   The path of each piece that moves, and where any portal at its end puts it.
 * @property {Ending} [ending] What a door did to the piece.
 * @property {string} [refusal] Why it is not allowed, unless that is plain to see.
 * @property {Move} [mishap] The path by which a piece would go over the edge, or into a wrong hole.
 */

/**
 * How many moves of each solution lead to each position. A hint looks up a whole game's positions.
 * @type {WeakMap<Move[], { start: object, places: Map<string, number> }>}
 */
const replays = new WeakMap();

/** @type {(position: Position) => position is BoardPosition & { metric: "whole" }} */
export const isOnIce = (position) => position.metric === "whole";

/** @implements {Position} */
export class BoardPosition {
  /**
   * @param {BoardLevel} level
   * @param {Ending} [ending] That of the step that led here.
   */
  constructor(level, ending) {
    this.level = level;
    this.ending = ending;
    /** @type {Position["metric"]} Ice has none. */
    this.metric = level.metric ?? "whole";
  }

  /**
   * Sends a piece by one cell, or on ice as far as it goes.
   * @param {string} id Empty, for a tilt.
   * @param {string} way
   * @returns {Outcome}
   */
  send(id, way) {
    const [{ level }, piece] = [this, pieceWith(this.level, id)];
    if (!(way in DIRECTIONS) || (level.motion === "tilt" ? id !== "" : !piece))
      return { level, slides: [], refusal: "there is no such move." };
    return piece && level.kind !== "ice" ? step(level, piece, way) : slide(level, id, way);
  }

  /**
   * The pieces that have left are gone from its level, and its locks have counted them.
   * @param {Move[]} moves
   */
  after(moves) {
    /** @type {BoardPosition} */
    let now = this;
    for (const { piece, path } of moves) {
      for (const [index, part] of (this.metric === "whole" ? [path] : [...path]).entries()) {
        const { move, level, ending } = now.send(piece, part[0]);
        if (move?.path !== part || (ending && index < path.length - 1)) return null;
        now = new BoardPosition(level, ending);
      }
    }
    return now;
  }

  isSolved() {
    return MECHANICS.every(({ isMet }) => isMet?.(this.level) ?? true);
  }

  /** @param {string} id */
  canMove(id) {
    return [..."UDLR"].some((way) => this.send(id, way).move);
  }

  /** Whether it is not won, and no move is allowed. */
  isStuck() {
    const senders = this.level.motion === "tilt" ? [""] : [...this.corners().keys()];
    return !this.isSolved() && !senders.some((id) => this.canMove(id));
  }

  whyLost() {
    return firstReason(({ loses }) => loses?.(this.level));
  }

  isAtStake() {
    return MECHANICS.some(({ isAtStake }) => isAtStake?.(this.level));
  }

  /** All counts and cycles follow from which pieces are left. */
  key() {
    return JSON.stringify([
      [...this.corners()],
      this.level.pieces.map((it) => it.layers?.length ?? 0),
      this.level.coins ?? [],
    ]);
  }

  corners() {
    const corner = (/** @type {Cell} */ { x, y }) => ({ x, y });
    return new Map(this.level.pieces.map(({ id, cells }) => [id, corner(bounds(cells))]));
  }

  /** @param {Cell} cell */
  pieceAt(cell) {
    return pieceAt(this.level, cell)?.id;
  }

  /** @param {string} id */
  groupOf(id) {
    const piece = pieceWith(this.level, id);
    return piece ? groupOf(this.level, piece).map((it) => it.id) : [id];
  }

  /**
   * @param {string} id
   * @param {string} [colour]
   */
  name(id, colour) {
    return nameOf(this.level, id, colour);
  }

  /** @param {string} id */
  notes(id) {
    const piece = pieceWith(this.level, id);
    return MECHANICS.flatMap(({ describe }) => (piece && describe?.(this.level, piece)) || []);
  }

  storedSolution() {
    return this.level.solution?.map(asMove);
  }

  /** @param {Move[]} moves */
  annotated(moves) {
    if (!this.level.doors) return moves;
    /** @type {BoardPosition | null | undefined} */
    let now = this;
    return moves.map(({ piece, path }) => {
      const { colour, joined: group } = (now && pieceWith(now.level, piece)) ?? {};
      now = now?.after([{ piece, path }]);
      return { piece, path, colour, group, ending: now?.ending };
    });
  }

  /**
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

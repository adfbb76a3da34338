// How the pieces of blocks, doors or ice stand, and the rules that move them. The library has the same
// rules, and `tests/library.test.js` holds these to them.

/** @import { BoardLevel, Cell, Move, Piece, Position } from "../types.js" */

import { DIRECTIONS, bounds } from "../cells.js";
import { asMove } from "../sliding/moves.js";
import { fits, nameOf, pieceAt, pieceWith, shifted } from "./layout.js";
import { touchedDoors } from "./mechanics/doors.js";
import { MECHANICS, firstReason } from "./mechanics/index.js";
import { slide } from "./sliding.js";

/**
 * What comes of sending a piece one way, or of a tilt.
 * @typedef {object} Outcome
 * @property {Move} [move] The whole move, if it is allowed.
 * @property {BoardLevel} level As it then stands.
 * @property {Move[]} slides The path of each piece that moves.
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
  /** @param {BoardLevel} level */
  constructor(level) {
    this.level = level;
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
      for (const part of this.metric === "whole" ? [path] : path) {
        const { move, level } = now.send(piece, part[0]);
        if (move?.path !== part) return null;
        now = new BoardPosition(level);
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

  key() {
    return JSON.stringify([...this.corners()]);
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
  name(id) {
    return nameOf(this.level, id);
  }

  storedSolution() {
    return this.level.solution?.map(asMove);
  }

  /** @param {Move[]} moves */
  exitsIn(moves) {
    /** @type {BoardPosition | null | undefined} */
    let now = this.level.doors && this;
    return new Set(
      moves.filter((move) => {
        now = now?.after([move]);
        return now && !pieceWith(now.level, move.piece);
      }),
    );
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

/**
 * Takes `piece` one cell this `way`, or out through a door.
 * @param {BoardLevel} level
 * @param {Piece} piece
 * @param {string} way
 * @returns {Outcome}
 */
function step(level, piece, way) {
  const [move, moved] = [{ piece: piece.id, path: way }, shifted(piece, DIRECTIONS[way])];
  /** @type {(why?: string) => Outcome} */
  const refuse = (why) => ({
    level,
    slides: [],
    refusal: why && `${nameOf(level, piece.id)} ${why}.`,
  });
  const hold = firstReason(({ holds }) => holds?.(level, piece));
  if (hold || firstReason(({ stops }) => stops?.(level, piece, way))) return refuse(hold);
  if (fits(level, moved)) {
    const pieces = level.pieces.map((it) => (it === piece ? moved : it));
    return { move, level: { ...level, pieces }, slides: [move] };
  }
  const doors = touchedDoors(level, piece, way);
  const reasons = doors.map((door) => firstReason(({ bars }) => bars?.(level, piece, door)));
  if (reasons.every(Boolean)) {
    // Where it touches several doors, the one of its own colour is that which a player means.
    const why = reasons[doors.findIndex((it) => it.colour === piece.colour)] ?? reasons[0];
    return refuse(why && `cannot leave here: ${why}`);
  }
  const left = { ...level, pieces: level.pieces.filter((it) => it !== piece) };
  const counted = MECHANICS.reduce((now, { afterExit }) => afterExit?.(now) ?? now, left);
  return { move, level: counted, slides: [move] };
}

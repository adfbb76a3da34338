// The rules of doors: pieces slide as blocks do, and a last step may take one out.

/** @import { Cell, Door, DoorLevel, DoorPiece, Move, Position } from "../types.js" */

import { OUTWARD } from "../blocks/exit.js";
import { PieceLayout, mayGo, stepped } from "../blocks/rules.js";
import { DIRECTIONS, holds, isOn, plus, same, times } from "../cells.js";
import { count } from "../dom.js";

/**
 * @extends {PieceLayout<DoorLevel>}
 * @implements {Position}
 */
export class Doors extends PieceLayout {
  /**
   * The pieces that have left are gone from its level, and its locks have counted them.
   * @param {Move[]} moves
   */
  after(moves) {
    let level = this.level;
    for (const { piece: id, path } of moves) {
      for (const way of path) {
        const piece = level.pieces.find((it) => it.id === id);
        if (!piece || piece.locked_until) return null;
        const next = stepped(level, piece, way) ?? afterLeaving(level, piece, way);
        if (!next) return null;
        level = next;
      }
    }
    return new Doors(level);
  }

  isSolved() {
    return this.level.pieces.every((piece) => piece.colour === undefined);
  }

  /** @param {string} id */
  name(id) {
    const colour = this.level.pieces.find((piece) => piece.id === id)?.colour;
    return `${colour ?? "grey"} block ${id}`;
  }

  /** @param {Move[]} moves */
  exitsIn(moves) {
    /** @type {Doors | null | undefined} */
    let now = this;
    return new Set(
      moves.filter((move) => {
        now = now?.after([move]);
        return now && !now.corners().has(move.piece);
      }),
    );
  }

  /**
   * @param {string} id
   * @param {string} way
   */
  whyBlocked(id, way) {
    const piece = this.level.pieces.find((it) => it.id === id);
    if (!piece) return undefined;
    if (piece.locked_until)
      return `is locked: ${count(piece.locked_until, "more block")} must leave first`;
    const doors = touchedDoors(this.level, piece, way);
    const door = doors.find((it) => it.colour === piece.colour) ?? doors[0];
    const why = door && obstacle(this.level, piece, door);
    return why && `cannot leave here: ${why}`;
  }
}

/** @type {(door: Pick<Door, "side">) => Cell} The way that a door runs from its first cell. */
export const alongDoor = ({ side }) => (OUTWARD[side].x ? DIRECTIONS.D : DIRECTIONS.R);

/** @type {(door: Omit<Door, "colour">) => Cell[]} The cells that a door lies along. */
export const doorCells = (door) =>
  Array.from({ length: door.length }, (_, step) => plus(door, times(alongDoor(door), step)));

/**
 * `piece` with a lock of this count. One that is not locked has no count at all.
 * @param {DoorPiece} piece
 * @param {number} lock
 */
export function withLock(piece, lock) {
  /** @type {DoorPiece} */
  const locked = { ...piece, locked_until: lock };
  if (lock <= 0) delete locked.locked_until;
  return locked;
}

/**
 * The level without `piece`, if a step this `way` takes it out.
 * @param {DoorLevel} level
 * @param {DoorPiece} piece
 * @param {string} way
 */
function afterLeaving(level, piece, way) {
  if (touchedDoors(level, piece, way).every((door) => obstacle(level, piece, door))) return null;
  const others = level.pieces.filter((it) => it !== piece);
  return { ...level, pieces: others.map((it) => withLock(it, (it.locked_until ?? 0) - 1)) };
}

/**
 * The doors that `piece` would push against by a step this `way`.
 * @type {(level: DoorLevel, piece: DoorPiece, way: string) => Door[]}
 */
const touchedDoors = (level, piece, way) =>
  level.doors.filter(
    (door) =>
      mayGo(piece, way) &&
      same(OUTWARD[door.side], DIRECTIONS[way]) &&
      doorCells(door).some((cell) => holds(piece.cells, cell)),
  );

/**
 * What keeps `piece` from leaving by a `door` that it touches.
 * @param {DoorLevel} level
 * @param {DoorPiece} piece
 * @param {Door} door
 */
function obstacle(level, piece, door) {
  if (piece.colour !== door.colour) return `the door is only for ${door.colour} blocks`;
  const sill = doorCells(door);
  const crossed = [];
  for (let cell of piece.cells) {
    while (!holds(sill, cell)) {
      cell = plus(cell, OUTWARD[door.side]);
      if (!isOn(level, cell)) return "it does not lie wholly within the door";
      crossed.push(cell);
    }
  }
  const taken = [
    ...level.blockers,
    ...level.pieces.flatMap((it) => (it === piece ? [] : it.cells)),
  ];
  return crossed.some((cell) => holds(taken, cell))
    ? "something lies between it and the door"
    : undefined;
}

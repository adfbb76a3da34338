// Doors: a last step takes a piece out through one of its colour, if it lies wholly within that.

/** @import { BoardLevel, Cell, Door, Piece } from "../../types.js" */
/** @import { Mechanic } from "./mechanic.js" */

import { DIRECTIONS, holds, isOn, plus, same } from "../../cells.js";
import { OUTWARD, doorCells } from "../layout.js";
import { doorAt, withDoor, withFittingDoors } from "./door-editing.js";

/** @type {Mechanic} */
export const doors = {
  keys: ["doors"],
  isIn: (level) => level.kind === "doors",
  lesson: "A block must fit within its door.",
  bars,
  tools: {
    doors: [
      {
        name: "Door",
        icon: "exit",
        help: "Drag along the edge or a blocker to draw a door. Draw over one to change its length.",
        reachesRim: true,
        use: withDoor,
      },
    ],
  },
  pick: doorAt,
  refit: withFittingDoors,
};

/**
 * The doors that `piece` would push against by a step this `way`.
 * @type {(level: BoardLevel, piece: Piece, way: string) => Door[]}
 */
export const touchedDoors = ({ doors = [] }, piece, way) =>
  doors.filter(
    (door) =>
      same(OUTWARD[door.side], DIRECTIONS[way]) &&
      doorCells(door).some((cell) => holds(piece.cells, cell)),
  );

/**
 * The cells that `piece` would cross on its way out by `door`, if it lies wholly within that.
 * @param {BoardLevel} level
 * @param {Piece} piece
 * @param {Door} door
 */
export function wayOut(level, piece, door) {
  const [sill, crossed] = [doorCells(door), /** @type {Cell[]} */ ([])];
  for (let cell of piece.cells) {
    while (!holds(sill, cell)) {
      cell = plus(cell, OUTWARD[door.side]);
      if (!isOn(level, cell)) return undefined;
      crossed.push(cell);
    }
  }
  return crossed;
}

/**
 * @param {BoardLevel} level
 * @param {Piece} piece
 * @param {Door} door
 */
function bars(level, piece, door) {
  if (piece.colour !== door.colour) return `the door is only for ${door.colour} blocks`;
  const crossed = wayOut(level, piece, door);
  if (!crossed) return "it does not lie wholly within the door";
  const taken = [
    ...level.blockers,
    ...level.pieces.flatMap((it) => (it === piece ? [] : it.cells)),
  ];
  return crossed.some((cell) => holds(taken, cell)) && "something lies between it and the door";
}

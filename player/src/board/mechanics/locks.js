// Locks: a piece cannot move, or a door takes nothing, until so many more pieces have left.

/** @import { BoardLevel } from "../../types.js" */
/** @import { Tool } from "../../sliding/arrange.js" */
/** @import { Mechanic } from "./mechanic.js" */

import { count } from "../../dom.js";
import { replaced, withChangedPieces } from "../editing.js";
import { pieceWith } from "../layout.js";

const MAX_COUNT = 255;

/**
 * A piece or a door with its count changed. One that is not locked has no count at all.
 * @type {(by: number) => <T extends { locked_until?: number }>(thing: T) => T}
 */
const turned = (by) => (thing) => {
  const changed = { ...thing };
  changed.locked_until = Math.min((thing.locked_until ?? 0) + by, MAX_COUNT);
  if (changed.locked_until <= 0) delete changed.locked_until;
  return changed;
};

/** @type {(more: number | undefined) => string | false} */
const waiting = (more) => !!more && `is locked: ${count(more, "more block")} must leave first`;

/** @type {(by: number) => Tool<BoardLevel>["use"]} */
const turning = (by) => (level, stroke) => {
  const door = level.doors?.find((it) => stroke.picked?.includes(it));
  if (door) return replaced(level, door, turned(by)(door));
  const changed = withChangedPieces(level, stroke, turned(by));
  return typeof changed === "string" ? "There is no block or door there." : changed;
};

/** @type {Mechanic} */
export const locks = {
  isIn: (level) => level.pieces.some((piece) => piece.locked_until),
  lesson: "A padlock opens once that many blocks have left.",
  holds: (_, piece) => waiting(piece.locked_until),
  afterExit: (level) => ({ ...level, pieces: level.pieces.map(turned(-1)) }),
  states: { lock: (level, id) => pieceWith(level, id)?.locked_until ?? 0 },
  tools: {
    doors: [
      {
        name: "Lock",
        icon: "lock",
        help: "Pick a block or a door to make it wait until one more block has left.",
        reachesRim: true,
        use: turning(1),
      },
      {
        name: "Unlock",
        icon: "unlock",
        help: "Pick a locked block or door to take one off its count.",
        reachesRim: true,
        use: turning(-1),
      },
    ],
  },
};

/** @type {Mechanic} */
export const doorLocks = {
  isIn: ({ doors = [] }) => doors.some((door) => door.locked_until),
  format: 2,
  lesson: "A door's padlock opens once that many blocks have left.",
  bars: (_level, _piece, { locked_until: more }) => !!more && `the door ${waiting(more)}`,
  afterExit: (level) => ({ ...level, doors: level.doors?.map(turned(-1)) }),
  states: { door_lock: (level, index) => level.doors?.[Number(index)].locked_until ?? 0 },
};

// Locks: a piece, a door or a crate is not open until so many more pieces have left.

/** @import { Mechanic } from "./mechanic.js" */

import { count } from "../../dom.js";
import { turned, withEachWaiter } from "../counts.js";
import { changingWaiters } from "../editing.js";
import { pieceWith } from "../layout.js";

/** @type {Mechanic} */
export const locks = {
  isIn: (level) => level.pieces.some((piece) => piece.locked_until),
  lesson: "A padlock opens once that many blocks have left.",
  shuts: (_, { locked_until: more }) =>
    !!more && `is locked: ${count(more, "more block")} must leave first`,
  afterExit: (level) => withEachWaiter(level, turned("locked_until", -1)),
  states: {
    lock: (level, id) => pieceWith(level, id)?.locked_until ?? 0,
    door_lock: (level, index) => level.doors?.[Number(index)].locked_until ?? 0,
    crate_lock: (level, index) => level.crates?.[Number(index)].locked_until ?? 0,
  },
  kit: {
    name: "Locks",
    add: {
      name: "Lock",
      icon: "lock",
      help: "Pick a block, a door or a crate to make it wait until one more block has left.",
      reachesRim: true,
      use: changingWaiters(turned("locked_until", 1)),
    },
    take: {
      name: "Unlock",
      icon: "unlock",
      help: "Pick a locked block, door or crate to take one off its count.",
      reachesRim: true,
      use: changingWaiters(turned("locked_until", -1)),
    },
  },
};

/** @type {Mechanic} */
export const doorLocks = {
  isIn: ({ doors = [] }) => doors.some((door) => door.locked_until),
  listedAs: "door_locks",
  lesson: "A door's padlock opens once that many blocks have left.",
};

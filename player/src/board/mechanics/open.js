// A piece, a door or a crate is *open* while all its conditions hold: its lock, its keys and its
// cycle. Until then a piece cannot move, a door takes nothing, and a crate keeps its lid.

/** @import { BoardLevel, Waiter } from "../../types.js" */
/** @import { Mechanic, Why } from "./mechanic.js" */

import { pieceWith } from "../layout.js";
import { cycles } from "./cycles.js";
import { keys } from "./keys.js";
import { locks } from "./locks.js";

/** @type {(conditions: Mechanic[]) => (level: BoardLevel, thing: Waiter) => Why} */
const firstUnmet = (conditions) => (level, thing) =>
  conditions.map(({ shuts }) => shuts?.(level, thing)).find(Boolean);

/** Why a thing is not open, in words that follow its name. */
export const whyShut = firstUnmet([locks, keys, cycles]);

/** A cycle never stops, and so the art draws it apart from what a thing waits for only once. */
const whyWaiting = firstUnmet([locks, keys]);

/** @type {(level: BoardLevel, thing: Waiter | undefined) => number} */
const waits = (level, thing) => Number(Boolean(thing && whyWaiting(level, thing)));

/** @type {Mechanic} */
export const open = {
  holds: whyShut,
  bars(level, _, door) {
    const why = whyShut(level, door);
    return why && `the door ${why}`;
  },
  describe: whyShut,
  states: {
    waits: (level, id) => waits(level, pieceWith(level, id)),
    door_waits: (level, index) => waits(level, level.doors?.[Number(index)]),
    crate_waits: (level, index) => waits(level, level.crates?.[Number(index)]),
  },
};

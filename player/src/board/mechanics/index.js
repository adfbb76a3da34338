// The mechanics of blocks, doors and ice. The rules, the art, the lessons and Arrange go through this
// list, and know none of them by name. `locks.js` is a short one to read first.

/** @import { BoardLevel } from "../../types.js" */
/** @import { Mechanic, Why } from "./mechanic.js" */

import { axes } from "./axes.js";
import { colours } from "./colours.js";
import { doors } from "./doors.js";
import { gates, opals, ruby } from "./gems.js";
import { goals } from "./goals.js";
import { holes } from "./holes.js";
import { doorLocks, locks } from "./locks.js";
import { exit, motion, outline } from "./surround.js";
import { walls } from "./walls.js";

/**
 * In the order of their tools and their lessons. A browser remembers by these names which lessons
 * a player has learnt.
 * @type {Record<string, Mechanic>}
 */
export const NAMED = {
  walls,
  goals,
  ruby,
  opals,
  gates,
  doors,
  locks,
  doorLocks,
  openEdge: motion,
  holes,
  colourless: colours,
  axes,
  outline,
  exit,
};

export const MECHANICS = Object.values(NAMED);

/** @type {(ask: (mechanic: Mechanic) => Why) => string | undefined} The first that any gives. */
export function firstReason(ask) {
  for (const mechanic of MECHANICS) {
    const why = ask(mechanic);
    if (why) return why;
  }
  return undefined;
}

/** @type {(level: BoardLevel) => number} The lowest pack format that can hold it. */
export const formatOf = (level) =>
  Math.max(...MECHANICS.map(({ format, isIn }) => (format && isIn?.(level) ? format : 1)));

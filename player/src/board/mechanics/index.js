// The mechanics of blocks, doors and ice. The rules, the art, the lessons and Arrange go through this
// list, and know none of them by name. `locks.js` is a short one to read first.

/** @import { BoardLevel } from "../../types.js" */
/** @import { Mechanic, Why } from "./mechanic.js" */

import { arrows } from "./arrows.js";
import { axes } from "./axes.js";
import { bombs } from "./bombs.js";
import { coins } from "./coins.js";
import { colours } from "./colours.js";
import { crates } from "./crates.js";
import { cycles } from "./cycles.js";
import { doors } from "./doors.js";
import { gates, opals, ruby } from "./gems.js";
import { goals } from "./goals.js";
import { ground } from "./ground.js";
import { hidden } from "./hidden.js";
import { holes } from "./holes.js";
import { joined } from "./joined.js";
import { keys } from "./keys.js";
import { layers } from "./layers.js";
import { doorLocks, locks } from "./locks.js";
import { open } from "./open.js";
import { paint } from "./paint.js";
import { portals } from "./portals.js";
import { catchingGoal, gravel, rough } from "./rough.js";
import { starPieces } from "./stars.js";
import { exit, motion, outline } from "./surround.js";
import { walls } from "./walls.js";
import { wrap } from "./wrap.js";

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
  open,
  locks,
  doorLocks,
  keys,
  cycles,
  layers,
  joined,
  hidden,
  starPieces,
  crates,
  paint,
  bombs,
  openEdge: motion,
  holes,
  rough,
  catchingGoal,
  gravel,
  arrows,
  portals,
  coins,
  wrap,
  ground,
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

/** @type {(level: BoardLevel) => string[]} Its `mechanics`. With any, it needs format 2. */
export const listedIn = (level) =>
  MECHANICS.flatMap(({ listedAs, isIn }) => (listedAs && isIn?.(level) ? listedAs : []));

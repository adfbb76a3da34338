// Keys: what needs one is not open while any piece that carries it is on the board.

/** @import { BoardLevel, Waiter } from "../../types.js" */
/** @import { Tool } from "../../sliding/arrange.js" */
/** @import { Mechanic } from "./mechanic.js" */

import { having, waitersOf, withEachWaiter } from "../counts.js";
import { changingWaiters, freeName, onlyOnColoured, replaced, waiterAt } from "../editing.js";
import { pieceAt } from "../layout.js";

/** @type {(level: BoardLevel, name: string) => boolean} */
const isCarried = (level, name) => level.pieces.some((piece) => piece.key === name);

/** @type {(level: BoardLevel, thing: Waiter) => string[]} Those that it still waits for. */
const missingKeys = (level, { needs = [] }) => needs.filter((name) => isCarried(level, name));

/** @type {(level: BoardLevel) => BoardLevel} */
const withoutMetNeeds = (level) =>
  withEachWaiter(level, (it) => (it.needs ? having(it, { needs: missingKeys(level, it) }) : it));

/** @type {Tool<BoardLevel>["use"]} */
function withKey(level, stroke) {
  const [thing, carrier] = [
    waiterAt(level, stroke),
    pieceAt(level, stroke.cells[stroke.cells.length - 1]),
  ];
  if (!thing) return "Start on the block, the door or the crate that is to need the key.";
  if (!carrier || carrier === thing) return "End on another block, which is to carry the key.";
  if (!carrier.colour) return "A grey block never leaves, and so cannot carry a key.";
  const taken = level.pieces.map((it) => it.key);
  const key = carrier.key ?? freeName(["gold", "silver", "bronze", "jade"], "key", taken);
  const needs = [...new Set([...(thing.needs ?? []), key])];
  return replaced(replaced(level, thing, { ...thing, needs }), carrier, { ...carrier, key });
}

/** @type {Mechanic} */
export const keys = {
  isIn: (level) => level.pieces.some((it) => it.key) || waitersOf(level).some((it) => it.needs),
  listedAs: "keys",
  lesson: "When a block with a key leaves, the locks of that shape open.",
  shuts(level, thing) {
    const [name] = missingKeys(level, thing);
    return name !== undefined && `is locked: the ${name} key must leave first`;
  },
  describe: (_, { key }) => key && `carries the ${key} key`,
  afterExit: withoutMetNeeds,
  states: { key: (level, name) => Number(isCarried(level, name)) },
  kit: {
    name: "Keys",
    add: {
      name: "Key",
      icon: "key",
      help: "Drag from a block, a door or a crate to the block that is to carry its key.",
      reachesRim: true,
      use: withKey,
    },
    take: {
      name: "No key",
      icon: "subtract",
      help: "Pick what needs a key to free it, or a block to take its key away.",
      reachesRim: true,
      use: changingWaiters((it) => having(it, it.needs ? { needs: [] } : { key: "" })),
    },
  },
  refit: (before, now) => withoutMetNeeds(onlyOnColoured("key")(before, now)),
};

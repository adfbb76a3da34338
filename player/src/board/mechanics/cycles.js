// Cycles: a piece or a door is open and shut by turns, a beat for each exit. The present beat is
// always the first.

/** @import { Mechanic } from "./mechanic.js" */

import { count } from "../../dom.js";
import { having, waitersOf, withEachWaiter } from "../counts.js";
import { changingPiecesOrDoor } from "../editing.js";

/** @type {(cycle: string) => string} */
const next = (cycle) => cycle.slice(1) + cycle[0];

/** @type {Mechanic} */
export const cycles = {
  isIn: (level) => waitersOf(level).some((it) => it.cycle),
  listedAs: "cycles",
  lesson:
    "Each block that leaves turns the dials, so their blocks start and stop. " +
    "A door with a tab changes too, to what the tab shows.",
  shuts(_, { cycle }) {
    if (cycle?.[0] !== "0") return undefined;
    const wait = cycle.indexOf("1");
    return wait < 0
      ? "never opens"
      : `is shut for now: it opens after ${count(wait, "more block")}`;
  },
  describe(_, { cycle = "" }) {
    const left = cycle.indexOf("0");
    return left > 0 && `shuts after ${count(left, "more block")}`;
  },
  afterExit: (level) =>
    withEachWaiter(level, (it) => (it.cycle ? { ...it, cycle: next(it.cycle) } : it)),
  states: { beat: (level, period) => level.pieces.length % Number(period) },
  kit: {
    name: "Cycles",
    field: { label: "Beats", first: "10" },
    add: {
      name: "Cycle",
      icon: "restart",
      help: "Pick a block or a door to give it these beats, one for each exit: 1 is open and 0 shut.",
      reachesRim: true,
      use(level, stroke) {
        const cycle = stroke.text?.trim() ?? "";
        if (!/^[01]{2,32}$/.test(cycle) || new Set(cycle).size < 2)
          return "The beats are up to 32 of 1 for open and 0 for shut, with both, as in 110.";
        return changingPiecesOrDoor((it) => ({ ...it, cycle }))(level, stroke);
      },
    },
    take: {
      name: "No cycle",
      icon: "subtract",
      help: "Pick a block or a door to take its cycle away.",
      reachesRim: true,
      use: changingPiecesOrDoor((it) => having(it, { cycle: "" })),
    },
  },
};

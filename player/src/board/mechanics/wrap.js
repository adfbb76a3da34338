// Wrapping: a piece that goes over the edge comes back in on the other side. It is a value of `edge`,
// and `slid` in `layout.js` has its rule.

/** @import { Mechanic } from "./mechanic.js" */

/** @type {Mechanic} */
export const wrap = {
  isIn: (level) => level.edge === "wrap",
  listedAs: "wrap",
  lesson: "A piece that goes over the edge comes back in on the other side.",
  clash: ({ edge, pieces }) =>
    edge === "wrap" &&
    pieces.some((piece) => piece.cells.length > 1) &&
    "Where the edge wraps, every piece has one cell.",
};

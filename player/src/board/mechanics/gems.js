// What only blocks have: the ruby, opals, and the gates that only the ruby may cover.

/** @import { Mechanic } from "./mechanic.js" */

import { holds } from "../../cells.js";
import { addingTo, blankPiece, filtered, withDrawnPiece } from "../editing.js";
import { goalCells, rubyOf } from "../layout.js";
import { withGoalsOnTheBoard } from "./goals.js";

/** @type {Mechanic} */
export const ruby = {
  tools: {
    blocks: [
      {
        name: "Ruby",
        icon: "ruby",
        help: "Drag over free cells to draw the ruby anew.",
        use(level, stroke) {
          const old = rubyOf(level) ?? blankPiece(level, "R");
          const drawn = withDrawnPiece(level, stroke, (cells) => ({ ...old, cells, type: "ruby" }));
          return typeof drawn === "string" ? drawn : withGoalsOnTheBoard(drawn);
        },
      },
    ],
  },
  lacks(level) {
    if (level.kind !== "blocks") return undefined;
    const piece = rubyOf(level);
    return piece
      ? goalCells(level, piece).length === 0 && "Place the ruby's goal."
      : "Draw a ruby.";
  },
};

/** @type {Mechanic} */
export const opals = {
  isIn: (level) => level.pieces.some((piece) => piece.type === "opal"),
  lesson: "Linked pearls are one piece, an opal: they move together, and each needs room.",
};

/** @type {Mechanic} */
export const gates = {
  keys: ["gates"],
  isIn: (level) => Boolean(level.gates?.length),
  lesson: "A golden lattice is a gate, which only the ruby may cross.",
  tools: {
    blocks: [
      {
        name: "Gate",
        icon: "gate",
        help: "Pick the cells that only the ruby may cover.",
        use: addingTo("gates"),
      },
    ],
  },
  refit: (_, now) => filtered(now, "gates", (cell) => !holds(now.blockers, cell)),
};

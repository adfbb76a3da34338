// Hidden colours: a piece moves, but goes into no door until so many more have left. Nothing that
// the page says may name its colour before then.

/** @import { Mechanic } from "./mechanic.js" */

import { count } from "../../dom.js";
import { turned } from "../counts.js";
import { changingColoured, onlyOnColoured, withEachPiece } from "../editing.js";
import { pieceWith } from "../layout.js";

/** @type {Mechanic} */
export const hidden = {
  isIn: (level) => level.pieces.some((piece) => piece.hidden_until),
  listedAs: "hidden",
  lesson: "An icy block moves, but no door takes it. It shows its colour once that many have left.",
  keepsIn: (_, { hidden_until: more }) =>
    !!more && `${count(more, "more block")} must leave before its ice melts`,
  describe: (_, { hidden_until: more }) =>
    !!more && `shows its colour after ${count(more, "more block")}`,
  afterExit: (level) => withEachPiece(level, turned("hidden_until", -1)),
  states: { hidden: (level, id) => pieceWith(level, id)?.hidden_until ?? 0 },
  kit: {
    name: "Hidden",
    add: {
      name: "Hide",
      icon: "snow",
      help: "Pick a block to hide its colour until one more block has left.",
      use: changingColoured(turned("hidden_until", 1)),
    },
    take: {
      name: "Show",
      icon: "subtract",
      help: "Pick a hidden block to take one off its count.",
      use: changingColoured(turned("hidden_until", -1)),
    },
  },
  refit: onlyOnColoured("hidden_until"),
};

// Layers: the step that would take a piece out takes off its outer colour instead, and ends the move.

/** @import { Piece } from "../../types.js" */
/** @import { Mechanic } from "./mechanic.js" */

import { having } from "../counts.js";
import { changingColoured, onlyOnColoured, withChangedPieces } from "../editing.js";
import { pieceWith } from "../layout.js";

/** The most colours under a piece's own. */
const MAX_LAYERS = 32;

/** @type {(piece: Piece) => Piece | undefined} What is under its outer colour, if anything. */
export function peeled(piece) {
  const [colour, ...layers] = piece.layers ?? [];
  return colour === undefined ? undefined : having(piece, { colour, layers });
}

/** @type {Mechanic} */
export const layers = {
  isIn: (level) => level.pieces.some((piece) => piece.layers?.length),
  listedAs: "layers",
  lesson: "A block with a window has another colour inside. Its door takes only the outer one.",
  describe: (_, { layers, hidden_until }) =>
    !hidden_until && layers && `has ${layers.join(", then ")} inside`,
  states: { layers: (level, id) => pieceWith(level, id)?.layers?.length ?? 0 },
  kit: {
    name: "Layers",
    add: {
      name: "Layer",
      icon: "layers",
      help: "Pick a block to put the chosen colour inside it, under any others.",
      use(level, stroke) {
        const { colour } = stroke;
        if (!colour) return "A layer needs a colour. Pick one first.";
        return changingColoured((it) =>
          having(it, { layers: [...(it.layers ?? []), colour].slice(0, MAX_LAYERS) }),
        )(level, stroke);
      },
    },
    take: {
      name: "No layer",
      icon: "subtract",
      help: "Pick a block to take out its innermost colour.",
      use: (level, stroke) =>
        withChangedPieces(level, stroke, (it) => having(it, { layers: it.layers?.slice(0, -1) })),
    },
  },
  refit: onlyOnColoured("layers"),
};

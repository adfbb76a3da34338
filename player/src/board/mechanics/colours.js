// Colours: a piece that has one must leave by a door or a hole of that colour, and others never do.

/** @import { BoardLevel } from "../../types.js" */
/** @import { Tool } from "../../sliding/arrange.js" */
/** @import { Fixture, Mechanic } from "./mechanic.js" */

import { replaced, withChangedPieces } from "../editing.js";

/** @type {(level: BoardLevel, fixture: Fixture) => string} */
const nounOf = ({ holes }, { side }) => (side ? "A door" : holes ? "A hole" : "Paint");

/** @type {(help: string) => Tool<BoardLevel>} */
const tool = (help) => ({
  name: "Colour",
  icon: "colour",
  help,
  reachesRim: true,
  use(level, stroke) {
    const [{ colour }, fixture] = [stroke, stroke.picked?.find((it) => it.colour)];
    if (!fixture) return withChangedPieces(level, stroke, (piece) => ({ ...piece, colour }));
    if (!colour) return `${nounOf(level, fixture)} needs a colour. Pick one first.`;
    return replaced(level, fixture, { ...fixture, colour });
  },
});

/** @type {Mechanic} */
export const colours = {
  isIn: (level) => level.kind === "doors" && level.pieces.some((piece) => !piece.colour),
  lesson: "Grey blocks move, but never leave.",
  isMet: (level) => level.pieces.every((piece) => piece.colour === undefined),
  tools: {
    doors: [
      tool("Pick a block or a door to give it the chosen colour. A grey block never leaves."),
    ],
    ice: [tool("Pick a piece or a hole to give it the chosen colour. A grey piece must not fall.")],
  },
  lacks({ kind, pieces, goals = [], doors, holes }) {
    const needed = pieces.flatMap((piece) => [piece.colour ?? [], piece.layers ?? []].flat());
    if (kind === "doors" && needed.length === 0) return "Draw a coloured block.";
    if (kind === "ice" && needed.length + goals.length === 0)
      return "Give a piece a goal or a colour.";
    const colour = needed.find((it) => !(doors ?? holes)?.some((way) => way.colour === it));
    return (
      colour &&
      (doors ? `Draw a door for the ${colour} blocks.` : `Make a hole for the ${colour} pieces.`)
    );
  },
};

// Holes in the ice, into which a piece of one cell falls.

/** @import { Mechanic } from "./mechanic.js" */

import { holds, isOn, same } from "../../cells.js";
import { NO_ROOM, distinct, filtered } from "../editing.js";
import { goalCells, pieceAt } from "../layout.js";

/** @type {Mechanic} */
export const holes = {
  keys: ["holes"],
  isIn: (level) => Boolean(level.holes?.length),
  lesson: "No other marble may fall in.",
  describeCell(level, cell) {
    const hole = level.holes?.find((it) => same(it, cell));
    return hole && `a ${hole.colour} hole`;
  },
  meets(level, piece) {
    const hole = piece.cells.length === 1 && level.holes?.find((it) => same(it, piece.cells[0]));
    if (!hole) return undefined;
    if (goalCells(level, piece).length > 0)
      return { mishap: "would fall into the hole, but it must reach its goal" };
    const mishap = `would fall into the hole, which is only for ${hole.colour} marbles`;
    return hole.colour === piece.colour ? { falls: true } : { mishap };
  },
  tools: {
    ice: [
      {
        name: "Hole",
        icon: "hole",
        help: "Pick the cells for holes of the chosen colour.",
        use(level, { cells, colour }) {
          if (!colour) return "A hole needs a colour. Pick one first.";
          const others = level.holes?.filter((hole) => !holds(cells, hole)) ?? [];
          return {
            ...level,
            holes: [...others, ...distinct(cells).map((it) => ({ ...it, colour }))],
          };
        },
      },
    ],
  },
  pick: (level, { cells: [cell] }) =>
    level.holes?.find((hole) => same(hole, cell) && !pieceAt(level, cell)),
  refit: (_, now) => filtered(now, "holes", (hole) => isOn(now, hole)),
  clash({ pieces, holes = [], blockers }) {
    if (distinct(holes).length < holes.length) return NO_ROOM;
    if (holes.some((hole) => holds(blockers, hole)))
      return "A hole and a rock cannot share a cell.";
    const falls = pieces.some(({ cells }) => cells.length === 1 && holds(holes, cells[0]));
    return falls && "A piece of one cell cannot start on a hole.";
  },
};

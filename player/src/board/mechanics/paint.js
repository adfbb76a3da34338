// Paint: only a piece of its colour may come to cover a painted cell.

/** @import { Mechanic } from "./mechanic.js" */

import { holds, same } from "../../cells.js";
import { NO_ROOM, distinct, startsOnTheRim } from "../editing.js";
import { isFloor, pieceAt } from "../layout.js";

/** @type {Mechanic} */
export const paint = {
  keys: ["paint"],
  isIn: (level) => Boolean(level.paint?.length),
  listedAs: "paint",
  lesson: "Only blocks of its colour may cross a painted floor.",
  keepsOff(level, piece, cells) {
    const other = level.paint?.find((it) => it.colour !== piece.colour && holds(cells, it));
    return other && `the paint is only for ${other.colour} blocks`;
  },
  describeCell(level, cell) {
    const colour = level.paint?.find((it) => same(it, cell))?.colour;
    return colour && `${colour} paint`;
  },
  kit: {
    name: "Paint",
    add: {
      name: "Paint",
      icon: "brush",
      help: "Pick the cells that only blocks of the chosen colour may cross.",
      use(level, { cells, colour }) {
        if (!colour) return "Paint needs a colour. Pick one first.";
        const added = distinct(cells.filter((cell) => isFloor(level, cell)));
        if (added.length === 0) return NO_ROOM;
        const others = level.paint?.filter((it) => !holds(added, it)) ?? [];
        return { ...level, paint: [...others, ...added.map((it) => ({ ...it, colour }))] };
      },
    },
    take: {
      name: "Wipe",
      icon: "subtract",
      help: "Pick the cells to wipe the paint off.",
      use: (level, { cells }) => ({
        ...level,
        paint: level.paint?.filter((it) => !holds(cells, it)),
      }),
    },
  },
  pick(level, stroke) {
    const [cell] = stroke.cells;
    if (startsOnTheRim(level, stroke) || pieceAt(level, cell)) return undefined;
    return level.paint?.find((it) => same(it, cell));
  },
  refit(_, now) {
    const kept = now.paint?.filter((cell) => isFloor(now, cell));
    return { ...now, paint: kept?.length ? kept : undefined };
  },
  clash: ({ paint = [] }) => distinct(paint).length < paint.length && NO_ROOM,
};

// Crates: until one is open, nothing under it moves, and nothing enters or crosses it.

/** @import { BoardLevel, Cell, Crate } from "../../types.js" */
/** @import { Mechanic } from "./mechanic.js" */

import { holds } from "../../cells.js";
import { NO_ROOM, distinct, startsOnTheRim } from "../editing.js";
import { isFloor, pieceAt } from "../layout.js";
import { whyShut } from "./open.js";

/**
 * A crate over any of `cells` that is still shut, in words.
 * @type {(level: BoardLevel, cells: Cell[]) => string | undefined}
 */
function lidOver(level, cells) {
  const isOver = (/** @type {Crate} */ it) => it.cells.some((cell) => holds(cells, cell));
  const why = level.crates
    ?.filter(isOver)
    .map((it) => whyShut(level, it))
    .find(Boolean);
  return why ? `a crate that ${why}` : undefined;
}

/** @type {(level: BoardLevel, keeps: (cell: Cell) => boolean) => Crate[]} */
const trimmed = ({ crates = [] }, keeps) =>
  crates
    .map((it) => ({ ...it, cells: it.cells.filter(keeps) }))
    .filter((it) => it.cells.length > 0);

/** @type {NonNullable<Mechanic["holds"]>} */
function whyCovered(level, piece) {
  const lid = lidOver(level, piece.cells);
  return lid && `is under ${lid}`;
}

/** @type {Mechanic} */
export const crates = {
  keys: ["crates"],
  isIn: (level) => Boolean(level.crates?.length),
  listedAs: "crates",
  lesson: "Nothing moves under a wooden crate, or into it, until its lock opens.",
  holds: whyCovered,
  keepsOff(level, _, cells) {
    const lid = lidOver(level, cells);
    return lid && `it meets ${lid}`;
  },
  describe: whyCovered,
  describeCell: (level, cell) => lidOver(level, [cell]) && "a crate",
  kit: {
    name: "Crates",
    add: {
      name: "Crate",
      icon: "crate",
      help: "Drag over cells to draw a crate. Under one, pick a block by its edge.",
      use(level, stroke) {
        const cells = distinct(stroke.cells.filter((cell) => isFloor(level, cell)));
        if (cells.length === 0) return NO_ROOM;
        const others = trimmed(level, (cell) => !holds(cells, cell));
        return { ...level, crates: [...others, { cells, locked_until: 1 }] };
      },
    },
    take: {
      name: "No crate",
      icon: "subtract",
      help: "Pick the cells to cut out of a crate.",
      use: (level, { cells }) => ({ ...level, crates: trimmed(level, (it) => !holds(cells, it)) }),
    },
  },
  // A crate lies over any piece, which leaves that piece only the edge of the cell.
  pick(level, stroke) {
    const [cell] = stroke.cells;
    if (startsOnTheRim(level, stroke) || (stroke.isByEdge && pieceAt(level, cell)))
      return undefined;
    return level.crates?.find((it) => holds(it.cells, cell));
  },
  // One that waits for nothing is not drawn, and so could never be picked again.
  refit(_, now) {
    const kept = trimmed(now, (cell) => isFloor(now, cell)).filter((it) => whyShut(now, it));
    return { ...now, crates: kept.length > 0 ? kept : undefined };
  },
  clash({ crates = [] }) {
    const cells = crates.flatMap((it) => it.cells);
    return distinct(cells).length < cells.length && NO_ROOM;
  },
};

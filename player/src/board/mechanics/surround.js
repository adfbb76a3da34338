// What lies around the cells: the board's outline, its exit, and on ice its edge and whether it tilts.

/** @import { BoardLevel, Cell } from "../../types.js" */
/** @import { Rules, Tool } from "../../sliding/arrange.js" */
/** @import { Mechanic } from "./mechanic.js" */

import { holds, plus } from "../../cells.js";
import { distinct, filtered } from "../editing.js";
import { OUTWARD, SIDES, goalCells, isInside, rubyOf } from "../layout.js";

/** @type {Tool<BoardLevel>} */
const outlineTool = {
  name: "Outline",
  icon: "outline",
  help: "Pick the cells to cut off the board, or to give back to it.",
  use(level, { cells }) {
    const { outside = [], blockers, goals } = level;
    if (!isInside(level, cells[0]))
      return filtered(level, "blockers", (cell) => !holds(cells, cell) || !holds(outside, cell));
    if (level.edge === "open") return "An open edge has no frame to shape. Choose Framed first.";
    const taken = level.pieces.flatMap((piece) => [...piece.cells, ...goalCells(level, piece)]);
    const cut = cells.filter((cell) => !holds(taken, cell));
    if (cut.length === 0) return `Move the piece${goals?.length ? " or the goal" : ""} away first.`;
    return {
      ...level,
      outside: distinct([...outside, ...cut]),
      blockers: distinct([...blockers, ...cut]),
    };
  },
};

/** @type {Mechanic} */
export const outline = {
  keys: ["outside"],
  tools: { blocks: [outlineTool], doors: [outlineTool], ice: [outlineTool] },
  refit(_, now) {
    const outside = now.outside?.filter((cell) => holds(now.blockers, cell));
    return { ...now, outside: outside?.length ? outside : undefined };
  },
};

/**
 * The sides on which the frame may be open: those that the ruby's goal lies against.
 * @param {BoardLevel} level
 */
function exitSides(level) {
  const ruby = rubyOf(level);
  const goal = ruby ? goalCells(level, ruby) : [];
  return SIDES.filter((side) => {
    const way = OUTWARD[side];
    const depth = (/** @type {Cell} */ cell) => cell.x * way.x + cell.y * way.y;
    const front = goal.filter((cell) => depth(cell) === Math.max(...goal.map(depth)));
    return front.length > 0 && !front.some((cell) => isInside(level, plus(cell, way)));
  });
}

/** @type {Mechanic} */
export const exit = {
  keys: ["exit"],
  tools: {
    blocks: [
      {
        name: "Exit",
        icon: "exit",
        help: "Pick the goal to open the frame beside it, on another side, or not at all.",
        use(level) {
          const sides = exitSides(level);
          if (sides.length === 0) return "The ruby's goal must lie against the frame.";
          return { ...level, exit: sides[level.exit ? sides.indexOf(level.exit) + 1 : 0] };
        },
      },
    ],
  },
  refit: (_, now) =>
    now.exit && !exitSides(now).includes(now.exit) ? { ...now, exit: undefined } : now,
};

/** @type {Mechanic} */
export const motion = {
  keys: ["motion", "edge"],
  isIn: (level) => level.edge === "open",
  lesson: "The edge stops nothing, so a piece may go only toward something that will.",
};

/** @type {Record<string, Pick<BoardLevel, "motion" | "edge">>} A board that tilts has a frame. */
const MOTIONS = {
  Framed: { motion: "single", edge: "wall" },
  "Open edge": { motion: "single", edge: "open" },
  Wrapping: { motion: "single", edge: "wrap" },
  Tilting: { motion: "tilt", edge: "wall" },
};

/** @type {Rules<BoardLevel>} */
export const ICE_RULES = {
  names: Object.keys(MOTIONS),
  of: ({ motion, edge }) =>
    motion === "tilt"
      ? "Tilting"
      : { wall: "Framed", open: "Open edge", wrap: "Wrapping" }[edge ?? "wall"],
  apply(level, name) {
    const now = { ...level, ...MOTIONS[name] };
    if (now.edge === "wall") return now;
    // The outline goes with the frame, or its cells would turn into rocks.
    return { ...filtered(now, "blockers", (cell) => isInside(now, cell)), outside: undefined };
  },
};

// Goals: where pieces must end.

/** @import { BoardLevel, Cell, Piece } from "../../types.js" */
/** @import { Mechanic } from "./mechanic.js" */

import { bounds, holds, minus, plus } from "../../cells.js";
import { NO_ROOM } from "../editing.js";
import { fits, goalCells, pieceAt, pieceWith, rubyOf } from "../layout.js";

/** @type {(level: BoardLevel, piece: Piece) => boolean} It is, if it has no goal. */
const isHome = (level, piece) => goalCells(level, piece).every((it) => holds(piece.cells, it));

/** @type {(level: BoardLevel, piece: Piece, corner: Cell) => BoardLevel} */
function withGoal(level, { id }, { x, y }) {
  const others = level.goals?.filter((it) => it.piece !== id) ?? [];
  return { ...level, goals: [...others, { piece: id, x, y }] };
}

/** @type {(level: BoardLevel) => boolean} Whether all pieces could stand on their goals at once. */
function goalsFit(level) {
  const pieces = level.pieces.map((piece) => ({ ...piece, cells: goalCells(level, piece) }));
  return pieces.every((piece) => fits({ ...level, pieces }, piece));
}

/**
 * `level` with each goal pushed back within the board's sides, or dropped if it does not fit there.
 * @param {BoardLevel} level
 */
export function withGoalsOnTheBoard(level) {
  /** @type {BoardLevel} */
  let kept = { ...level, goals: [] };
  for (const goal of level.goals ?? []) {
    const piece = pieceWith(level, goal.piece);
    if (!piece) continue;
    const { width, height } = bounds(piece.cells);
    const [x, y] = [Math.min(goal.x, level.width - width), Math.min(goal.y, level.height - height)];
    const placed = withGoal(kept, piece, { x, y });
    if (goalsFit(placed)) kept = placed;
  }
  return kept;
}

/** @type {Mechanic} */
export const goals = {
  keys: ["goals"],
  isMet: (level) => level.pieces.every((piece) => isHome(level, piece)),
  states: {
    // The ruby's goal has a flag until it is reached.
    flag(level, id) {
      const ruby = pieceWith(level, id);
      return Number(ruby !== undefined && !isHome(level, ruby));
    },
  },
  tools: {
    blocks: [
      {
        name: "Goal",
        icon: "goal",
        help: "Pick the cell where the ruby's top-left corner must end.",
        use(level, { cells }) {
          const ruby = rubyOf(level);
          return ruby ? withGoal(level, ruby, cells[cells.length - 1]) : "Draw the ruby first.";
        },
      },
    ],
    ice: [
      {
        name: "Goal",
        icon: "goal",
        help: "Drag from a piece to where it must end. The first piece with a goal is the ruby.",
        carries: true,
        use(level, { cells }) {
          const [piece, shift] = [
            pieceAt(level, cells[0]),
            minus(cells[cells.length - 1], cells[0]),
          ];
          if (!piece) return "Start on the piece that is to have the goal.";
          // A stroke that has yet to go anywhere must not fail, or the piece could not be picked up.
          return cells.length > 1
            ? withGoal(level, piece, plus(bounds(piece.cells), shift))
            : level;
        },
      },
    ],
  },
  // A goal is drawn over any piece, which leaves that piece only the edge of the cell.
  pick(level, { cells: [cell], isByEdge }) {
    const owner = level.pieces.find((it) => holds(goalCells(level, it), cell));
    if (isByEdge && pieceAt(level, cell)) return undefined;
    return level.goals?.find((goal) => goal.piece === owner?.id);
  },
  refit(before, now) {
    if (!now.goals) return now;
    if (before.width !== now.width || before.height !== now.height) return withGoalsOnTheBoard(now);
    return { ...now, goals: now.goals.filter((goal) => pieceWith(now, goal.piece)) };
  },
  clash: (level) => !goalsFit(level) && NO_ROOM,
};

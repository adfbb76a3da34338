// The tools that arrange a block level.

/** @import { BlockLevel, Cell, Piece } from "../types.js" */
/** @import { Editor, Stroke, Tool } from "../sliding/arrange.js" */

import { bounds, holds, minus, parts, plus, same } from "../cells.js";
import { isInside, withFittingFrame } from "./exit.js";
import { fits, goalCells } from "./rules.js";
import { cycleExit, goalsFit, resize, toggleOutside, withGoalsOnTheBoard } from "./reshape.js";

const NO_ROOM = "There is no room there.";

/** @type {(level: BlockLevel, cell: Cell) => Piece | undefined} */
const pieceAt = (level, cell) => level.pieces.find((piece) => holds(piece.cells, cell));
/** @type {(level: BlockLevel, cell: Cell) => Piece | undefined} */
const ownerOfGoalAt = (level, cell) => level.pieces.find((it) => holds(goalCells(level, it), cell));
/**
 * The piece whose goal a stroke takes hold of. A goal is drawn over any piece, which leaves that piece
 * only the edge of the cell.
 * @type {(level: BlockLevel, stroke: Stroke) => Piece | undefined}
 */
const ownerOfHeldGoal = (level, { cells: [cell], isByEdge }) =>
  isByEdge && pieceAt(level, cell) ? undefined : ownerOfGoalAt(level, cell);

/** @type {(level: BlockLevel) => Piece | undefined} */
const rubyOf = (level) => level.pieces.find((piece) => piece.type === "ruby");
/** @type {(cells: Cell[], gone: Cell[]) => Cell[]} */
const without = (cells, gone) => cells.filter((cell) => !holds(gone, cell));

/** @type {(level: BlockLevel, cell: Cell) => boolean} */
const isBare = (level, cell) =>
  !pieceAt(level, cell) && !holds(level.blockers, cell) && !holds(level.gates, cell);

/**
 * The level with `piece` added, or in place of the one with its id.
 * @param {BlockLevel} level
 * @param {Piece} piece
 */
function withPiece(level, piece) {
  if (!fits(level, piece)) return NO_ROOM;
  const pieces = level.pieces.map((it) => (it.id === piece.id ? piece : it));
  return { ...level, pieces: pieces.includes(piece) ? pieces : [...pieces, piece] };
}

/**
 * @param {BlockLevel} level
 * @param {Piece} piece
 * @param {Cell} corner
 */
function withGoal(level, piece, { x, y }) {
  const goals = [...level.goals.filter((it) => it.piece !== piece.id), { piece: piece.id, x, y }];
  return { ...level, goals };
}

/**
 * @param {BlockLevel} level
 * @param {string} first The id to take if it is free.
 */
function freeId(level, first) {
  const numbered = level.pieces.map((_, index) => `p${index}`);
  const ids = [first, ..."abcdefghijklmnopqrstuvwxyz", ...numbered];
  return ids.find((id) => level.pieces.every((piece) => piece.id !== id)) ?? first;
}

/**
 * @param {BlockLevel} level
 * @param {Stroke} stroke
 */
function move(level, stroke) {
  const [from, to] = [stroke.cells[0], stroke.cells[stroke.cells.length - 1]];
  const shifted = (/** @type {Cell} */ cell) => plus(cell, minus(to, from));
  const [piece, owner] = [pieceAt(level, from), ownerOfHeldGoal(level, stroke)];
  if (owner) return withGoal(level, owner, shifted(bounds(goalCells(level, owner))));
  if (piece) return withPiece(level, { ...piece, cells: piece.cells.map(shifted) });
  const list = holds(level.blockers, from) ? "blockers" : "gates";
  if (!holds(level[list], from) || !isInside(level, from)) return "There is nothing there to move.";
  if (!same(from, to) && !isBare(level, to)) return NO_ROOM;
  return { ...level, [list]: [...without(level[list], [from]), to] };
}

/**
 * @param {BlockLevel} level
 * @param {Cell[]} stroke
 * @param {Piece} blank The piece to give the free cells of the stroke to.
 */
function paint(level, stroke, blank) {
  const isFree = (/** @type {Cell} */ cell) => fits(level, { ...blank, cells: [cell] });
  const cells = [...new Map(stroke.filter(isFree).map((it) => [`${it.x} ${it.y}`, it])).values()];
  if (cells.length === 0) return NO_ROOM;
  const isOpal = blank.type !== "ruby" && parts(cells).length > 1;
  return withPiece(level, { ...blank, cells, type: isOpal ? "opal" : blank.type });
}

/**
 * @param {"blockers" | "gates"} list
 * @returns {(level: BlockLevel, stroke: Stroke) => BlockLevel | string}
 */
const fix =
  (list) =>
  (level, { cells }) => {
    const add = (/** @type {BlockLevel} */ now, /** @type {Cell} */ cell) =>
      isBare(now, cell) ? { ...now, [list]: [...now[list], cell] } : now;
    const fixed = cells.reduce(add, level);
    return fixed === level ? NO_ROOM : fixed;
  };

/**
 * Takes off the topmost thing on the first cell, and any like it along the stroke.
 * @param {BlockLevel} level
 * @param {Stroke} held
 */
function remove(level, held) {
  const [stroke, owner] = [held.cells, ownerOfHeldGoal(level, held)];
  if (owner) {
    return { ...level, goals: level.goals.filter((goal) => goal.piece !== owner.id) };
  }
  if (stroke.every((cell) => isBare(level, cell))) return "There is nothing there to remove.";
  const pieces = level.pieces.filter((piece) => !stroke.some((cell) => holds(piece.cells, cell)));
  const goals = level.goals.filter((goal) => pieces.some((piece) => piece.id === goal.piece));
  const [blockers, gates] = [without(level.blockers, stroke), without(level.gates, stroke)];
  return { ...level, pieces, goals, blockers, gates };
}

/** @type {Tool<BlockLevel>[]} */
const TOOLS = [
  {
    name: "Move",
    icon: "move",
    help: "Drag a piece, a blocker or a goal to a free place. Under a goal, take a piece by its edge.",
    carries: true,
    use: move,
  },
  {
    name: "Block",
    icon: "block",
    help: "Drag over free cells to draw a block. One that skips over something is an opal.",
    use: (level, { cells }) =>
      paint(level, cells, { id: freeId(level, "a"), type: "diamond", axis: "both", cells: [] }),
  },
  { name: "Blocker", icon: "blocker", help: "Pick the cells to wall up.", use: fix("blockers") },
  {
    name: "Goal",
    icon: "goal",
    help: "Pick the cell where the ruby's top-left corner must end.",
    use(level, { cells }) {
      const ruby = rubyOf(level);
      return ruby ? withGoal(level, ruby, cells[cells.length - 1]) : "Draw the ruby first.";
    },
  },
  {
    name: "Ruby",
    icon: "ruby",
    help: "Drag over free cells to draw the ruby anew.",
    use(level, { cells }) {
      const blank = rubyOf(level) ?? {
        id: freeId(level, "R"),
        type: "ruby",
        axis: "both",
        cells: [],
      };
      const painted = paint(level, cells, blank);
      return typeof painted === "string" ? painted : withGoalsOnTheBoard(painted);
    },
  },
  {
    name: "Gate",
    icon: "gate",
    help: "Pick the cells that only the ruby may cover.",
    use: fix("gates"),
  },
  {
    name: "Axis",
    icon: "axis",
    help: "Pick a piece to make it slide only sideways, only up and down, or freely.",
    use(level, { cells: [cell] }) {
      const piece = pieceAt(level, cell);
      const next = /** @type {const} */ ({
        both: "horizontal",
        horizontal: "vertical",
        vertical: "both",
      });
      return piece
        ? withPiece(level, { ...piece, axis: next[piece.axis] })
        : "There is no piece there.";
    },
  },
  {
    name: "Outline",
    icon: "outline",
    help: "Pick the cells to cut off the board, or to give back to it.",
    use: toggleOutside,
  },
  {
    name: "Exit",
    icon: "exit",
    help: "Pick the goal to open the frame beside it, on another side, or not at all.",
    use: cycleExit,
  },
  {
    name: "Remove",
    icon: "erase",
    help: "Pick a piece, a blocker, a gate or a goal. ",
    use: remove,
  },
];

/** @type {Editor<BlockLevel>} */
export const BLOCK_EDITOR = {
  // Whatever a tool does, the goals, the outline and the exit stay valid.
  tools: TOOLS.map((tool) => ({
    ...tool,
    use(level, stroke) {
      const result = tool.use(level, stroke);
      if (typeof result === "string") return result;
      return goalsFit(result) || !goalsFit(level) ? withFittingFrame(result) : NO_ROOM;
    },
  })),
  sides: [1, 32],
  resize,
  whatIsMissing(level) {
    const ruby = rubyOf(level);
    if (!ruby) return "Draw a ruby.";
    return goalCells(level, ruby).length === 0 ? "Place the ruby's goal." : undefined;
  },
};

// The tools that arrange a block level.

/** @import { BlockLevel, Cell, Piece } from "../types.js" */
/** @import { Tool } from "../sliding/arrange.js" */

import { bounds, holds, isOn, minus, parts, plus, same } from "../cells.js";
import { isInside, withFittingFrame } from "./exit.js";
import { fits, goalCells } from "./rules.js";

const NO_ROOM = "There is no room there.";

/** @type {(level: BlockLevel, cell: Cell) => Piece | undefined} */
const pieceAt = (level, cell) => level.pieces.find((piece) => holds(piece.cells, cell));
/** @type {(level: BlockLevel, cell: Cell) => Piece | undefined} */
const ownerOfGoalAt = (level, cell) => level.pieces.find((it) => holds(goalCells(level, it), cell));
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
  const isOpen = (/** @type {Cell} */ cell) => isOn(level, cell) && !holds(level.blockers, cell);
  return goalCells({ ...level, goals }, piece).every(isOpen) ? { ...level, goals } : NO_ROOM;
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
 * @param {Cell[]} stroke
 */
function move(level, stroke) {
  const [from, to] = [stroke[0], stroke[stroke.length - 1]];
  const shifted = (/** @type {Cell} */ cell) => plus(cell, minus(to, from));
  const [piece, owner] = [pieceAt(level, from), ownerOfGoalAt(level, from)];
  if (piece) return withPiece(level, { ...piece, cells: piece.cells.map(shifted) });
  if (owner) return withGoal(level, owner, shifted(bounds(goalCells(level, owner))));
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
 * @returns {(level: BlockLevel, stroke: Cell[]) => BlockLevel | string}
 */
const fix = (list) => (level, stroke) => {
  const add = (/** @type {BlockLevel} */ now, /** @type {Cell} */ cell) =>
    isBare(now, cell) ? { ...now, [list]: [...now[list], cell] } : now;
  const fixed = stroke.reduce(add, level);
  return fixed === level ? NO_ROOM : fixed;
};

/**
 * Takes off the topmost thing on the first cell, and any like it along the stroke.
 * @param {BlockLevel} level
 * @param {Cell[]} stroke
 */
function remove(level, stroke) {
  const owner = pieceAt(level, stroke[0]) ? undefined : ownerOfGoalAt(level, stroke[0]);
  if (owner && !holds(level.blockers, stroke[0])) {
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
    help: "Drag a piece, a blocker or the goal to any free place.",
    carries: true,
    use: move,
  },
  {
    name: "Block",
    icon: "block",
    help: "Drag over free cells to draw a block. One that skips over something is an opal.",
    use: (level, stroke) =>
      paint(level, stroke, { id: freeId(level, "a"), type: "diamond", axis: "both", cells: [] }),
  },
  { name: "Blocker", icon: "blocker", help: "Pick the cells to wall up.", use: fix("blockers") },
  {
    name: "Goal",
    icon: "goal",
    help: "Pick the cell where the ruby's top-left corner must end.",
    use(level, stroke) {
      const ruby = rubyOf(level);
      return ruby ? withGoal(level, ruby, stroke[stroke.length - 1]) : "Draw the ruby first.";
    },
  },
  {
    name: "Ruby",
    icon: "ruby",
    help: "Drag over free cells to draw the ruby anew.",
    use: (level, stroke) =>
      paint(
        level,
        stroke,
        rubyOf(level) ?? { id: freeId(level, "R"), type: "ruby", axis: "both", cells: [] },
      ),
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
    use(level, [cell]) {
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
    name: "Remove",
    icon: "erase",
    help: "Pick a piece, a blocker, a gate or a goal. A cell outside the frame joins the board.",
    use: remove,
  },
];

/** @type {Tool<BlockLevel>[]} The tools, each of which keeps the outline and the exit valid. */
export const BLOCK_TOOLS = TOOLS.map((tool) => ({
  ...tool,
  use(level, stroke) {
    const result = tool.use(level, stroke);
    return typeof result === "string" ? result : withFittingFrame(result);
  },
}));

/**
 * What `level` still needs before it is a puzzle.
 * @param {BlockLevel} level
 */
export function whatIsMissing(level) {
  const ruby = rubyOf(level);
  if (!ruby) return "Draw a ruby.";
  return goalCells(level, ruby).length === 0 ? "Place the ruby's goal." : undefined;
}

// Changing the size, the outline and the exit of a block level, and keeping its goals on the board.

/** @import { BlockLevel, Cell, Side } from "../types.js" */
/** @import { Stroke } from "../sliding/arrange.js" */
import { bounds, holds, isOn, key } from "../cells.js";
import { OUTWARD, exitCells, isInside, withFittingFrame } from "./exit.js";
import { fits, goalCells } from "./rules.js";

/**
 * Whether all the pieces that have goals could stand on them at once.
 * @param {BlockLevel} level
 */
export function goalsFit(level) {
  const pieces = level.pieces.map((piece) => ({ ...piece, cells: goalCells(level, piece) }));
  return pieces.every((piece) => fits({ ...level, pieces }, piece));
}

/**
 * `level` with each goal pushed back within the board's sides, or dropped if it does not fit there.
 * @param {BlockLevel} level
 */
export function withGoalsOnTheBoard(level) {
  /** @type {BlockLevel["goals"]} */
  const goals = [];
  for (const goal of level.goals) {
    const piece = level.pieces.find((it) => it.id === goal.piece);
    if (!piece) continue;
    const { width, height } = bounds(piece.cells);
    const [x, y] = [Math.min(goal.x, level.width - width), Math.min(goal.y, level.height - height)];
    if (goalsFit({ ...level, goals: [...goals, { ...goal, x, y }] })) goals.push({ ...goal, x, y });
  }
  return { ...level, goals };
}

/**
 * `level` at another size, without whatever falls off it.
 * @param {BlockLevel} level
 * @param {number} width
 * @param {number} height
 */
export function resize(level, width, height) {
  const stays = (/** @type {Cell} */ cell) => isOn({ width, height }, cell);
  const [blockers, gates] = [level.blockers.filter(stays), level.gates.filter(stays)];
  const pieces = level.pieces.filter((piece) => piece.cells.every(stays));
  return withFittingFrame(
    withGoalsOnTheBoard({ ...level, width, height, blockers, gates, pieces }),
  );
}

/**
 * Cuts the cells of a stroke off the board or, if the first is outside, gives them back.
 * @param {BlockLevel} level
 * @param {Stroke} stroke
 * @returns {BlockLevel | string}
 */
export function toggleOutside(level, { cells }) {
  const { outside = [], blockers, gates } = level;
  if (!isInside(level, cells[0])) {
    const stays = (/** @type {Cell} */ cell) => !holds(cells, cell) || !holds(outside, cell);
    return { ...level, blockers: blockers.filter(stays) };
  }
  const taken = level.pieces.flatMap((piece) => [...piece.cells, ...goalCells(level, piece)]);
  const cut = cells.filter((cell) => !holds(taken, cell));
  if (cut.length === 0)
    return `Move the piece${level.goals.length > 0 ? " or the goal" : ""} away first.`;
  const withCut = (/** @type {Cell[]} */ list) => [
    ...new Map([...list, ...cut].map((it) => [key(it), it])).values(),
  ];
  const left = gates.filter((cell) => !holds(cut, cell));
  return { ...level, outside: withCut(outside), blockers: withCut(blockers), gates: left };
}

/**
 * Opens the frame on the next side that the ruby's goal lies against, or closes it after the last.
 * @param {BlockLevel} level
 * @returns {BlockLevel | string}
 */
export function cycleExit(level) {
  const sides = /** @type {Side[]} */ (Object.keys(OUTWARD)).filter(
    (exit) => exitCells({ ...level, exit }).length > 0,
  );
  if (sides.length === 0) return "The ruby's goal must lie against the frame.";
  return { ...level, exit: sides[level.exit ? sides.indexOf(level.exit) + 1 : 0] };
}

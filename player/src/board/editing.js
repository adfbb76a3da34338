// The changes that many tools of Arrange make to a board.

/** @import { BoardLevel, Cell, Piece } from "../types.js" */
/** @import { Stroke } from "../sliding/arrange.js" */
/** @import { Fixture } from "./mechanics/mechanic.js" */

import { holds, isOn, key } from "../cells.js";
import { fits, pieceAt } from "./layout.js";

export const NO_ROOM = "There is no room there.";

/** The lists of plain cells. A cell is in at most one. */
export const FLOOR_LISTS = /** @type {const} */ (["blockers", "gates"]);

/** @type {(level: BoardLevel, cell: Cell) => boolean} */
export const isBare = (level, cell) =>
  !pieceAt(level, cell) && !FLOOR_LISTS.some((list) => holds(level[list] ?? [], cell));

/** @type {(level: BoardLevel, stroke: Stroke) => boolean} */
export const startsOnTheRim = (level, { point }) => point !== undefined && !isOn(level, point);

/** @type {(cells: Cell[]) => Cell[]} */
export const distinct = (cells) => [...new Map(cells.map((it) => [key(it), it])).values()];

/**
 * The level with `successors` in place of an `entry` of any of its lists.
 * @template {Fixture | Piece} E
 * @param {BoardLevel} level
 * @param {E} entry
 * @param {E[]} successors
 * @returns {BoardLevel}
 */
export function replaced(level, entry, ...successors) {
  for (const [name, list] of Object.entries(/** @type {object} */ (level))) {
    if (Array.isArray(list) && list.includes(entry))
      return { ...level, [name]: list.flatMap((it) => (it === entry ? successors : it)) };
  }
  return level;
}

/**
 * The level with only those entries of a `list` that it `keeps`, if it has that list.
 * @param {BoardLevel} level
 * @param {"blockers" | "gates" | "walls" | "holes"} list
 * @param {(entry: Cell) => boolean} keeps
 * @returns {BoardLevel}
 */
export const filtered = (level, list, keeps) =>
  level[list] ? { ...level, [list]: level[list].filter(keeps) } : level;

/**
 * The level with a change to each piece along a stroke.
 * @param {BoardLevel} level
 * @param {Stroke} stroke
 * @param {(piece: Piece) => Piece} change
 */
export function withChangedPieces(level, stroke, change) {
  const isHit = (/** @type {Piece} */ it) => stroke.cells.some((cell) => holds(it.cells, cell));
  if (startsOnTheRim(level, stroke) || !level.pieces.some(isHit)) return "There is no piece there.";
  return { ...level, pieces: level.pieces.map((it) => (isHit(it) ? change(it) : it)) };
}

/**
 * A piece with no cells yet.
 * @param {BoardLevel} level
 * @param {string} first The id to take if it is free.
 * @returns {Piece}
 */
export function blankPiece(level, first) {
  const numbered = level.pieces.map((_, index) => `p${index}`);
  const ids = [first, ..."abcdefghijklmnopqrstuvwxyz", ...numbered];
  const id = ids.find((it) => level.pieces.every((piece) => piece.id !== it)) ?? first;
  return { id, axis: "both", cells: [] };
}

/**
 * The level with `piece` on the free cells of a stroke, in place of any piece with its id.
 * @param {BoardLevel} level
 * @param {Stroke} stroke
 * @param {(cells: Cell[]) => Piece} piece
 */
export function withDrawnPiece(level, stroke, piece) {
  const drawn = piece(distinct(stroke.cells.filter((cell) => fits(level, piece([cell])))));
  if (drawn.cells.length === 0) return NO_ROOM;
  const old = level.pieces.find((it) => it.id === drawn.id);
  return old ? replaced(level, old, drawn) : { ...level, pieces: [...level.pieces, drawn] };
}

/**
 * What a tool does that adds the bare cells of a stroke to a `list`.
 * @param {typeof FLOOR_LISTS[number]} list
 * @returns {(level: BoardLevel, stroke: Stroke) => BoardLevel | string}
 */
export const addingTo = (list) => (level, stroke) => {
  const cells = distinct(stroke.cells.filter((cell) => isBare(level, cell)));
  return cells.length === 0 ? NO_ROOM : { ...level, [list]: [...(level[list] ?? []), ...cells] };
};

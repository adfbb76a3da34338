// The changes that many tools of Arrange make to a board.

/** @import { BoardLevel, Cell, Door, Piece, Waiter } from "../types.js" */
/** @import { Stroke, Tool } from "../sliding/arrange.js" */
/** @import { Fixture } from "./mechanics/mechanic.js" */

import { holds, isOn, key } from "../cells.js";
import { having } from "./counts.js";
import { fits, pieceAt, pieceWith } from "./layout.js";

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
 * @template {Fixture | Waiter} E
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

/** @type {(level: BoardLevel, change: (piece: Piece) => Piece) => BoardLevel} */
export const withEachPiece = (level, change) => ({ ...level, pieces: level.pieces.map(change) });

/** @type {(level: BoardLevel, stroke: Stroke) => Piece[]} */
export const piecesAlong = (level, stroke) =>
  startsOnTheRim(level, stroke)
    ? []
    : level.pieces.filter((it) => stroke.cells.some((cell) => holds(it.cells, cell)));

/**
 * The level with a change to each piece along a stroke.
 * @param {BoardLevel} level
 * @param {Stroke} stroke
 * @param {(piece: Piece) => Piece} change
 */
export function withChangedPieces(level, stroke, change) {
  const hit = piecesAlong(level, stroke);
  if (hit.length === 0) return "There is no piece there.";
  return withEachPiece(level, (it) => (hit.includes(it) ? change(it) : it));
}

/** @type {(change: (piece: Piece) => Piece) => Tool<BoardLevel>["use"]} For what needs a colour. */
export const changingColoured = (change) => (level, stroke) =>
  piecesAlong(level, stroke).some((it) => it.colour)
    ? withChangedPieces(level, stroke, change)
    : "There is no coloured block there.";

/**
 * A `refit` for a `key` that means nothing on a grey piece. One that the level came with may remain.
 * @type {(key: keyof Piece) => (before: BoardLevel, now: BoardLevel) => BoardLevel}
 */
export const onlyOnColoured = (key) => (before, now) =>
  withEachPiece(now, (it) => {
    if (it.colour || !it[key]) return it;
    const old = pieceWith(before, it.id);
    return old?.[key] && !old.colour ? it : having(it, { [key]: undefined });
  });

/** @type {(level: BoardLevel, stroke: Stroke) => Waiter | undefined} That which a stroke begins on. */
export const waiterAt = (level, stroke) =>
  [...(level.doors ?? []), ...(level.crates ?? [])].find((it) => stroke.picked?.includes(it)) ??
  piecesAlong(level, { ...stroke, cells: [stroke.cells[0]] }).at(0);

/**
 * What a tool does that changes the door that a stroke begins on, or else the pieces along it.
 * @type {(change: <T extends Piece | Door>(thing: T) => T) => Tool<BoardLevel>["use"]}
 */
export const changingPiecesOrDoor = (change) => (level, stroke) => {
  const door = level.doors?.find((it) => stroke.picked?.includes(it));
  if (door) return replaced(level, door, change(door));
  const changed = withChangedPieces(level, stroke, change);
  return typeof changed === "string" ? "There is no block or door there." : changed;
};

/**
 * The same, but for a crate too.
 * @type {(change: <T extends Waiter>(thing: T) => T) => Tool<BoardLevel>["use"]}
 */
export const changingWaiters = (change) => (level, stroke) => {
  const crate = level.crates?.find((it) => stroke.picked?.includes(it));
  return crate
    ? replaced(level, crate, change(crate))
    : changingPiecesOrDoor(change)(level, stroke);
};

/**
 * The first of the `usual` names that is not `taken`, or else `stem` with a number.
 * @type {(usual: string[], stem: string, taken: (string | undefined)[]) => string}
 */
export const freeName = (usual, stem, taken) =>
  [...usual, ...taken.map((_, index) => `${stem}${index}`)].find((it) => !taken.includes(it)) ??
  usual[0];

/**
 * A piece with no cells yet.
 * @param {BoardLevel} level
 * @param {string} first The id to take if it is free.
 * @returns {Piece}
 */
export function blankPiece(level, first) {
  const taken = level.pieces.map((it) => it.id);
  const id = freeName([first, ..."abcdefghijklmnopqrstuvwxyz"], "p", taken);
  return { id, axis: "both", cells: [] };
}

/**
 * The level with `piece` on the free cells of a stroke, in place of any piece with its id.
 * @param {BoardLevel} level
 * @param {Stroke} stroke
 * @param {(cells: Cell[]) => Piece} piece
 */
export function withDrawnPiece(level, stroke, piece) {
  const free = distinct(stroke.cells.filter((cell) => fits(level, piece([cell]))));
  const drawn = piece(free.sort((a, b) => a.y - b.y || a.x - b.x));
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

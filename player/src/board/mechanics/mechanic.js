// What a mechanic may add to the page. Its art is not among that: the renderer draws it.

/** @import { BoardLevel, Cell, Crate, Door, Piece, Waiter } from "../../types.js" */
/** @import { Kit, Stroke, Tool } from "../../sliding/arrange.js" */

/**
 * Each function is asked about every board, so it must do nothing on one that lacks the mechanic.
 * @typedef {object} Mechanic
 * @property {string[]} [keys] Those that it adds to a level itself.
 * @property {(level: BoardLevel) => boolean} [isIn] Whether a level has it.
 * @property {string} [listedAs] Its name in a level's `mechanics`, if it needs format 2.
 * @property {string} [lesson] What a player is told of it at first.
 * @property {(level: BoardLevel, piece: Piece) => Why} [describe] What a screen reader says of a piece.
 * @property {(level: BoardLevel, cell: Cell) => Why} [describeCell] What it says is on a cell.
 *
 * @property {(level: BoardLevel, thing: Waiter) => Why} [shuts]
 *   Why a thing is not open, for the conditions that `open.js` lists.
 * @property {(level: BoardLevel, piece: Piece) => Why} [holds] Why a piece cannot move at all.
 * @property {(level: BoardLevel, piece: Piece, way: string) => Why} [stops] Why it cannot step.
 * @property {(level: BoardLevel, piece: Piece, cells: Cell[]) => Why} [keepsOff]
 *   Why it cannot come to cover these cells, by a step or on its way out.
 * @property {(level: BoardLevel, piece: Piece) => Why} [keepsIn] Why no door takes it.
 * @property {(level: BoardLevel, piece: Piece, door: Door) => Why} [bars]
 *   Why it cannot leave by a door that it touches.
 * @property {(level: BoardLevel, piece: Piece, entered: Cell[]) => Arrival | undefined} [meets]
 *   What the floor does to a piece that has just slid onto these cells, unless it just goes on.
 * @property {(level: BoardLevel, piece: Piece, entered: Cell[]) => BoardLevel} [afterStep]
 *   The level, once a piece on ice has come onto these cells.
 * @property {(level: BoardLevel) => BoardLevel} [afterExit] The level, once a piece has left it.
 * @property {(level: BoardLevel) => boolean} [isMet] Whether all that it asks for is done.
 * @property {(level: BoardLevel) => Why} [loses] Why the game is plainly lost.
 * @property {(level: BoardLevel) => boolean} [isAtStake]
 *   Whether a player is to be told of a dead end without asking for a hint.
 * @property {Record<string, (level: BoardLevel, subject: string) => number>} [states]
 *   The present value of each state that the renderer has drawn its art for.
 *
 * @property {Partial<Record<BoardLevel["kind"], Tool<BoardLevel>[]>>} [tools] Those of Arrange.
 * @property {Kit<BoardLevel>} [kit] Its entry in the menu of mechanics, where doors are arranged.
 * @property {Kit<BoardLevel>} [iceKit] The same for ice.
 * @property {(level: BoardLevel, stroke: Stroke) => Fixture | undefined} [pick]
 *   What a stroke takes hold of, for the tools that move, colour or remove anything.
 * @property {(before: BoardLevel, now: BoardLevel) => BoardLevel} [refit]
 *   The level after a change in Arrange, without what can no longer be there.
 * @property {(level: BoardLevel) => Why} [clash] Why things cannot lie as they do.
 * @property {(level: BoardLevel) => Why} [lacks] What a level needs before it is a puzzle.
 */

/**
 * A piece that is not turned another `way` comes to rest.
 * @typedef {object} Arrival
 * @property {string} [way]
 * @property {Cell} [to] Where it is put.
 * @property {boolean} [falls]
 * @property {string} [mishap] Why it must not come there.
 */

/** @typedef {string | undefined | false} Why A reason in words, or else nothing. */

/**
 * An entry in one of a level's lists.
 * @typedef {(Cell | Crate) & { side?: string, colour?: string }} Fixture
 */

export {};

// What a mechanic may add to the page. Its art is not among that: the renderer draws it.

/** @import { BoardLevel, Cell, Door, Piece } from "../../types.js" */
/** @import { Stroke, Tool } from "../../sliding/arrange.js" */

/**
 * Each function is asked about every board, so it must do nothing on one that lacks the mechanic.
 * @typedef {object} Mechanic
 * @property {string[]} [keys] Those that it adds to a level itself.
 * @property {(level: BoardLevel) => boolean} [isIn] Whether a level has it.
 * @property {number} [format] The pack format that such a level needs, if that is not 1.
 * @property {string} [lesson] What a player is told of it at first.
 *
 * @property {(level: BoardLevel, piece: Piece) => Why} [holds] Why a piece cannot move at all.
 * @property {(level: BoardLevel, piece: Piece, way: string) => Why} [stops] Why it cannot step.
 * @property {(level: BoardLevel, piece: Piece, door: Door) => Why} [bars]
 *   Why it cannot leave by a door that it touches.
 * @property {(level: BoardLevel, piece: Piece) => { mishap?: string } | undefined} [swallows]
 *   Whether a piece that has just slid a cell falls off the board, and why it must not.
 * @property {(level: BoardLevel) => BoardLevel} [afterExit] The level, once a piece has left it.
 * @property {(level: BoardLevel) => boolean} [isMet] Whether all that it asks for is done.
 * @property {Record<string, (level: BoardLevel, subject: string) => number>} [states]
 *   The present value of each state that the renderer has drawn its art for.
 *
 * @property {Partial<Record<BoardLevel["kind"], Tool<BoardLevel>[]>>} [tools] Those of Arrange.
 * @property {(level: BoardLevel, stroke: Stroke) => Fixture | undefined} [pick]
 *   What a stroke takes hold of, for the tools that move, colour or remove anything.
 * @property {(before: BoardLevel, now: BoardLevel) => BoardLevel} [refit]
 *   The level after a change in Arrange, without what can no longer be there.
 * @property {(level: BoardLevel) => Why} [clash] Why things cannot lie as they do.
 * @property {(level: BoardLevel) => Why} [lacks] What a level needs before it is a puzzle.
 */

/** @typedef {string | undefined | false} Why A reason in words, or else nothing. */

/** @typedef {Cell & { side?: string, colour?: string }} Fixture An entry in one of a level's lists. */

export {};

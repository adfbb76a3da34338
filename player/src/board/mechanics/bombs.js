// Bombs: a piece that has one must be among so many next exits. At a count of 1, no other may leave.

/** @import { BoardLevel, Piece } from "../../types.js" */
/** @import { Mechanic } from "./mechanic.js" */

import { count } from "../../dom.js";
import { turned } from "../counts.js";
import { changingColoured, onlyOnColoured, withEachPiece } from "../editing.js";
import { nameOf, pieceWith } from "../layout.js";
import { crates } from "./crates.js";
import { groupOf } from "./joined.js";
import { whyShut } from "./open.js";

/** @type {(level: BoardLevel) => Piece[]} Those that must leave next. */
const dueIn = (level) => level.pieces.filter((piece) => piece.leave_by === 1);

/**
 * Whether `piece` could only leave after another has, however the pieces were moved about.
 * @type {(level: BoardLevel, piece: Piece) => boolean}
 */
function mustWait(level, piece) {
  const isHeld = (/** @type {Piece} */ it) => whyShut(level, it) || crates.holds?.(level, it);
  const doors = level.doors?.filter((it) => !whyShut(level, it) && (it.star || !piece.star)) ?? [];
  const colours = [piece.colour, ...(piece.layers ?? [])];
  return (
    Boolean(piece.hidden_until) ||
    groupOf(level, piece).some(isHeld) ||
    colours.some((colour) => !doors.some((door) => door.colour === colour))
  );
}

/** @type {Mechanic} */
export const bombs = {
  isIn: (level) => level.pieces.some((piece) => piece.leave_by),
  listedAs: "bombs",
  lesson: "A bomb counts down as blocks leave. At 1, its block must be the next to go.",
  bars(level, piece) {
    const due = !piece.layers?.length && dueIn(level).find((it) => it !== piece);
    return due && `that would set off the bomb on ${nameOf(level, due.id)}, which must leave next`;
  },
  describe: (_, { leave_by: left }) =>
    !!left &&
    `has a bomb, and must ${left === 1 ? "leave next" : `be among the next ${count(left, "block")} to leave`}`,
  afterExit: (level) => withEachPiece(level, turned("leave_by", -1)),
  isAtStake: (level) => dueIn(level).length > 0,
  loses(level) {
    const due = dueIn(level);
    const late = due.find((it) => mustWait(level, it)) ?? due[1];
    return late && `the bomb on ${nameOf(level, late.id)} can no longer leave in time`;
  },
  states: { bomb: (level, id) => pieceWith(level, id)?.leave_by ?? 0 },
  kit: {
    name: "Bombs",
    add: {
      name: "Bomb",
      icon: "bomb",
      help: "Pick a block to give it a bomb, or to add one to the bomb's count.",
      use: changingColoured(turned("leave_by", 1)),
    },
    take: {
      name: "Shorten",
      icon: "subtract",
      help: "Pick a bomb to take one off its count. At 0 it goes.",
      use: changingColoured(turned("leave_by", -1)),
    },
  },
  refit: onlyOnColoured("leave_by"),
};

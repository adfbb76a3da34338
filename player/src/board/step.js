// Moves of blocks and doors: a piece goes a cell at a time, with any that are joined to it.

/** @import { BoardLevel, Door, Piece } from "../types.js" */
/** @import { Why } from "./mechanics/mechanic.js" */
/** @import { Outcome } from "./position.js" */

import { DIRECTIONS } from "../cells.js";
import { fits, nameOf, shifted } from "./layout.js";
import { touchedDoors, wayOut } from "./mechanics/doors.js";
import { MECHANICS, firstReason } from "./mechanics/index.js";
import { groupOf } from "./mechanics/joined.js";
import { peeled } from "./mechanics/layers.js";
import { whyShut } from "./mechanics/open.js";

/**
 * Takes `piece` one cell this `way`, or into a door.
 * @param {BoardLevel} level
 * @param {Piece} piece
 * @param {string} way
 * @returns {Outcome}
 */
export function step(level, piece, way) {
  const [move, group] = [{ piece: piece.id, path: way }, groupOf(level, piece)];
  const cannot = `cannot go ${DIRECTIONS[way].word}`;
  /** @type {(why: Why, member?: Piece) => Outcome} */
  const refuse = (why, member = piece) => {
    if (!why) return { level, slides: [] };
    const link = member === piece ? "" : `is joined to ${nameOf(level, member.id)}, which `;
    return { level, slides: [], refusal: `${nameOf(level, piece.id)} ${link}${why}.` };
  };

  // What stops the piece itself is mostly plain to see, but a partner may be far from the eye.
  for (const member of group) {
    const hold = firstReason(({ holds }) => holds?.(level, member));
    if (hold) return refuse(hold, member);
    const stop = firstReason(({ stops }) => stops?.(level, member, way));
    if (stop) return refuse(member !== piece && `${cannot}: ${stop}`, member);
  }

  const doors = touchedDoors(level, piece, way);
  if (doors.length > 0) {
    const why = whyKeptIn(level, piece, doors);
    return why
      ? refuse(`cannot leave here: ${why}`)
      : { move, slides: [move], ...out(level, piece) };
  }

  const moved = new Map(group.map((it) => [it, shifted(it, DIRECTIONS[way])]));
  const next = { ...level, pieces: level.pieces.map((it) => moved.get(it) ?? it) };
  for (const [member, there] of moved) {
    if (!fits(next, there)) return refuse(member !== piece && cannot, member);
    const why = firstReason(({ keepsOff }) => keepsOff?.(level, member, there.cells));
    if (why) return refuse(`${cannot}: ${why}`, member);
  }
  return { move, level: next, slides: group.map(({ id }) => ({ piece: id, path: way })) };
}

/**
 * Why none of the `doors` that `piece` pushes against takes it.
 * @param {BoardLevel} level
 * @param {Piece} piece
 * @param {Door[]} doors
 */
function whyKeptIn(level, piece, doors) {
  // This comes first, since what a door says of a piece would give its colour away.
  const own = firstReason(({ keepsIn }) => keepsIn?.(level, piece));
  if (own) return own;
  // A player means the door of the piece's own colour, or else the one that is open.
  const rank = (/** @type {Door} */ it) =>
    2 * Number(it.colour === piece.colour) + Number(!whyShut(level, it));
  const reasons = doors
    .toSorted((a, b) => rank(b) - rank(a))
    .map(
      (door) =>
        firstReason(({ bars }) => bars?.(level, piece, door)) ??
        firstReason(({ keepsOff }) => keepsOff?.(level, piece, wayOut(level, piece, door) ?? [])),
    );
  return reasons.every(Boolean) && reasons[0];
}

/**
 * What comes of a door's taking `piece`.
 * @type {(level: BoardLevel, piece: Piece) => Pick<Outcome, "level" | "ending">}
 */
function out(level, piece) {
  const inner = peeled(piece);
  const left = {
    ...level,
    pieces: level.pieces.flatMap((it) => (it === piece ? (inner ?? []) : it)),
  };
  if (inner) return { level: left, ending: "layer" };
  const counted = MECHANICS.reduce((now, { afterExit }) => afterExit?.(now) ?? now, left);
  return { level: counted, ending: "exit" };
}

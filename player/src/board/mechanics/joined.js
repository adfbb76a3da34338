// Joined pieces: those of one name move as one, but each leaves alone.

/** @import { BoardLevel, Piece } from "../../types.js" */
/** @import { Tool } from "../../sliding/arrange.js" */
/** @import { Mechanic } from "./mechanic.js" */

import { count } from "../../dom.js";
import { having, turned } from "../counts.js";
import { freeName, piecesAlong, withChangedPieces, withEachPiece } from "../editing.js";
import { nameOf, pieceWith } from "../layout.js";

/** @type {(level: BoardLevel, piece: Piece) => Piece[]} The piece, and then all that move with it. */
export const groupOf = (level, piece) =>
  piece.joined === undefined
    ? [piece]
    : [piece, ...level.pieces.filter((it) => it !== piece && it.joined === piece.joined)];

/** @type {(piece: Piece) => Piece} */
const freed = (piece) => having(piece, { joined: "", joined_until: 0 });

/** @type {(level: BoardLevel) => BoardLevel} The last piece of a group is free of it. */
const withoutLoneLinks = (level) =>
  withEachPiece(level, (it) => (it.joined && groupOf(level, it).length === 1 ? freed(it) : it));

/** @type {(piece: Piece) => Piece} */
const countedDown = (piece) =>
  piece.joined_until === 1 ? freed(piece) : turned("joined_until", -1)(piece);

/** @type {Tool<BoardLevel>["use"]} */
function join(level, stroke) {
  const hit = piecesAlong(level, stroke);
  const old = hit.find((it) => it.joined)?.joined;
  if (hit.length < 2 && !old) return "Drag from one block to another.";
  if (hit.length < 2) return withChangedPieces(level, stroke, turned("joined_until", 1));
  const taken = level.pieces.map((it) => it.joined);
  const joined = old ?? freeName([..."ABCDEFGH"], "group", taken);
  return withChangedPieces(level, stroke, (it) => ({ ...it, joined }));
}

/** @type {Mechanic} */
export const joined = {
  isIn: (level) => level.pieces.some((piece) => piece.joined),
  listedAs: "joined",
  lesson:
    "Linked blocks move as one, but only the one that you hold goes out. " +
    "A link with a number breaks once that many have left.",
  describe(level, piece) {
    const partners = groupOf(level, piece)
      .slice(1)
      .map(({ id }) => nameOf(level, id));
    const until = piece.joined_until ? ` for ${count(piece.joined_until, "more exit")}` : "";
    return partners.length > 0 && `is joined to ${partners.join(" and ")}${until}`;
  },
  afterExit: (level) => withoutLoneLinks(withEachPiece(level, countedDown)),
  states: {
    joined: (level, id) => Number(pieceWith(level, id)?.joined !== undefined),
    joined_until: (level, id) => pieceWith(level, id)?.joined_until ?? 0,
  },
  kit: {
    name: "Links",
    add: {
      name: "Join",
      icon: "link",
      help: "Drag over blocks to join them. Pick one to add to the count at which it comes free.",
      use: join,
    },
    take: {
      name: "Part",
      icon: "subtract",
      help: "Pick a block to part it from those that it is joined to.",
      use: (level, stroke) => withChangedPieces(level, stroke, freed),
    },
  },
  refit: (_, now) => withoutLoneLinks(now),
};

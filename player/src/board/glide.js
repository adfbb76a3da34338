// Showing a move on ice. All that it sets going goes at one speed, until it stops or falls.

/** @import { Board } from "../sliding/board.js" */
/** @import { Move } from "../types.js" */
/** @import { BoardPosition } from "./position.js" */

import { cellsAlong, plus } from "../cells.js";
import { translation } from "../drawing.js";

/** In milliseconds: the longest that a cell takes, that a slide takes, and that a fall does. */
const [CELL, SLIDE, FALL] = [70, 380, 200];

/**
 * Animates pieces that are already shown where they end. Gives the milliseconds that this takes.
 * @param {Board} board
 * @param {BoardPosition} before
 * @param {Move} move
 */
export function glide(board, before, move) {
  const [slides, starts] = [before.send(move.piece, move.path[0]).slides, before.corners()];
  const pace = Math.min(CELL, SLIDE / Math.max(...slides.map((it) => it.path.length)));
  let longest = 0;
  for (const { piece, path } of slides) {
    const [group, start] = [board.art.pieces.get(piece), starts.get(piece)];
    if (!group || !start) continue;
    const [end, falls] = [cellsAlong(start, path)[path.length], group.matches(".gone")];
    const duration = pace * path.length + (falls ? FALL : 0);
    const shown = { opacity: 1, visibility: "visible" };
    /** @type {Keyframe[]} */
    const frames = [
      { ...shown, transform: `${translation(start)} scale(1)` },
      {
        ...shown,
        transform: `${translation(end)} scale(1)`,
        offset: (pace * path.length) / duration,
      },
    ];
    // A piece shrinks toward its corner, so that must move to the middle of the hole.
    const sunk = `${translation(plus(end, { x: 0.4, y: 0.4 }))} scale(0.2)`;
    if (falls) frames.push({ ...shown, transform: sunk, opacity: 0 });
    board.animate(piece, frames, duration);
    longest = Math.max(longest, duration);
  }
  return longest;
}

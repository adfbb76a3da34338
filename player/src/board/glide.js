// Showing a move on ice. All that it sets going goes at one speed, until it stops, falls or
// goes through a portal.

/** @import { Board } from "../sliding/board.js" */
/** @import { Cell, Move } from "../types.js" */
/** @import { BoardPosition } from "./position.js" */

import { bounds, holds, key, minus, plus } from "../cells.js";
import { translation } from "../drawing.js";
import { pieceWith, stretchesAlong } from "./layout.js";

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
  for (const { piece, path, to } of slides) {
    const [group, start] = [board.art.pieces.get(piece), starts.get(piece)];
    if (!group || !start) continue;
    const falls = group.matches(".gone");
    const duration = pace * path.length + (falls ? FALL : 0) + (to ? 2 * FALL : 0);
    /** @type {Keyframe[]} */
    const frames = [];
    /** @type {(time: number, place: Cell, isSunk?: boolean) => void} */
    const add = (time, place, isSunk) => {
      // A piece shrinks toward its corner, so that must move to the middle of its cell.
      const [corner, scale] = isSunk ? [plus(place, { x: 0.4, y: 0.4 }), 0.2] : [place, 1];
      const transform = `${translation(corner)} scale(${scale})`;
      const offset = Math.min(1, time / duration);
      frames.push({ transform, offset, opacity: Number(!isSunk), visibility: "visible" });
    };
    let [time, end] = [0, start];
    for (const stretch of stretchesAlong(before.level, start, path)) {
      for (const [index, place] of stretch.entries()) {
        if (index > 0) time += pace * Math.hypot(place.x - end.x, place.y - end.y);
        add(time, (end = place));
        keepCoins(board, before, piece, place, time);
      }
    }
    if (falls || to) add(time + FALL, end, true);
    if (to) {
      add(time + FALL, to, true);
      add(duration, to);
    }
    board.animate(piece, frames, duration);
    longest = Math.max(longest, duration);
  }
  return longest;
}

/**
 * Keeps the coins that are already shown as taken in sight, until the `time` at which a piece first
 * brings its corner to a `place` where it covers them.
 * @type {(board: Board, before: BoardPosition, id: string, place: Cell, time: number) => void}
 */
function keepCoins(board, { level }, id, place, time) {
  const cells = pieceWith(level, id)?.cells ?? [];
  for (const cell of cells.map((it) => plus(it, minus(place, bounds(cells))))) {
    if (time === 0 || !holds(level.coins ?? [], cell)) continue;
    for (const coin of board.art.picture.querySelectorAll(`.coin.off[data-of="${key(cell)}"]`)) {
      if (coin.getAnimations().length > 0) continue;
      const fading = { visibility: ["visible", "visible"], opacity: [1, 0] };
      coin.animate(fading, { delay: time, duration: CELL, fill: "backwards" });
    }
  }
}

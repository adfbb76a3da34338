// The tracks that the last moves have left on the ice.

/** @import { Art, Cell, Move, Position } from "../types.js" */

import { bounds, cellsAlong, key } from "../cells.js";
import { svg } from "../dom.js";
import { pieceWith, stretchesAlong } from "./layout.js";

/** How many moves leave a track. */
export const TRACKS = 4;

/** The size of the likeness of a piece at the start of its track, in cells. */
const LIKENESS = 0.44;

/**
 * The places that the middle of a piece goes through in a `move`, if it is on the board. They come
 * in stretches, of which there are several where it goes over an edge that wraps.
 * @param {Position} position That before the move.
 * @param {Move} move
 * @returns {Cell[][]}
 */
export function courseOf(position, move) {
  const box = boxOf(position, move.piece);
  if (!box) return [];
  const [middle, { level }] = [{ x: box.x + box.width / 2, y: box.y + box.height / 2 }, position];
  return "pieces" in level
    ? stretchesAlong(level, middle, move.path)
    : [cellsAlong(middle, move.path)];
}

/**
 * @param {Position} position
 * @param {string} piece
 */
function boxOf(position, piece) {
  const [corner, { level }] = [position.corners().get(piece), position];
  return corner && bounds(("pieces" in level && pieceWith(level, piece)?.cells) || [corner]);
}

/**
 * A track for each move, the older the fainter. A small likeness of its piece marks where it began.
 * @param {Art} art It must be ready.
 * @param {[Position, Move][]} moves The oldest first, each with the position before it.
 */
export function tracks(art, moves) {
  return moves.flatMap(([position, move], index) => {
    const [box, course] = [boxOf(position, move.piece), courseOf(position, move)];
    if (!box) return [];
    const scale = LIKENESS / Math.max(box.width, box.height);
    const corner = `${-box.width / 2} ${-box.height / 2}`;
    const transform = `translate(${key(course[0][0])}) scale(${scale}) translate(${corner})`;
    const parts = art.pieces.get(move.piece)?.querySelectorAll(".body, .letter, .symbol") ?? [];
    const likeness = svg("g", { transform, opacity: 0.6 });
    likeness.append(...[...parts].map((it) => it.cloneNode(true)));
    const lines = course.map((it) => svg("polyline", { points: it.map(key).join(" ") }));
    const opacity = 1 - (moves.length - 1 - index) / (TRACKS + 1);
    return svg("g", { class: "track", opacity }, ...lines, likeness);
  });
}

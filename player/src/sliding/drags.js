// Pieces that follow a pointer, and the moves that they have made when it lets go.

/** @import { Cell, Move, Position } from "../types.js" */
/** @import { Tiles } from "../tiles/rules.js" */
import { DIRECTIONS, minus, plus, times } from "../cells.js";
import { cheapestMove } from "./moves.js";

/**
 * @typedef {object} Drag
 * @property {(shift: Cell) => Map<string, Cell>} follow
 *   Where to show the pieces, now that the pointer has gone so far.
 * @property {(isSwipe: boolean, flick?: string) => Move[]} moves
 *   With `isSwipe`, a piece that has not got halfway to the next cell goes on to it. A car then drives
 *   on until it stops or leaves, as it does the way of a `flick`.
 * @property {() => boolean} [isOver] Whether the piece has gone into a door, which ends the drag.
 */

/** The least part of a cell that a swipe must take a piece. */
const MIN_SWIPE = 0.12;

/** @type {(shift: Cell, way: string) => number} */
const along = (shift, way) => shift.x * DIRECTIONS[way].x + shift.y * DIRECTIONS[way].y;

/**
 * A block goes a cell at a time wherever the rules let it, and is drawn part of the way toward the
 * pointer between cells. Any that are joined to it go along.
 * @param {Position} start
 * @param {string} piece
 * @param {boolean} isCar
 * @returns {Drag}
 */
export function dragBlock(start, piece, isCar = false) {
  const corners = start.corners();
  const origin = corners.get(piece) ?? { x: 0, y: 0 };
  /** @type {(place: Cell) => Map<string, Cell>} Where its group is, when the block is there. */
  const groupAt = (place) =>
    new Map(
      (start.groupOf?.(piece) ?? [piece]).map((id) => [
        id,
        plus(corners.get(id) ?? origin, minus(place, origin)),
      ]),
    );
  let [position, corner, path, leaning] = [start, origin, "", ""];
  const isOver = () => path !== "" && position.ending !== undefined;
  return {
    isOver,
    follow(shift) {
      while (!isOver()) {
        const pull = { x: origin.x + shift.x - corner.x, y: origin.y + shift.y - corner.y };
        const best = Object.keys(DIRECTIONS)
          .map((way) => ({ way, force: along(pull, way) }))
          .filter(({ force }) => force > 0)
          .sort((a, b) => b.force - a.force)
          .map((it) => ({ ...it, next: position.after([{ piece, path: it.way }]) }))
          .find(({ next }) => next);
        // A pull that mostly goes against a wall is no swipe along it.
        const isSwipe = best && best.force >= Math.max(MIN_SWIPE, Math.hypot(pull.x, pull.y) / 2);
        leaning = isSwipe ? best.way : "";
        if (!best?.next) return groupAt(corner);
        if (best.force <= 0.5) {
          const leant = plus(corner, times(DIRECTIONS[best.way], best.force));
          return best.next.ending ? groupAt(corner).set(piece, leant) : groupAt(leant);
        }
        [position, corner] = [best.next, plus(corner, DIRECTIONS[best.way])];
        path += best.way;
      }
      // Only the block that is held goes into a door.
      const way = DIRECTIONS[path[path.length - 1]];
      return groupAt(minus(corner, way)).set(piece, minus(corner, times(way, 0.5)));
    },
    moves(isSwipe, flick) {
      const swipe = isSwipe && !path ? leaning : "";
      const onward = isCar && isSwipe && !isOver() ? drive(position, piece, swipe || flick) : swipe;
      const move = cheapestMove(start, { piece, path: path + onward });
      return move.path ? [move] : [];
    },
  };
}

/**
 * The path of `piece` as it goes one `way` until it stops or leaves.
 * @param {Position} position
 * @param {string} piece
 * @param {string} [way]
 * @returns {string}
 */
function drive(position, piece, way) {
  const next = way && position.after([{ piece, path: way }]);
  return !next ? "" : next.ending ? way : way + drive(next, piece, way);
}

/**
 * A tile in line with the hole goes toward it, and pushes those between.
 * @param {Tiles} start
 * @param {Cell} cell
 * @returns {Drag}
 */
export function dragTiles(start, cell) {
  const [pushes, corners] = [start.pushesFrom(cell), start.corners()];
  let share = 0;
  return {
    follow(shift) {
      const way = pushes[0]?.path;
      share = way ? Math.min(Math.max(along(shift, way), 0), 1) : 0;
      const shown = (/** @type {string} */ tile) =>
        plus(corners.get(tile) ?? cell, times(DIRECTIONS[way], share));
      return new Map(pushes.map(({ piece }) => [piece, shown(piece)]));
    },
    moves: (isSwipe) => (share >= (isSwipe ? MIN_SWIPE : 0.5) ? pushes : []),
  };
}

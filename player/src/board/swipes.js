// Turning swipes into moves on ice. A cell may be much smaller than a finger, so lengths are in
// pixels, a press near a piece picks it, and a swipe from anywhere else sends the piece last picked.
// A tap on a tilting board's arrow, or near it, tilts the board that way.

/** @import { Cell, BoardLevel } from "../types.js" */
/** @import { Board } from "../sliding/board.js" */
/** @import { MoveHandler } from "../sliding/input.js" */

import { minus, wayOf } from "../cells.js";

/** How far a pointer must go to swipe: if it is then lifted, and while it is still down. */
const [FLICK, SWIPE] = [10, 28];
/** How far from the middle of a piece's cell a press still picks it. */
const REACH = 24;

/**
 * @param {Board} board
 * @param {MoveHandler} handler
 * @param {object} pieces
 * @param {() => string | undefined} pieces.chosen
 * @param {(piece: string) => void} pieces.choose
 * @param {(piece: string, way: string) => void} pieces.send An empty piece tilts the board.
 */
export function listenForSwipes(board, handler, { chosen, choose, send }) {
  const { element } = board;
  /** @type {{ pointer: number, piece: string, from: Cell, arrow?: string } | undefined} */
  let swipe;

  /** @param {PointerEvent} event */
  const pieceFor = (event) => {
    const position = handler.position();
    const level = /** @type {BoardLevel} */ (position.level);
    if (level.motion === "tilt") return "";
    const reach = REACH / (board.toScreen()?.a ?? 1);
    const last = level.pieces.find((it) => it.id === chosen())?.id;
    return (
      position.pieceAt(board.cellAt(event)) ?? nearest(level, board.pointAt(event), reach) ?? last
    );
  };
  /** @type {(least: number) => (event: PointerEvent) => void} */
  const sendBeyond = (least) => (event) => {
    if (swipe?.pointer !== event.pointerId) return;
    const [{ piece, arrow }, shift] = [
      swipe,
      minus({ x: event.clientX, y: event.clientY }, swipe.from),
    ];
    const isFar = Math.hypot(shift.x, shift.y) >= least;
    if (isFar || event.type !== "pointermove") swipe = undefined;
    if (isFar) send(piece, wayOf(shift));
    else if (arrow && event.type === "pointerup") send(piece, arrow);
  };

  element.addEventListener("pointerdown", (event) => {
    if (swipe || event.button !== 0) return;
    handler.interrupt();
    const piece = pieceFor(event);
    if (piece === undefined) return;
    const from = { x: event.clientX, y: event.clientY };
    const arrow =
      piece === "" ? sideBeyond(handler.position().level, board.pointAt(event)) : undefined;
    swipe = { pointer: event.pointerId, piece, from, arrow };
    element.setPointerCapture(event.pointerId);
    choose(piece);
  });
  element.addEventListener("pointermove", sendBeyond(SWIPE));
  element.addEventListener("pointerup", sendBeyond(FLICK));
  element.addEventListener("pointercancel", sendBeyond(Infinity));
}

/**
 * The way to the one side of a board that `point` lies beyond, if there is just one.
 * @param {{ width: number, height: number }} size
 * @param {Cell} point
 */
function sideBeyond({ width, height }, { x, y }) {
  const sides = Object.entries({ L: x < 0, R: x > width, U: y < 0, D: y > height });
  const ways = sides.filter(([, isBeyond]) => isBeyond);
  return ways.length === 1 ? ways[0][0] : undefined;
}

/**
 * The piece that has the middle of a cell nearest to `point`, if that is within `reach`.
 * @param {BoardLevel} level
 * @param {Cell} point
 * @param {number} reach
 */
function nearest({ pieces }, point, reach) {
  const all = pieces.flatMap(({ id, cells }) =>
    cells.map(({ x, y }) => ({ id, distance: Math.hypot(x + 0.5 - point.x, y + 0.5 - point.y) })),
  );
  return all
    .filter((it) => it.distance <= reach)
    .sort((a, b) => a.distance - b.distance)
    .at(0)?.id;
}

// Turning pointers and keys into moves.

/** @import { Cell, Move, Position } from "../types.js" */
/** @import { Board } from "./board.js" */

import { DIRECTIONS, minus, plus, times, directionOf } from "../cells.js";
import { Tiles } from "../tiles/rules.js";
import { cheapestMove } from "./attempt.js";

/** How far, in cells, a pointer may stray and still be a click. */
const CLICK_TOLERANCE = 0.15;

/**
 * @typedef {object} MoveHandler
 * @property {() => Position} position
 * @property {() => void} interrupt Called as the player takes hold of the board.
 * @property {(moves: Move[]) => void} play
 */

/**
 * A piece being dragged. It follows the pointer a cell at a time wherever the rules let it, and is
 * drawn part of the way toward it between cells.
 */
class Drag {
  path = "";
  hasMoved = false;

  /**
   * @param {Position} position
   * @param {string} piece
   * @param {Cell} grip Where the pointer took hold.
   * @param {number} pointer
   */
  constructor(position, piece, grip, pointer) {
    this.start = position;
    this.position = position;
    this.piece = piece;
    this.grip = grip;
    this.pointer = pointer;
    this.origin = position.corners().get(piece) ?? grip;
    this.corner = this.origin;
  }

  /**
   * Where to show the piece now that the pointer is at `point`.
   * @param {Cell} point
   */
  follow(point) {
    const shift = minus(point, this.grip);
    this.hasMoved ||= Math.hypot(shift.x, shift.y) > CLICK_TOLERANCE;
    for (;;) {
      const pull = minus(plus(this.origin, shift), this.corner);
      const best = Object.entries(DIRECTIONS)
        .map(([way, { x, y }]) => ({ way, force: pull.x * x + pull.y * y }))
        .filter(({ force }) => force > 0)
        .sort((a, b) => b.force - a.force)
        .map((it) => ({ ...it, next: this.position.after([{ piece: this.piece, path: it.way }]) }))
        .find(({ next }) => next);
      if (!best?.next) return this.corner;
      if (best.force <= 0.5) return plus(this.corner, times(DIRECTIONS[best.way], best.force));
      [this.position, this.corner] = [best.next, plus(this.corner, DIRECTIONS[best.way])];
      this.path += best.way;
    }
  }
}

/**
 * @param {Board} board
 * @param {MoveHandler} handler
 * @returns {(event: KeyboardEvent) => boolean} Takes a key, and says whether it was the board's.
 */
export function listenForMoves(board, handler) {
  /** @type {Drag | undefined} */
  let drag;
  /** @type {string | undefined} The block that the arrow keys move. */
  let chosen;
  /** @param {string | undefined} piece */
  const choose = (piece) => board.light("chosen", (chosen = piece));

  const { element } = board;
  element.addEventListener("pointerdown", (event) => {
    if (drag || event.button !== 0) return;
    handler.interrupt();
    const position = handler.position();
    const piece = position.pieceAt(board.cellAt(event));
    if (piece === undefined) return;
    drag = new Drag(position, piece, board.pointAt(event), event.pointerId);
    element.setPointerCapture(event.pointerId);
    element.classList.remove("keyed");
    board.light("held", piece);
    if (!(position instanceof Tiles)) choose(piece);
  });
  element.addEventListener("pointermove", (event) => {
    if (drag?.pointer === event.pointerId)
      board.hold(drag.piece, drag.follow(board.pointAt(event)));
  });
  for (const type of /** @type {const} */ (["pointerup", "pointercancel"])) {
    element.addEventListener(type, (event) => {
      if (drag?.pointer !== event.pointerId) return;
      if (type === "pointerup") drag.follow(board.pointAt(event));
      const { start, piece, path, origin, hasMoved } = drag;
      drag = undefined;
      board.light("held");
      const isClick = !hasMoved && start instanceof Tiles;
      const moves = isClick ? start.pushesFrom(origin) : [cheapestMove(start, { piece, path })];
      // A key may have changed the position during the drag.
      if (type === "pointerup" && start === handler.position() && moves[0]?.path)
        handler.play(moves);
      board.show(handler.position());
    });
  }

  return (event) => {
    const [way, position] = [directionOf(event), handler.position()];
    if (position instanceof Tiles) {
      if (way) handler.interrupt();
      if (way) handler.play(position.pushes(way));
      return way !== undefined;
    }
    const isChoosing = event.key === " " && event.target === element;
    if (!way && !isChoosing) return false;
    handler.interrupt();
    // Space must pick a piece next, not press whichever button was last used.
    element.focus({ preventScroll: true });
    element.classList.add("keyed");
    const pieces = [...position.corners()]
      .sort(([, a], [, b]) => a.y - b.y || a.x - b.x)
      .map(([id]) => id);
    const canMove = (/** @type {string} */ piece, ways = "UDLR") =>
      [...ways].some((path) => position.after([{ piece, path }]));
    if (!way) {
      if (event.shiftKey) pieces.reverse();
      const later = pieces.indexOf(chosen ?? "") + 1;
      choose([...pieces.slice(later), ...pieces].find((piece) => canMove(piece)));
      element.dispatchEvent(new CustomEvent("chosen", { detail: chosen }));
      return true;
    }
    const ruby =
      position.level.kind === "blocks" && position.level.pieces.find((it) => it.type === "ruby");
    const piece = chosen ?? (ruby ? ruby.id : pieces[0]);
    choose(piece);
    handler.play([{ piece, path: way }]);
    return true;
  };
}

// Turning pointers and keys into moves.

/** @import { Cell, Move, Position, SlidingLevel } from "../types.js" */
/** @import { Board } from "./board.js" */
/** @import { Drag } from "./drags.js" */
import { isCar, isCarPark } from "../board/cars.js";
import { rubyOf } from "../board/layout.js";
import { BoardPosition, isOnIce } from "../board/position.js";
import { listenForSwipes } from "../board/swipes.js";
import { directionOf, minus, wayOf } from "../cells.js";
import { Tiles } from "../tiles/rules.js";
import { dragBlock, dragTiles } from "./drags.js";
import { FlickWatch } from "./flicks.js";

/** How far, in cells, a pointer may stray and still be a click. */
const CLICK_TOLERANCE = 0.12;

/**
 * @typedef {object} MoveHandler
 * @property {SlidingLevel} level As it starts.
 * @property {() => Position} position
 * @property {() => void} interrupt Called as the player takes hold of the board.
 * @property {(moves: Move[]) => void} play They are legal, and there is at least one.
 * @property {(piece: string, way?: string) => void} refuse Called when a piece cannot go as asked.
 */

/**
 * @param {Board} board
 * @param {MoveHandler} handler
 */
export function listenForMoves(board, handler) {
  /** @type {string | undefined} The block that the arrow keys move. */
  let chosen;
  /** @param {string | undefined} piece */
  const choose = (piece) => {
    if (!(handler.position() instanceof Tiles)) board.light("chosen", (chosen = piece));
  };

  /** @type {(moves: Move[], piece: string | undefined, way?: string) => void} */
  const attempt = (moves, piece, way) => {
    if (moves.length > 0 && handler.position().after(moves)) return handler.play(moves);
    board.shake(piece || undefined, way);
    if (piece !== undefined) handler.refuse(piece, way);
  };
  /** @type {(piece: string, way: string) => void} By one cell, or on ice as far as it goes. */
  const send = (piece, way) => {
    const position = handler.position();
    const move = position instanceof BoardPosition && position.send(piece, way).move;
    attempt(move ? [move] : [], piece, way);
  };

  const first = handler.position();
  const isTilted = isOnIce(first) && first.level.motion === "tilt";
  if (isOnIce(first)) {
    if (!isTilted) choose(rubyOf(first.level)?.id);
    listenForSwipes(board, handler, { chosen: () => chosen, choose, send });
  } else {
    listenForDrags(board, handler, choose, attempt);
  }

  /**
   * Takes a key, and says whether it was the board's.
   * @param {KeyboardEvent} event
   */
  const onKey = (event) => {
    const [{ element }, way] = [board, directionOf(event)];
    const isChoosing =
      event.key === " " && [element, document.body].some((it) => it === event.target);
    if (!way && (!isChoosing || isTilted || first instanceof Tiles)) return false;
    handler.interrupt();
    const position = handler.position();
    if (!(position instanceof BoardPosition)) {
      if (way && position instanceof Tiles) attempt(position.pushes(way), undefined, way);
      return true;
    }

    if (way && isTilted) {
      if (!event.repeat) send("", way);
      return true;
    }

    // Space must pick a piece next, not press whichever button was last used.
    element.focus({ preventScroll: true });
    element.classList.add("keyed");
    const pieces = [...position.corners()]
      .sort(([, a], [, b]) => a.y - b.y || a.x - b.x)
      .map(([id]) => id);
    const piece = chosen ?? rubyOf(position.level)?.id;
    // Where there is no piece to move, as when it has left, an arrow picks one.
    if (!way || piece === undefined || !pieces.includes(piece)) {
      // A key that is still held down from taking a piece out must not go on to move another.
      if (way && event.repeat) return true;
      if (event.shiftKey) pieces.reverse();
      const later = pieces.indexOf(chosen ?? "") + 1;
      choose([...pieces.slice(later), ...pieces].find((it) => position.canMove(it)));
      element.dispatchEvent(new CustomEvent("chosen", { detail: chosen }));
      return true;
    }
    choose(piece);
    // On ice, a key that is held down could only be refused.
    if (!(event.repeat && isOnIce(position))) send(piece, way);
    return true;
  };
  return { onKey, choose };
}

/**
 * @param {Board} board
 * @param {MoveHandler} handler
 * @param {(piece: string) => void} choose
 * @param {(moves: Move[], piece: string, way?: string) => void} attempt
 */
function listenForDrags(board, handler, choose, attempt) {
  /**
   * @type {{ drag: Drag, start: Position, piece: string, cell: Cell, grip: Cell, pointer: number,
   *   farthest: number, flick: FlickWatch } | undefined}
   */
  let held;
  const [{ element }, { level }] = [board, handler];
  const cars = "pieces" in level && isCarPark(level) ? level.pieces.filter(isCar) : [];

  /** @param {PointerEvent} event */
  const follow = (event) => {
    if (!held) return { x: 0, y: 0 };
    const shift = minus(board.pointAt(event), held.grip);
    held.flick.note(event);
    held.farthest = Math.max(held.farthest, Math.hypot(shift.x, shift.y));
    for (const [piece, corner] of held.drag.follow(shift)) board.hold(piece, corner);
    return shift;
  };

  /** @param {PointerEvent} event */
  const release = (event) => {
    if (!held) return;
    const shift = follow(event);
    const [{ drag, start, piece, cell, farthest }, distance] = [held, Math.hypot(shift.x, shift.y)];
    // A key may have changed the position during the drag.
    if (start !== handler.position()) return;
    if (farthest <= CLICK_TOLERANCE) {
      if (start instanceof Tiles) attempt(start.pushesFrom(cell), piece);
      return;
    }
    // A pointer that is on its way back has thought better of the move.
    const isSwipe = distance > farthest - CLICK_TOLERANCE;
    const moves = drag.moves(isSwipe, held.flick.way);
    if (moves.length > 0 || isSwipe) attempt(moves, piece, wayOf(shift));
  };

  element.addEventListener("pointerdown", (event) => {
    if (held || event.button !== 0) return;
    handler.interrupt();
    const [start, cell] = [handler.position(), board.cellAt(event)];
    const piece = start.pieceAt(cell);
    if (piece === undefined) return;
    const drives = cars.some((it) => it.id === piece);
    const drag = start instanceof Tiles ? dragTiles(start, cell) : dragBlock(start, piece, drives);
    held = {
      drag,
      start,
      piece,
      cell,
      grip: board.pointAt(event),
      pointer: event.pointerId,
      farthest: 0,
      flick: new FlickWatch(),
    };
    held.flick.note(event);
    element.setPointerCapture(event.pointerId);
    element.classList.remove("keyed");
    board.light("held", piece);
    choose(piece);
  });
  /** @param {PointerEvent} event */
  const end = (event) => {
    if (held?.pointer !== event.pointerId) return;
    if (event.type !== "pointercancel") release(event);
    held = undefined;
    board.light("held");
    board.show(handler.position());
  };
  element.addEventListener("pointermove", (event) => {
    if (held?.pointer !== event.pointerId) return;
    follow(event);
    if (held.drag.isOver?.()) end(event);
  });
  element.addEventListener("pointerup", end);
  element.addEventListener("pointercancel", end);
}

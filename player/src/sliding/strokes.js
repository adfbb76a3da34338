// Turning pointers and keys into strokes across the board, for arrange mode.

/** @import { Cell, SlidingLevel } from "../types.js" */
/** @import { Stroke } from "./arrange.js" */
/** @import { Board } from "./board.js" */

import { MECHANICS } from "../board/mechanics/index.js";
import { DIRECTIONS, holds, isOn, plus, same, describeCell, directionOf } from "../cells.js";
import { panel } from "../drawing.js";
import { positionOf } from "./kinds.js";

/** How far the middle of a cell reaches from its centre. */
const MIDDLE = 0.3;

/**
 * @typedef {object} StrokeHandler
 * @property {() => boolean} carries Whether the tool takes something from one cell to another.
 * @property {() => boolean} reachesRim Whether a pointer on the rim counts as on the nearest cell.
 * @property {() => SlidingLevel} current
 * @property {(stroke: Stroke) => string | undefined} preview Shows a stroke, or says why it fails.
 * @property {(stroke: Stroke) => void} finish
 * @property {(text: string) => void} announce
 */

/**
 * A stroke is a drag; or, for a tool that carries, one click to pick up and another to put down.
 * @param {Board} board
 * @param {StrokeHandler} handler
 */
export function listenForStrokes(board, handler) {
  /** @type {Cell[]} */
  let stroke = [];
  /** @type {number | undefined} */
  let pointer;
  let [cursor, wasCarried, isByEdge] = [{ x: 0, y: 0 }, false, false];
  /** @type {Cell | undefined} Where a pointer began the stroke. */
  let start;
  const preview = () => handler.preview({ cells: stroke, isByEdge, point: start });
  /** @param {PointerEvent} event */
  const cellAt = (event) => {
    const [{ x, y }, { width, height }] = [board.cellAt(event), handler.current()];
    if (!handler.reachesRim()) return { x, y };
    return { x: Math.max(0, Math.min(x, width - 1)), y: Math.max(0, Math.min(y, height - 1)) };
  };

  const show = () => {
    const picked =
      stroke.length > 0 && handler.carries() ? [panel("picked", stroke[0], 0.02, 0.16)] : [];
    board.mark(...picked, panel("cursor", cursor, 0.02, 0.16));
  };
  /**
   * Takes the cursor, and any stroke, to `cell`. A fast pointer skips cells, which are filled in.
   * @param {Cell} cell
   */
  const reach = (cell) => {
    if (!isOn(handler.current(), cell) || same(cell, cursor)) return;
    while (!same(cursor, cell)) {
      const [x, y] = [cell.x - cursor.x, cell.y - cursor.y];
      cursor = plus(
        cursor,
        Math.abs(x) > Math.abs(y) ? { x: Math.sign(x), y: 0 } : { x: 0, y: Math.sign(y) },
      );
      if (stroke.length > 0) stroke.push(cursor);
    }
    if (stroke.length > 0) preview();
    show();
  };
  /** @param {Cell} [point] Where a pointer is. */
  const press = (point) => {
    wasCarried = stroke.length > 0;
    if (!wasCarried) {
      [stroke, start] = [[cursor], point];
      isByEdge =
        point !== undefined && [point.x, point.y].some((it) => Math.abs((it % 1) - 0.5) > MIDDLE);
    }
    // There is nothing to pick up.
    if (preview() && !wasCarried && handler.carries()) finish();
    show();
  };
  const finish = () => {
    const finished = stroke;
    stroke = [];
    handler.finish({ cells: finished, isByEdge, point: start });
  };
  const drop = () => {
    const { width, height } = handler.current();
    cursor = { x: Math.min(cursor.x, width - 1), y: Math.min(cursor.y, height - 1) };
    if (stroke.splice(0).length > 0) preview();
    show();
  };
  const release = () => {
    if (stroke.length === 0) return;
    if (!handler.carries() || !same(stroke[0], cursor)) finish();
    else if (wasCarried) drop();
    show();
  };

  const { element } = board;
  element.classList.add("arranging");
  element.addEventListener("pointerdown", (event) => {
    if (pointer !== undefined || event.button !== 0 || !isOn(handler.current(), cellAt(event)))
      return;
    element.setPointerCapture((pointer = event.pointerId));
    element.classList.remove("keyed");
    reach(cellAt(event));
    press(board.pointAt(event));
  });
  element.addEventListener("pointermove", (event) => {
    if (pointer === event.pointerId) reach(cellAt(event));
  });
  for (const [type, end] of Object.entries({ pointerup: release, pointercancel: drop })) {
    element.addEventListener(type, (event) => {
      if (!(event instanceof PointerEvent) || pointer !== event.pointerId) return;
      pointer = undefined;
      end();
    });
  }
  element.addEventListener("keyup", (event) => {
    if (event.key === "Shift" && !handler.carries()) release();
  });

  /** @param {KeyboardEvent} event */
  const onKey = (event) => {
    const way = directionOf(event);
    if (way) {
      element.focus({ preventScroll: true });
      if (event.shiftKey && stroke.length === 0 && !handler.carries()) press();
      reach(plus(cursor, DIRECTIONS[way]));
      handler.announce(`${describeCell(cursor)}: ${contents(handler.current(), cursor)}`);
    } else if (event.key === "Escape") {
      drop();
    } else if (event.target === element && ["Enter", " "].includes(event.key)) {
      press();
      release();
    } else {
      return false;
    }
    element.classList.add("keyed");
    show();
    return true;
  };
  return { onKey, drop };
}

/**
 * @param {SlidingLevel} level
 * @param {Cell} cell
 */
function contents(level, cell) {
  const position = positionOf(level);
  const piece = position.pieceAt(cell);
  if (piece !== undefined)
    return [position.name(piece), ...(position.notes?.(piece) ?? [])].join("; ");
  if (level.kind === "tiles") return "empty";
  const things = MECHANICS.flatMap((it) => it.describeCell?.(level, cell) || []);
  if (!holds(level.blockers, cell)) return things.join(" over ") || "empty";
  return holds(level.outside ?? [], cell) ? "outside the board" : "a blocker";
}

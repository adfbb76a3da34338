// Turning pointers and keys into strokes across the board, for arrange mode.

/** @import { Cell, SlidingLevel } from "../types.js" */
/** @import { Stroke } from "./arrange.js" */
/** @import { Board } from "./board.js" */

import { doorAt } from "../board/mechanics/door-editing.js";
import { MECHANICS } from "../board/mechanics/index.js";
import {
  DIRECTIONS,
  describeCell,
  directionOf,
  holds,
  isOn,
  minus,
  plus,
  same,
  times,
  wayOf,
} from "../cells.js";
import { svg } from "../dom.js";
import { panel } from "../drawing.js";
import { positionOf } from "./kinds.js";

/** How far the middle of a cell reaches from its centre. */
const MIDDLE = 0.3;
/** How deep the cursor is on the rim. */
const RIM = 0.44;

/**
 * @typedef {object} StrokeHandler
 * @property {() => boolean} carries Whether the tool takes something from one cell to another.
 * @property {() => boolean} reachesRim Whether a stroke may go onto the rim, as onto the nearest cell.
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
  /** @type {Cell | undefined} The step from the cursor's cell to the rim, while it is out there. */
  let rim;
  /** @type {Cell | undefined} Where a pointer began the stroke, or the cursor on the rim. */
  let start;
  /** @type {Cell | undefined} The step to the rim, if the stroke began out there. */
  let firstRim;
  /** @type {() => Stroke} */
  const soFar = () => ({ cells: stroke, isByEdge, point: start, endsOnRim: rim });
  const preview = () => handler.preview(soFar());
  /** @param {Cell} cell Gives that which it counts as, which is on the board if the tool allows. */
  const nearest = ({ x, y }) => {
    const { width, height } = handler.current();
    if (!handler.reachesRim()) return { x, y };
    return { x: Math.max(0, Math.min(x, width - 1)), y: Math.max(0, Math.min(y, height - 1)) };
  };

  const show = () => {
    const picked =
      stroke.length > 0 && handler.carries() ? [frame("picked", stroke[0], firstRim)] : [];
    board.mark(...picked, frame("cursor", cursor, rim));
  };
  /**
   * Takes the cursor, and any stroke, to `place`. A fast pointer skips cells, which are filled in.
   * @param {Cell} place
   */
  const reach = (place) => {
    const cell = nearest(place);
    const beyond = minus(place, cell);
    const out = same(place, cell) ? undefined : DIRECTIONS[wayOf(beyond)];
    if (!isOn(handler.current(), cell) || (same(cell, cursor) && out === rim)) return;
    rim = out;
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
  /** @param {Cell} way One step of the cursor. On the rim, it goes round the corners. */
  const step = (way) => {
    const next = plus(cursor, way);
    if (rim && same(rim, times(way, -1))) reach(cursor);
    else reach(rim && isOn(handler.current(), next) ? plus(next, rim) : next);
  };
  /** @param {Cell} [point] Where a pointer is. */
  const press = (point = rim && middleOfRim(cursor, rim)) => {
    wasCarried = stroke.length > 0;
    if (!wasCarried) {
      [stroke, start, firstRim] = [[cursor], point, rim];
      isByEdge =
        point !== undefined && [point.x, point.y].some((it) => Math.abs((it % 1) - 0.5) > MIDDLE);
    }
    // There is nothing to pick up.
    if (preview() && !wasCarried && handler.carries()) finish();
    show();
  };
  const finish = () => {
    const finished = soFar();
    stroke = [];
    handler.finish(finished);
  };
  const drop = () => {
    const { width, height } = handler.current();
    cursor = { x: Math.min(cursor.x, width - 1), y: Math.min(cursor.y, height - 1) };
    if (rim && (!handler.reachesRim() || isOn({ width, height }, plus(cursor, rim))))
      rim = undefined;
    if (stroke.splice(0).length > 0) preview();
    show();
  };
  const release = () => {
    if (stroke.length === 0) return;
    if (!handler.carries() || !same(stroke[0], cursor) || rim !== firstRim) finish();
    else if (wasCarried) drop();
    show();
  };

  const { element } = board;
  element.classList.add("arranging");
  element.addEventListener("pointerdown", (event) => {
    const place = board.cellAt(event);
    if (pointer !== undefined || event.button !== 0 || !isOn(handler.current(), nearest(place)))
      return;
    element.setPointerCapture((pointer = event.pointerId));
    element.classList.remove("keyed");
    reach(place);
    press(board.pointAt(event));
  });
  element.addEventListener("pointermove", (event) => {
    if (pointer === event.pointerId) reach(board.cellAt(event));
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
      step(DIRECTIONS[way]);
      const [level, cell] = [handler.current(), describeCell(cursor)];
      handler.announce(
        rim
          ? `the edge by ${cell}: ${onRim(level, cursor, rim)}`
          : `${cell}: ${contents(level, cursor)}`,
      );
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

/** @type {(cell: Cell, out: Cell) => Cell} */
const middleOfRim = (cell, out) => plus(plus(cell, { x: 0.5, y: 0.5 }), times(out, 0.5 + RIM / 2));

/**
 * A line around `cell`, or around the rim one step `out` from it.
 * @param {string} kind
 * @param {Cell} cell
 * @param {Cell} [out]
 */
function frame(kind, cell, out) {
  if (!out) return panel(kind, cell, 0.02, 0.16);
  const [width, height] = out.x ? [RIM, 1] : [1, RIM];
  const { x, y } = minus(middleOfRim(cell, out), { x: width / 2, y: height / 2 });
  return svg("rect", { class: kind, x, y, width, height, rx: 0.12 });
}

/** @type {(level: SlidingLevel, cell: Cell, out: Cell) => string} */
function onRim(level, cell, out) {
  const stroke = { cells: [cell], isByEdge: true, point: middleOfRim(cell, out) };
  const door = level.kind === "doors" && doorAt(level, stroke);
  return door ? `a ${door.colour} door` : "the frame";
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

// Placing the doors of a level, and keeping them where they can open.

/** @import { Cell, Door, DoorLevel, Side } from "../types.js" */
/** @import { Stroke } from "../sliding/arrange.js" */

import { OUTWARD } from "../blocks/exit.js";
import { holds, isOn, minus, parts, plus, same, times } from "../cells.js";
import { alongDoor, doorCells } from "./rules.js";

const SIDES = /** @type {Side[]} */ (Object.keys(OUTWARD));

/** @type {(level: DoorLevel, cell: Cell) => boolean} */
const isFloor = (level, cell) => isOn(level, cell) && !holds(level.blockers, cell);

/** @type {(level: DoorLevel, cell: Cell, side: Side) => boolean} */
const canOpen = (level, cell, side) =>
  isFloor(level, cell) && !isFloor(level, plus(cell, OUTWARD[side]));

/** @type {(door: Door, keeps: (cell: Cell) => boolean) => Door[]} The stretches that are kept. */
const trimmed = (door, keeps) =>
  parts(doorCells(door).filter(keeps)).map((run) => ({ ...door, ...run[0], length: run.length }));

/**
 * How far `point` lies beyond one `side` of `cell`.
 * @param {Cell} point
 * @param {Cell} cell
 * @param {Side} side
 */
function beyond(point, cell, side) {
  const [{ x, y }, way] = [minus(point, cell), OUTWARD[side]];
  return (x - 0.5) * way.x + (y - 0.5) * way.y - 0.5;
}

/**
 * The level `now`, with the doors that it had `before` its floor changed. Those on an edge go where
 * that has gone, and each keeps the stretches that can still open.
 * @param {DoorLevel} before
 * @param {DoorLevel} now
 * @returns {DoorLevel}
 */
export function withFittingDoors(before, now) {
  const doors = before.doors.flatMap((door) => {
    const x = door.side === "right" && door.x === before.width - 1 ? now.width - 1 : door.x;
    const y = door.side === "bottom" && door.y === before.height - 1 ? now.height - 1 : door.y;
    return trimmed({ ...door, x, y }, (cell) => canOpen(now, cell, door.side));
  });
  return { ...now, doors };
}

/**
 * The level with a door along a stroke, which runs beside a wall or on it. The door replaces those of
 * its colour that it overlaps, and cuts others short.
 * @param {DoorLevel} level
 * @param {Stroke} stroke
 * @param {string} colour
 * @returns {DoorLevel | string}
 */
export function withDoor(level, { cells, point }, colour) {
  const [first, last] = [cells[0], cells[cells.length - 1]];
  const choices = SIDES.flatMap((side) => {
    const start = isFloor(level, first) ? first : minus(first, OUTWARD[side]);
    const along = alongDoor({ side });
    const steps = (last.x - first.x) * along.x + (last.y - first.y) * along.y;
    const from = plus(start, times(along, Math.min(steps, 0)));
    const whole = { colour, ...from, side, length: Math.abs(steps) + 1 };
    // Without a pointer to tell them apart, the sides of a corner take turns.
    const isTaken = level.doors.some((it) => it.side === side && holds(doorCells(it), start));
    const distance = point ? Math.abs(beyond(point, start, side)) : Number(isTaken);
    return trimmed(whole, (cell) => canOpen(level, cell, side))
      .filter((door) => holds(doorCells(door), start))
      .map((door) => ({ door, distance }));
  });
  choices.sort((a, b) => b.door.length - a.door.length || a.distance - b.distance);
  if (choices.length === 0) return "A door must lie along the edge or a blocker.";
  const [{ door }] = choices;
  const isClear = (/** @type {Cell} */ cell) => !holds(doorCells(door), cell);
  const others = level.doors.flatMap((other) => {
    if (other.side !== door.side || doorCells(other).every(isClear)) return [other];
    return other.colour === colour ? [] : trimmed(other, isClear);
  });
  return { ...level, doors: [...others, door] };
}

/**
 * The door that a stroke begins on or, from a cell with nothing on it, beside.
 * @param {DoorLevel} level
 * @param {Stroke} stroke
 */
export function doorAt(level, { cells: [cell], point }) {
  const under = point ? { x: Math.floor(point.x), y: Math.floor(point.y) } : cell;
  const isBare = isFloor(level, under) && !level.pieces.some((it) => holds(it.cells, under));
  const near = level.doors.flatMap((door) =>
    doorCells(door).flatMap((own) => {
      const out = point ? beyond(point, own, door.side) : -1;
      const isOnIt =
        same(plus(own, OUTWARD[door.side]), under) && (!isOn(level, under) || Math.abs(out) < 0.5);
      return isOnIt || (isBare && same(own, cell)) ? [{ door, distance: Math.abs(out) }] : [];
    }),
  );
  return near.sort((a, b) => a.distance - b.distance).at(0)?.door;
}

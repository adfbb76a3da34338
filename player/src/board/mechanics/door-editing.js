// Drawing, picking and moving doors in Arrange.

/** @import { BoardLevel, Cell, Door, Side } from "../../types.js" */
/** @import { Stroke } from "../../sliding/arrange.js" */

import { holds, isOn, minus, parts, plus, same, times } from "../../cells.js";
import { NO_ROOM, replaced } from "../editing.js";
import { OUTWARD, SIDES, alongDoor, doorCells, isFloor } from "../layout.js";

const NO_WALL = "A door must lie along the edge or a blocker.";

/** @type {(level: BoardLevel, cell: Cell, side: Side) => boolean} */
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
 * The level `now`, whose floor may differ from that `before`. Doors on an edge go where that has
 * gone, and each keeps the stretches that can still open.
 * @param {BoardLevel} before
 * @param {BoardLevel} now
 * @returns {BoardLevel}
 */
export function withFittingDoors(before, now) {
  const doors = now.doors?.flatMap((door) => {
    const x = door.side === "right" && door.x === before.width - 1 ? now.width - 1 : door.x;
    const y = door.side === "bottom" && door.y === before.height - 1 ? now.height - 1 : door.y;
    return trimmed({ ...door, x, y }, (cell) => canOpen(now, cell, door.side));
  });
  return doors ? { ...now, doors } : now;
}

/**
 * The level with a door along a stroke, which runs beside a wall or on it. The door replaces those of
 * its colour that it overlaps, and cuts others short. One with a cycle stays, and they take turns.
 * @param {BoardLevel} level
 * @param {Stroke} stroke
 * @returns {BoardLevel | string}
 */
export function withDoor(level, { cells, point, colour }) {
  if (!colour) return "A door needs a colour. Pick one first.";
  const { doors = [] } = level;
  const [first, last] = [cells[0], cells[cells.length - 1]];
  const choices = SIDES.flatMap((side) => {
    const start = isFloor(level, first) ? first : minus(first, OUTWARD[side]);
    const along = alongDoor({ side });
    const steps = (last.x - first.x) * along.x + (last.y - first.y) * along.y;
    const from = plus(start, times(along, Math.min(steps, 0)));
    const whole = { colour, ...from, side, length: Math.abs(steps) + 1 };
    // Without a pointer to tell them apart, the sides of a corner take turns.
    const isTaken = doors.some((it) => it.side === side && holds(doorCells(it), start));
    const distance = point ? Math.abs(beyond(point, start, side)) : Number(isTaken);
    return trimmed(whole, (cell) => canOpen(level, cell, side))
      .filter((door) => holds(doorCells(door), start))
      .map((door) => ({ door, distance }));
  });
  choices.sort((a, b) => b.door.length - a.door.length || a.distance - b.distance);
  if (choices.length === 0) return NO_WALL;
  const [{ door }] = choices;
  const isClear = (/** @type {Cell} */ cell) => !holds(doorCells(door), cell);
  const isMet = (/** @type {Door} */ it) => it.side === door.side && !doorCells(it).every(isClear);
  const others = doors.flatMap((other) => {
    if (!isMet(other)) return [other];
    if (other.colour === colour) return [];
    return other.cycle ? [other] : trimmed(other, isClear);
  });
  // A door that only changes its length keeps all else that it has.
  const old = doors.find((it) => it.colour === colour && isMet(it));
  const beats = others.find(isMet)?.cycle;
  const turns = beats && { cycle: beats.replace(/./g, (beat) => (beat === "1" ? "0" : "1")) };
  return { ...level, doors: [...others, { ...turns, ...old, ...door }] };
}

/**
 * The level with `door` carried along a stroke, to any wall. The part of it that was taken hold of
 * lands where the stroke ends, or as near to that as there is room for.
 * @param {BoardLevel} level
 * @param {Door} door
 * @param {Stroke} stroke
 * @returns {BoardLevel | string}
 */
export function withMovedDoor(level, door, { cells, endsOnRim }) {
  const [first, last] = [cells[0], cells[cells.length - 1]];
  const grip = doorCells(door).findIndex((it) => holds([it, plus(it, OUTWARD[door.side])], first));
  const places = SIDES.flatMap((side) => {
    const sill = isFloor(level, last) ? last : minus(last, OUTWARD[side]);
    if (!canOpen(level, sill, side) || (endsOnRim && !same(endsOnRim, OUTWARD[side]))) return [];
    return doorCells(door).map((_, index) => ({
      moved: { ...door, ...minus(sill, times(alongDoor({ side }), index)), side },
      // Where a corner leaves the choice, the door keeps to its side.
      cost: Math.abs(index - grip) + (side === door.side ? 0 : door.length),
    }));
  });
  if (places.length === 0) return NO_WALL;
  // Only doors with cycles share a stretch, since they can take turns.
  const rivals = (level.doors ?? []).filter((it) => it !== door && !(it.cycle && door.cycle));
  /** @param {Door} moved */
  const hasRoom = (moved) => {
    const taken = rivals.filter((it) => it.side === moved.side).flatMap(doorCells);
    const isFree = (/** @type {Cell} */ it) => canOpen(level, it, moved.side) && !holds(taken, it);
    return (same(moved, door) && moved.side === door.side) || doorCells(moved).every(isFree);
  };
  const best = places.sort((a, b) => a.cost - b.cost).find(({ moved }) => hasRoom(moved));
  return best ? replaced(level, door, best.moved) : NO_ROOM;
}

/**
 * The door that a stroke begins on or, from a cell with nothing on it, beside. Of those that overlap,
 * it is the one of the chosen colour.
 * @param {BoardLevel} level
 * @param {Stroke} stroke
 */
export function doorAt(level, { cells: [cell], point, colour }) {
  const under = point ? { x: Math.floor(point.x), y: Math.floor(point.y) } : cell;
  const covered = [...level.pieces, ...(level.crates ?? [])].flatMap((it) => it.cells);
  const isBare = isFloor(level, under) && !holds([...covered, ...(level.paint ?? [])], under);
  const near = (level.doors ?? []).flatMap((door) =>
    doorCells(door).flatMap((own) => {
      const out = point ? beyond(point, own, door.side) : -1;
      // The cursor cannot point at one side of a blocker, so there it takes any door.
      const isNear = !point || !isOn(level, under) || Math.abs(out) < 0.5;
      const isOnIt = isNear && same(plus(own, OUTWARD[door.side]), under);
      return isOnIt || (isBare && same(own, cell)) ? [{ door, distance: Math.abs(out) }] : [];
    }),
  );
  const rank = (/** @type {Door} */ it) => Number(it.colour === colour);
  return near.sort((a, b) => a.distance - b.distance || rank(b.door) - rank(a.door)).at(0)?.door;
}

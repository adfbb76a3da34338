// Doors: a last step takes a piece out through one of its colour, if it lies wholly within that.

/** @import { BoardLevel, Cell, Door, Piece, Side } from "../../types.js" */
/** @import { Stroke } from "../../sliding/arrange.js" */
/** @import { Mechanic } from "./mechanic.js" */

import { DIRECTIONS, holds, isOn, minus, parts, plus, same, times } from "../../cells.js";
import { OUTWARD, SIDES, isFloor } from "../layout.js";

/** @type {Mechanic} */
export const doors = {
  keys: ["doors"],
  isIn: (level) => level.kind === "doors",
  lesson: "A block must fit within its door.",
  bars,
  tools: {
    doors: [
      {
        name: "Door",
        icon: "exit",
        help: "Drag along the edge or a blocker to draw a door. Draw over one to change its length.",
        reachesRim: true,
        use: withDoor,
      },
    ],
  },
  pick: doorAt,
  refit: withFittingDoors,
};

/** @type {(door: Pick<Door, "side">) => Cell} The way that a door runs from its first cell. */
const alongDoor = ({ side }) => (OUTWARD[side].x ? DIRECTIONS.D : DIRECTIONS.R);

/** @type {(door: Door) => Cell[]} The cells that a door lies along. */
const doorCells = (door) =>
  Array.from({ length: door.length }, (_, step) => plus(door, times(alongDoor(door), step)));

/**
 * The doors that `piece` would push against by a step this `way`.
 * @type {(level: BoardLevel, piece: Piece, way: string) => Door[]}
 */
export const touchedDoors = ({ doors = [] }, piece, way) =>
  doors.filter(
    (door) =>
      same(OUTWARD[door.side], DIRECTIONS[way]) &&
      doorCells(door).some((cell) => holds(piece.cells, cell)),
  );

/**
 * The cells that `piece` would cross on its way out by `door`, if it lies wholly within that.
 * @param {BoardLevel} level
 * @param {Piece} piece
 * @param {Door} door
 */
export function wayOut(level, piece, door) {
  const [sill, crossed] = [doorCells(door), /** @type {Cell[]} */ ([])];
  for (let cell of piece.cells) {
    while (!holds(sill, cell)) {
      cell = plus(cell, OUTWARD[door.side]);
      if (!isOn(level, cell)) return undefined;
      crossed.push(cell);
    }
  }
  return crossed;
}

/**
 * @param {BoardLevel} level
 * @param {Piece} piece
 * @param {Door} door
 */
function bars(level, piece, door) {
  if (piece.colour !== door.colour) return `the door is only for ${door.colour} blocks`;
  const crossed = wayOut(level, piece, door);
  if (!crossed) return "it does not lie wholly within the door";
  const taken = [
    ...level.blockers,
    ...level.pieces.flatMap((it) => (it === piece ? [] : it.cells)),
  ];
  return crossed.some((cell) => holds(taken, cell)) && "something lies between it and the door";
}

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
function withFittingDoors(before, now) {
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
function withDoor(level, { cells, point, colour }) {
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
  if (choices.length === 0) return "A door must lie along the edge or a blocker.";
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
 * The door that a stroke begins on or, from a cell with nothing on it, beside. Of those that overlap,
 * it is the one of the chosen colour.
 * @param {BoardLevel} level
 * @param {Stroke} stroke
 */
function doorAt(level, { cells: [cell], point, colour }) {
  const under = point ? { x: Math.floor(point.x), y: Math.floor(point.y) } : cell;
  const covered = [...level.pieces, ...(level.crates ?? [])].flatMap((it) => it.cells);
  const isBare = isFloor(level, under) && !holds([...covered, ...(level.paint ?? [])], under);
  const near = (level.doors ?? []).flatMap((door) =>
    doorCells(door).flatMap((own) => {
      const out = point ? beyond(point, own, door.side) : -1;
      const isOnIt =
        same(plus(own, OUTWARD[door.side]), under) && (!isOn(level, under) || Math.abs(out) < 0.5);
      return isOnIt || (isBare && same(own, cell)) ? [{ door, distance: Math.abs(out) }] : [];
    }),
  );
  const rank = (/** @type {Door} */ it) => Number(it.colour === colour);
  return near.sort((a, b) => a.distance - b.distance || rank(b.door) - rank(a.door)).at(0)?.door;
}

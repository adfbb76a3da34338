// Drawing doors, as gaps in the rim or a wall: a threshold in the door's colour between two posts.

/** @import { Cell, Door, DoorLevel } from "../types.js" */

import { OUTWARD, isInside } from "../blocks/exit.js";
import { list } from "../blocks/outline.js";
import { describeCell, holds, isOn, minus, parts, plus, same, times } from "../cells.js";
import { svg } from "../dom.js";
import { CLEARANCE, panel } from "../drawing.js";
import { drawing } from "../skin.js";
import { hueOf, symbol } from "./palette.js";
import { alongDoor, doorCells } from "./rules.js";

/** How far a door reaches out into a cell of the board. Two fit back to back in a wall. */
const INNER_DEPTH = 0.5;
const POST = 0.1;
const GAP = 0.02;
/** How far a door's light falls on the floor. */
const GLOW = 0.7;
/** The turn, in degrees, that makes up on the screen point out through each side. */
const TURNS = { top: 0, right: 90, bottom: 180, left: 270 };

/** @type {(level: DoorLevel) => number} How far a door reaches beyond the board's edge. */
export const outerDepth = ({ width, height }) => Math.max(0.58, 0.04 * Math.max(width, height));

/** @type {(one: Door, other: Door) => boolean} */
const overlap = (one, other) =>
  one.side === other.side && doorCells(one).some((cell) => holds(doorCells(other), cell));

/**
 * Each door's light on the floor, and the doors themselves.
 * @param {DoorLevel} level
 * @param {Map<string, number>} palette
 */
export function doorways(level, palette) {
  // The board's outline may break a door into stretches.
  const doors = level.doors.flatMap((door) =>
    parts(doorCells(door).filter((cell) => isInside(level, cell))).map((run) => ({
      ...door,
      ...run[0],
      length: run.length,
    })),
  );
  const lanes = lanesOf(doors);
  const drawn = doors.map((door, index) =>
    doorway(level, door, palette.get(door.colour) ?? 0, lanes[index], mitresOf(door, doors)),
  );
  return { glows: drawn.map((it) => it.glow), doors: drawn.map((it) => it.door) };
}

/**
 * Doors that overlap lie one behind another. Gives each one's lane, and how many its group has.
 * @param {Door[]} doors
 */
function lanesOf(doors) {
  /** @type {{ lane: number, group: { lanes: number } }[]} */
  const placed = [];
  for (const door of doors) {
    const rivals = placed.filter((_, index) => overlap(doors[index], door));
    let lane = 0;
    while (rivals.some((it) => it.lane === lane)) lane++;
    const joined = rivals.map((it) => it.group);
    const group = { lanes: Math.max(lane + 1, ...joined.map((it) => it.lanes)) };
    for (const it of placed) if (joined.includes(it.group)) it.group = group;
    placed.push({ lane, group });
  }
  return placed.map(({ lane, group }) => [lane, group.lanes]);
}

/**
 * Whether each end of `door` meets another in a corner of the cell beyond, and so is cut on the slant.
 * @param {Door} door
 * @param {Door[]} doors
 */
function mitresOf(door, doors) {
  const cells = doorCells(door);
  return [cells[0], cells[cells.length - 1]].map((end, isLast) => {
    const inward = times(alongDoor(door), isLast ? -1 : 1);
    const beside = minus(plus(end, OUTWARD[door.side]), inward);
    return doors.some((it) => same(OUTWARD[it.side], inward) && holds(doorCells(it), beside));
  });
}

/**
 * It is drawn as if it opened upward from the origin, and then turned.
 * @param {DoorLevel} level
 * @param {Door} door
 * @param {number} place That of its colour in the palette.
 * @param {number[]} lanes
 * @param {boolean[]} mitres
 */
function doorway(level, door, place, [lane, lanes], mitres) {
  const { side, length } = door;
  const outward = OUTWARD[side];
  const middle = [times(alongDoor(door), (length - 1) / 2), times(outward, 0.5)].reduce(
    (sum, part) => plus(sum, part),
    plus(door, { x: 0.5, y: 0.5 }),
  );
  const turned = { transform: `translate(${list(middle)}) rotate(${TURNS[side]})` };
  const isOuter = !isOn(level, plus(door, outward));
  const [sill, depth] = isOuter ? [CLEARANCE, outerDepth(level)] : [GAP, INNER_DEPTH];
  const [near, far] = [lane, lane + 1].map((it) => sill + ((depth - sill) * it) / lanes);
  const cuts = TURNS[side] < 180 ? mitres : mitres.toReversed();
  /** @type {(out: number) => Cell[]} The two ends of the threshold, so far out. */
  const ends = (out) =>
    cuts.map((isCut, isRight) => ({
      x: (isRight ? 1 : -1) * Math.max(0, length / 2 - GAP - (isCut ? out : 0)),
      y: -out,
    }));
  const d = `M${list(...ends(near), ...ends(far - GAP).reverse())}z`;
  const posts = ends(near).flatMap(({ x }, isRight) => {
    const box = { x: x - isRight * POST, y: -far - GAP, width: POST, height: far + GAP - near };
    return cuts[isRight] ? [] : [panel("post", box, 0, 0.45 * POST)];
  });

  const isTight = length === 1 && cuts.includes(true);
  const out = near + (isTight ? 0.4 : 0.49) * (far - near);
  const radius = (isTight ? 0.28 : 0.37) * Math.min(far - near, 0.8 * length);
  const centre = { x: (ends(out)[0].x + ends(out)[1].x) / 2, y: -out };
  const pairs = Math.floor(length / Math.max(2, 9 * radius));
  const arrows = Array.from({ length: 2 * pairs }, (_, index) => {
    const aside = ((index % 2 ? 1 : -1) * (1 + (index >> 1)) * (length / 2 + 0.1)) / (pairs + 1);
    const tip = plus(centre, { x: aside, y: -0.3 * radius });
    const wing = (/** @type {number} */ x) => plus(tip, times({ x, y: 1 }, 0.6 * radius));
    return `M${list(wing(-1), tip, wing(1))}`;
  });
  const upright = { transform: `translate(${list(centre)}) rotate(${-TURNS[side]})` };
  // A skin draws its doors half a cell deep.
  const art = drawing(`door ${length}`, { x: -length / 2, y: -far }, 0, 2 * (far - near));
  const colour = { "--colour": hueOf(place) };
  const label = `A door for ${door.colour} blocks, ${length} long, on the ${side} of ${describeCell(door)}`;
  const light = { x: 0.05 - length / 2, y: 0, width: length - 0.1, height: GLOW };
  return {
    glow: svg("g", { ...turned, ...colour }, panel("glow", light, 0, 0)),
    door: svg(
      "g",
      { class: "door", role: "img", "aria-label": label, ...turned, ...colour },
      ...(art
        ? [art]
        : [svg("path", { class: "plain", d }), svg("path", { class: "threshold", d }), ...posts]),
      svg("path", { class: "way-out", d: arrows.join(""), "stroke-width": 0.3 * radius }),
      svg("g", upright, symbol(place, { x: 0, y: 0 }, radius)),
    ),
  };
}

// Portals: a piece of one cell that enters one is put on another cell, and stops there. Each leads one
// way, so a pair is two.

/** @import { Cell, Portal } from "../../types.js" */
/** @import { Mechanic } from "./mechanic.js" */

import { describeCell, holds, same } from "../../cells.js";
import { NO_ROOM } from "../editing.js";
import { isFloor, pieceAt, slid } from "../layout.js";
import { clearing, withList } from "./ground.js";

/** @type {(portal: Portal) => Cell} */
const endOf = (portal) => ({ x: portal.to_x, y: portal.to_y });

/** @type {(from: Cell, to: Cell) => Portal} */
const leading = ({ x, y }, to) => ({ x, y, to_x: to.x, to_y: to.y });

/** @type {Mechanic} */
export const portals = {
  keys: ["portals"],
  isIn: (level) => Boolean(level.portals?.length),
  listedAs: "portals",
  lesson: "A portal puts a small piece on the other place with its sign, if that is free.",
  describeCell(level, cell) {
    const portal = level.portals?.find((it) => same(it, cell));
    return portal && `a portal to ${describeCell(endOf(portal))}`;
  },
  stops(level, piece, way) {
    if (!level.portals || piece.cells.length > 1) return undefined;
    const portal = level.portals.find((it) => holds(slid(level, piece, way).cells, it));
    const other = portal && pieceAt(level, endOf(portal));
    return other && other.id !== piece.id && "the portal leads to another piece";
  },
  meets(level, { cells }, entered) {
    const portal = level.portals?.find((it) => holds(entered, it));
    return portal && cells.length === 1 ? { to: endOf(portal) } : undefined;
  },
  iceKit: {
    name: "Portals",
    add: {
      name: "Pair",
      icon: "portal",
      help: "Drag from one cell to another for two portals. Clear one, and the other leads one way.",
      carries: true,
      use(level, { cells }) {
        const [from, to] = [cells[0], cells[cells.length - 1]];
        // A stroke that has yet to go anywhere must not fail, or it could not be carried on.
        if (same(from, to)) return level;
        if (!isFloor(level, from) || !isFloor(level, to)) return NO_ROOM;
        const others = level.portals?.filter((it) => !holds([from, to], it)) ?? [];
        return withList(level, "portals", [...others, leading(from, to), leading(to, from)]);
      },
    },
    take: clearing("portals", "the portals"),
  },
  refit(before, now) {
    // When one of a pair has been moved, the other follows it.
    const { portals: old = [] } = before;
    const { portals = [] } = now;
    const followed = portals.map((portal) => {
      const back = old.findIndex((it) => same(it, endOf(portal)) && same(endOf(it), portal));
      const moved = old.length === portals.length && old.includes(portal) && portals[back];
      return moved && same(endOf(moved), portal) ? leading(portal, moved) : portal;
    });
    return withList(
      now,
      "portals",
      followed.filter((it) => isFloor(now, endOf(it))),
    );
  },
  clash({ portals = [], holes = [] }) {
    if (portals.some((it) => same(it, endOf(it)))) return "A portal cannot lead to itself.";
    return portals.some((it) => holds(holes, endOf(it))) && "A portal cannot lead to a hole.";
  },
};

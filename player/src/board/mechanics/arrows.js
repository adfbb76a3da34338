// Arrows: a piece of one cell that has no axis goes on the way that one points. Others pass over.

/** @import { Mechanic } from "./mechanic.js" */

import { DIRECTIONS, holds, minus, same, wayOf } from "../../cells.js";
import { NO_ROOM } from "../editing.js";
import { isFloor } from "../layout.js";
import { clearing, withList } from "./ground.js";

const CLOCKWISE = ["up", "right", "down", "left"];

/** @type {Mechanic} */
export const arrows = {
  keys: ["arrows"],
  isIn: (level) => Boolean(level.arrows?.length),
  listedAs: "arrows",
  lesson: "An arrow on the floor turns a small piece its way.",
  describeCell(level, cell) {
    const arrow = level.arrows?.find((it) => same(it, cell));
    return arrow && `an arrow pointing ${arrow.way}`;
  },
  meets(level, { cells, axis }, entered) {
    const arrow = level.arrows?.find((it) => holds(entered, it));
    if (!arrow || cells.length > 1 || axis !== "both") return undefined;
    return { way: arrow.way[0].toUpperCase() };
  },
  iceKit: {
    name: "Arrows",
    add: {
      name: "Arrow",
      icon: "arrow",
      help: "Drag from a cell the way that its arrow is to point. Pick an arrow to turn it.",
      use(level, { cells: [cell, next] }) {
        if (!isFloor(level, cell)) return NO_ROOM;
        const { arrows = [] } = level;
        const old = arrows.find((it) => same(it, cell));
        const turned = CLOCKWISE[(CLOCKWISE.indexOf(old?.way ?? "") + 1) % CLOCKWISE.length];
        const added = { ...cell, way: next ? DIRECTIONS[wayOf(minus(next, cell))].word : turned };
        return withList(level, "arrows", [...arrows.filter((it) => it !== old), added]);
      },
    },
    take: clearing("arrows", "the arrows"),
  },
};

// What the things on the floor of ice share: rough patches, arrows, portals and coins.

/** @import { BoardLevel, Cell } from "../../types.js" */
/** @import { Tool } from "../../sliding/arrange.js" */
/** @import { Mechanic } from "./mechanic.js" */

import { holds, key, same } from "../../cells.js";
import { NO_ROOM, distinct } from "../editing.js";
import { isFloor, pieceAt } from "../layout.js";

/** @typedef {"rough" | "arrows" | "portals" | "coins"} List */

/** @type {List[]} The topmost first. */
const LISTS = ["coins", "portals", "arrows", "rough"];

/** @type {(level: BoardLevel, list: List) => Cell[]} */
const entries = (level, list) => level[list] ?? [];

/**
 * The level with these `entries` as a `list`. As in JSON, an empty one is left out.
 * @type {(level: BoardLevel, list: List, entries: Cell[]) => BoardLevel}
 */
export function withList(level, list, entries) {
  const changed = { ...level, [list]: entries };
  if (entries.length === 0) delete changed[list];
  return changed;
}

/**
 * What a tool does that puts a plain entry of a `list` on each cell of a stroke.
 * @type {(list: List) => Tool<BoardLevel>["use"]}
 */
export const laying = (list) => (level, stroke) => {
  const cells = stroke.cells.filter((cell) => isFloor(level, cell));
  if (cells.length === 0) return NO_ROOM;
  return withList(level, list, distinct([...entries(level, list), ...cells]));
};

/** @type {(list: List, things: string) => Tool<BoardLevel>} The tool that takes them off. */
export const clearing = (list, things) => ({
  name: "Clear",
  icon: "subtract",
  help: `Pick the cells to take ${things} off.`,
  use: (level, { cells }) =>
    withList(
      level,
      list,
      entries(level, list).filter((it) => !holds(cells, it)),
    ),
});

/** @type {Mechanic} */
export const ground = {
  states: {
    covered: ({ pieces }, cell) =>
      Number(pieces.some(({ cells }) => cells.map(key).includes(cell))),
  },
  pick(level, { cells: [cell] }) {
    const all = pieceAt(level, cell) ? [] : LISTS.flatMap((list) => entries(level, list));
    return all.find((it) => same(it, cell));
  },
  refit: (_, now) =>
    LISTS.reduce((level, list) => {
      return withList(
        level,
        list,
        entries(level, list).filter((cell) => isFloor(level, cell)),
      );
    }, now),
  clash(level) {
    const { holes = [], rough = [], arrows = [], portals = [], coins = [] } = level;
    const acting = [...rough, ...arrows, ...portals];
    if (level.motion === "tilt" && acting.length + coins.length > 0)
      return "A board that tilts has no rough patches, arrows, portals or coins.";
    const isShared =
      distinct(acting).length < acting.length || acting.some((it) => holds(holes, it));
    return isShared && "A cell has only one hole, rough patch, arrow or portal.";
  },
};

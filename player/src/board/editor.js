// Arranging a board of blocks, doors or ice: the tools that every kind has, and those of its mechanics.

/** @import { BoardLevel, Cell } from "../types.js" */
/** @import { Editor, Kit, Tool } from "../sliding/arrange.js" */

import { holds, isOn, minus, parts, plus, same } from "../cells.js";
import { worded } from "../wording.js";
import { asCar, isCarPark } from "./cars.js";
import {
  FLOOR_LISTS,
  NO_ROOM,
  addingTo,
  blankPiece,
  filtered,
  isBare,
  replaced,
  startsOnTheRim,
  withDrawnPiece,
} from "./editing.js";
import { fits, isFloor, isInside, pieceAt, shifted } from "./layout.js";
import { withMovedDoor } from "./mechanics/door-editing.js";
import { MECHANICS, firstReason } from "./mechanics/index.js";
import { ICE_RULES } from "./mechanics/surround.js";
import { swatches } from "./swatches.js";

const HELP = {
  blocks: {
    move: "Drag a piece, a blocker or a goal to a free place. Under a goal, take a piece by its edge.",
    draw: "Drag over free cells to draw a block. One that skips over something is an opal.",
    remove: "Pick a piece, a blocker, a gate or a goal.",
  },
  doors: {
    move: "Drag a block, a door or anything else. Under a crate, take a block by its edge.",
    draw: "Drag over free cells to draw a block of the chosen colour.",
    remove: "Pick a block, a blocker, a door, paint or a crate.",
  },
  ice: {
    move: "Drag a piece, a goal or anything on the floor. On a goal, take a piece by its edge.",
    draw: "Drag over free cells to draw a piece of the chosen colour.",
    remove: "Pick a piece, a wall, a goal or anything on the floor.",
  },
};

const NOTHING_TO_MOVE = "There is nothing there to move.";

/** @type {Tool<BoardLevel>["use"]} */
function move(level, stroke) {
  const [from, to] = [stroke.cells[0], stroke.cells[stroke.cells.length - 1]];
  const door = level.doors?.find((it) => stroke.picked?.includes(it));
  if (door) return withMovedDoor(level, door, stroke);
  if (startsOnTheRim(level, stroke)) return NOTHING_TO_MOVE;
  // A wall is drawn anew, and not carried.
  const [fixture, piece] = [stroke.picked?.find((it) => !it.side), pieceAt(level, from)];
  if (fixture && "cells" in fixture) {
    const cells = fixture.cells.map((cell) => plus(cell, minus(to, from)));
    const hasRoom = cells.every((cell) => isFloor(level, cell));
    return hasRoom ? replaced(level, fixture, { ...fixture, cells }) : NO_ROOM;
  }
  if (fixture) return replaced(level, fixture, { ...fixture, ...plus(fixture, minus(to, from)) });
  if (piece) {
    const moved = shifted(piece, minus(to, from));
    return fits(level, moved) ? replaced(level, piece, moved) : NO_ROOM;
  }
  const cell = FLOOR_LISTS.flatMap((list) => level[list] ?? []).find((it) => same(it, from));
  if (!cell || !isInside(level, from)) return NOTHING_TO_MOVE;
  return same(from, to) || isBare(level, to) ? replaced(level, cell, to) : NO_ROOM;
}

/** @type {(drawsCars: boolean) => Tool<BoardLevel>["use"]} */
const drawingPieces = (drawsCars) => (level, stroke) => {
  const blank = blankPiece(level, "a");
  return withDrawnPiece(level, stroke, (cells) => {
    if (level.kind === "blocks")
      return { ...blank, cells, type: parts(cells).length > 1 ? "opal" : "diamond" };
    const piece = { ...blank, cells, colour: stroke.colour };
    return drawsCars ? asCar(piece) : piece;
  });
};

/**
 * Takes off the topmost thing on the first cell. If that is a piece or a part of the floor, all
 * such along the stroke go with it.
 * @type {Tool<BoardLevel>["use"]}
 */
function remove(level, stroke) {
  const [{ cells }, isOnRim] = [stroke, startsOnTheRim(level, stroke)];
  const fixture = stroke.picked?.find((it) => it.side || !isOnRim);
  if (fixture) return replaced(level, fixture);
  if (isOnRim || cells.every((it) => isBare(level, it))) return "There is nothing there to remove.";
  return keeping(level, (cell) => !holds(cells, cell));
}

/**
 * The level with only those pieces and parts of the floor of which every cell `stays`.
 * @param {BoardLevel} level
 * @param {(cell: Cell) => boolean} stays
 */
function keeping(level, stays) {
  const pieces = level.pieces.filter((piece) => piece.cells.every(stays));
  return FLOOR_LISTS.reduce((now, list) => filtered(now, list, stays), { ...level, pieces });
}

/** @type {(before: BoardLevel, now: BoardLevel) => BoardLevel} */
const refitted = (before, now) =>
  MECHANICS.reduce((level, { refit }) => refit?.(before, level) ?? level, now);

/**
 * The level with nothing on it. Its size, its outline and its rules stay.
 * @param {BoardLevel} level
 */
function clear(level) {
  const lists = Object.entries(level).filter(([, value]) => Array.isArray(value));
  const emptied = Object.fromEntries(lists.map(([name]) => [name, []]));
  const { outside } = level;
  const blockers = level.blockers.filter((cell) => !isInside(level, cell));
  return refitted(level, { ...level, ...emptied, outside, blockers });
}

/** @type {(kind: BoardLevel["kind"], drawsCars: boolean) => Tool<BoardLevel>[]} */
const toolsFor = (kind, drawsCars) => [
  {
    name: "Move",
    icon: "move",
    help: HELP[kind].move,
    carries: true,
    reachesRim: kind === "doors",
    use: move,
  },
  {
    name: kind === "ice" ? "Piece" : "Block",
    icon: "block",
    help: HELP[kind].draw,
    use: drawingPieces(drawsCars),
  },
  kind === "ice"
    ? { name: "Rock", icon: "rock", help: "Pick the cells for rocks.", use: addingTo("blockers") }
    : {
        name: "Blocker",
        icon: "blocker",
        help: "Pick the cells to wall up.",
        use: addingTo("blockers"),
      },
  ...MECHANICS.flatMap(({ tools }) => tools?.[kind] ?? []),
  { name: "Remove", icon: "erase", help: HELP[kind].remove, reachesRim: true, use: remove },
];

/**
 * The tools for a `kind` of board. Whatever one does, the board stays valid. A clash that the level
 * came with may remain.
 * @param {BoardLevel["kind"]} kind
 * @param {() => string | undefined} colour Gives that which is chosen.
 * @param {boolean} drawsCars Whether a new bar slides only along its length.
 * @returns {{ tools: Tool<BoardLevel>[], kits: Kit<BoardLevel>[] }}
 */
export function boardTools(kind, colour, drawsCars = false) {
  /** @type {(tool: Tool<BoardLevel>) => Tool<BoardLevel>} */
  const guarded = (tool) => ({
    ...tool,
    use(level, plain) {
      const stroke = { ...plain, colour: colour() };
      const picked = MECHANICS.flatMap(({ pick }) => pick?.(level, stroke) ?? []);
      const result = tool.use(level, { ...stroke, picked });
      if (typeof result === "string") return result;
      const now = refitted(level, result);
      return firstReason(({ clash }) => !clash?.(level) && clash?.(now)) ?? now;
    },
  });
  const kits = MECHANICS.flatMap(
    (it) => ({ blocks: [], doors: it.kit, ice: it.iceKit })[kind] ?? [],
  );
  return {
    tools: toolsFor(kind, drawsCars).map(guarded),
    kits: kits.map((kit) => ({ ...kit, add: guarded(kit.add), take: guarded(kit.take) })),
  };
}

/**
 * @param {BoardLevel} start
 * @returns {Editor<BoardLevel>}
 */
export function boardEditor(start) {
  const colours = start.kind === "blocks" ? undefined : swatches(start);
  return {
    ...boardTools(start.kind, () => colours?.chosen(), isCarPark(start)),
    settings: colours?.element,
    rules: start.kind === "ice" ? ICE_RULES : undefined,
    sides: [1, 32],
    resize(level, width, height) {
      const resized = { ...level, width, height };
      return refitted(
        level,
        keeping(resized, (cell) => isOn(resized, cell)),
      );
    },
    clear,
    whatIsMissing(level) {
      const missing = firstReason(({ lacks }) => lacks?.(level));
      return missing && worded(missing);
    },
  };
}

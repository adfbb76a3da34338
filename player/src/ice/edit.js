// The tools that arrange an ice level: those of blocks, and more for goals, walls, holes and colours.

/** @import { IceLevel } from "../types.js" */
/** @import { Editor, Rules, Stroke, Tool } from "../sliding/arrange.js" */

import { BLOCK_EDITOR } from "../blocks/edit.js";
import { goalsFit } from "../blocks/reshape.js";
import { goalCells } from "../blocks/rules.js";
import { bounds, holds, isOn, minus, plus, same } from "../cells.js";
import { swatches } from "../doors/swatches.js";
import { asBlocks, withBlocks } from "./blocks.js";
import { clashIn, replaceWalls, toggleWalls, wallAt, withHole, withoutHole } from "./placing.js";

const NEEDS_COLOUR = "A hole needs a colour. Pick one first.";

/**
 * The tool of blocks that has this name.
 * @param {string} name
 * @returns {Tool<IceLevel>}
 */
function borrowed(name) {
  const [tool] = BLOCK_EDITOR.tools.filter((it) => it.name === name);
  return {
    ...tool,
    use(level, stroke) {
      const result = tool.use(asBlocks(level), stroke);
      return typeof result === "string" ? result : withBlocks(level, result);
    },
  };
}

/**
 * The hole that a stroke begins on, unless a piece or a goal lies over it.
 * @param {IceLevel} level
 * @param {Stroke} stroke
 */
function bareHoleAt(level, { cells: [cell] }) {
  const blocks = asBlocks(level);
  const isCovered = blocks.pieces.some((it) =>
    holds([...it.cells, ...goalCells(blocks, it)], cell),
  );
  return isCovered ? undefined : level.holes.find((hole) => same(hole, cell));
}

/** @type {Tool<IceLevel>["use"]} */
function placeGoal(level, { cells }) {
  const piece = level.pieces.find((it) => holds(it.cells, cells[0]));
  if (!piece) return "Start on the piece that is to have the goal.";
  const corner = plus(bounds(piece.cells), minus(cells[cells.length - 1], cells[0]));
  const others = level.goals.filter((goal) => goal.piece !== piece.id);
  const placed = { ...level, goals: [...others, { piece: piece.id, ...corner }] };
  // A stroke that has yet to go anywhere must not fail, or the piece could not be picked up.
  if (cells.length === 1) return level;
  return goalsFit(asBlocks(placed)) ? placed : "There is no room there.";
}

/**
 * @param {() => string | undefined} chosen The colour to paint in, if any.
 * @returns {Tool<IceLevel>[]}
 */
function tools(chosen) {
  const [move, block, remove] = ["Move", "Block", "Remove"].map(borrowed);
  return [
    {
      ...move,
      help: "Drag a piece, a rock, a hole or a goal. On a goal, take a piece by its edge.",
      use(level, stroke) {
        const [hole, to] = [bareHoleAt(level, stroke), stroke.cells[stroke.cells.length - 1]];
        if (!hole) return move.use(level, stroke);
        const lifted = withoutHole(level, hole);
        return holds(lifted.holes, to)
          ? "There is no room there."
          : withHole(lifted, to, hole.colour);
      },
    },
    {
      ...block,
      name: "Piece",
      help: "Drag over free cells to draw a piece of the chosen colour.",
      use(level, stroke) {
        const drawn = block.use(level, stroke);
        if (typeof drawn === "string") return drawn;
        const [last] = drawn.pieces.slice(-1);
        return { ...drawn, pieces: drawn.pieces.with(-1, { ...last, colour: chosen() }) };
      },
    },
    { ...borrowed("Blocker"), name: "Rock", icon: "rock", help: "Pick the cells for rocks." },
    {
      name: "Wall",
      icon: "wall",
      help: "Pick or drag along the side of a cell to add a wall, or to take it away.",
      reachesRim: true,
      use: toggleWalls,
    },
    {
      name: "Hole",
      icon: "hole",
      help: "Pick the cells for holes of the chosen colour.",
      use(level, { cells }) {
        const colour = chosen();
        if (colour === undefined) return NEEDS_COLOUR;
        return cells.reduce((now, cell) => withHole(now, cell, colour), level);
      },
    },
    {
      name: "Goal",
      icon: "goal",
      help: "Drag from a piece to where it must end. The first piece with a goal is the ruby.",
      carries: true,
      use: placeGoal,
    },
    {
      name: "Colour",
      icon: "colour",
      help: "Pick a piece or a hole to give it the chosen colour. A grey piece must not fall.",
      use(level, { cells: [cell] }) {
        const [colour, piece] = [chosen(), level.pieces.find((it) => holds(it.cells, cell))];
        const pieces = level.pieces.map((it) => (it === piece ? { ...it, colour } : it));
        if (piece) return { ...level, pieces };
        if (!holds(level.holes, cell)) return "There is no piece or hole there.";
        return colour === undefined ? NEEDS_COLOUR : withHole(level, cell, colour);
      },
    },
    borrowed("Axis"),
    borrowed("Outline"),
    {
      ...remove,
      help: "Pick a piece, a rock, a wall, a hole or a goal.",
      reachesRim: true,
      use(level, stroke) {
        const [wall, hole] = [wallAt(level, stroke), bareHoleAt(level, stroke)];
        if (wall) return replaceWalls(level, [wall]);
        if (stroke.point && !isOn(level, stroke.point)) return "There is nothing there to remove.";
        return hole ? withoutHole(level, hole) : remove.use(level, stroke);
      },
    },
  ];
}

/** @type {Record<string, Pick<IceLevel, "motion" | "edge">>} A board that tilts has no open edge. */
const RULES = {
  Framed: { motion: "single", edge: "wall" },
  "Open edge": { motion: "single", edge: "open" },
  Tilting: { motion: "tilt", edge: "wall" },
};

/** @type {Rules<IceLevel>} */
const rules = {
  names: Object.keys(RULES),
  of: ({ motion, edge }) =>
    motion === "tilt" ? "Tilting" : edge === "open" ? "Open edge" : "Framed",
  apply: (level, name) => ({ ...level, ...RULES[name] }),
};

/**
 * @param {IceLevel} start
 * @returns {Editor<IceLevel>}
 */
export function iceEditor(start) {
  /** @type {string | undefined} */
  let colour;
  return {
    tools: tools(() => colour).map((tool) => ({
      ...tool,
      use(level, stroke) {
        const result = tool.use(level, stroke);
        return typeof result === "string" ? result : (clashIn(result) ?? result);
      },
    })),
    settings: swatches(start, (chosen) => (colour = chosen), start.holes.at(0)?.colour ?? ""),
    rules,
    sides: BLOCK_EDITOR.sides,
    resize(level, width, height) {
      const resized = withBlocks(level, BLOCK_EDITOR.resize(asBlocks(level), width, height));
      const walls = level.walls.filter((wall) => isOn(resized, wall));
      return { ...resized, walls, holes: level.holes.filter((hole) => isOn(resized, hole)) };
    },
    whatIsMissing({ pieces, holes, goals }) {
      const colours = pieces.flatMap((piece) => piece.colour ?? []);
      if (colours.length + goals.length === 0) return "Give a piece a goal or a colour.";
      const lacking = colours.find((it) => !holes.some((hole) => hole.colour === it));
      return lacking && `Make a hole for the ${lacking} pieces.`;
    },
  };
}

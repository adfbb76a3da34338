// The tools that arrange a door level: those of blocks, and more for colours, doors and locks.

/** @import { DoorLevel, DoorPiece } from "../types.js" */
/** @import { Editor, Stroke, Tool } from "../sliding/arrange.js" */

import { BLOCK_EDITOR } from "../blocks/edit.js";
import { holds, isOn } from "../cells.js";
import { asBlocks, withBlocks } from "./floor.js";
import { doorAt, withDoor, withFittingDoors } from "./placing.js";
import { withLock } from "./rules.js";
import { swatches } from "./swatches.js";

/**
 * The tool of blocks that has this name.
 * @param {string} name
 * @returns {Tool<DoorLevel>}
 */
function borrowed(name) {
  const [tool] = BLOCK_EDITOR.tools.filter((it) => it.name === name);
  return {
    ...tool,
    use(level, stroke) {
      const result = tool.use(asBlocks(level), stroke);
      if (typeof result === "string") return result;
      return withFittingDoors(level, withBlocks(level, result));
    },
  };
}

/** @type {(level: DoorLevel, stroke: Stroke) => boolean} */
const startsOnTheRim = (level, { point }) => point !== undefined && !isOn(level, point);

/**
 * The level with a change to each piece along a stroke.
 * @param {DoorLevel} level
 * @param {Stroke} stroke
 * @param {(piece: DoorPiece) => DoorPiece} change
 */
function withChangedPieces(level, stroke, change) {
  const isHit = (/** @type {DoorPiece} */ it) => stroke.cells.some((cell) => holds(it.cells, cell));
  if (startsOnTheRim(level, stroke) || !level.pieces.some(isHit)) return "There is no piece there.";
  return { ...level, pieces: level.pieces.map((it) => (isHit(it) ? change(it) : it)) };
}

/** @type {(by: number) => Tool<DoorLevel>["use"]} */
const turnLock = (by) => (level, stroke) =>
  withChangedPieces(level, stroke, (piece) => withLock(piece, (piece.locked_until ?? 0) + by));

/**
 * @param {() => string | undefined} chosen The colour to paint in, if any.
 * @returns {Tool<DoorLevel>[]}
 */
function tools(chosen) {
  const [block, remove] = [borrowed("Block"), borrowed("Remove")];
  const needsColour = "A door needs a colour. Pick one first.";
  return [
    { ...borrowed("Move"), help: "Drag a block or a blocker to a free place." },
    {
      ...block,
      help: "Drag over free cells to draw a block of the chosen colour.",
      use(level, stroke) {
        const drawn = block.use(level, stroke);
        if (typeof drawn === "string") return drawn;
        const [last] = drawn.pieces.slice(-1);
        return { ...drawn, pieces: drawn.pieces.with(-1, { ...last, colour: chosen() }) };
      },
    },
    {
      name: "Door",
      icon: "exit",
      help: "Drag along the edge or a blocker to draw a door. Draw over one to change its length.",
      reachesRim: true,
      use(level, stroke) {
        const colour = chosen();
        return colour === undefined ? needsColour : withDoor(level, stroke, colour);
      },
    },
    {
      name: "Colour",
      icon: "colour",
      help: "Pick a block or a door to give it the chosen colour. A grey block never leaves.",
      reachesRim: true,
      use(level, stroke) {
        const [colour, door] = [chosen(), doorAt(level, stroke)];
        if (!door) return withChangedPieces(level, stroke, (piece) => ({ ...piece, colour }));
        if (colour === undefined) return needsColour;
        return { ...level, doors: level.doors.map((it) => (it === door ? { ...it, colour } : it)) };
      },
    },
    borrowed("Blocker"),
    borrowed("Axis"),
    {
      name: "Lock",
      icon: "lock",
      help: "Pick a block to make it wait until one more has left.",
      use: turnLock(1),
    },
    {
      name: "Unlock",
      icon: "unlock",
      help: "Pick a locked block to take one off its count.",
      use: turnLock(-1),
    },
    borrowed("Outline"),
    {
      ...remove,
      help: "Pick a block, a blocker or a door.",
      reachesRim: true,
      use(level, stroke) {
        const door = doorAt(level, stroke);
        if (door) return { ...level, doors: level.doors.filter((it) => it !== door) };
        if (startsOnTheRim(level, stroke)) return "There is nothing there to remove.";
        return remove.use(level, stroke);
      },
    },
  ];
}

/**
 * @param {DoorLevel} start
 * @returns {Editor<DoorLevel>}
 */
export function doorEditor(start) {
  /** @type {string | undefined} */
  let colour;
  return {
    tools: tools(() => colour),
    settings: swatches(start, (chosen) => (colour = chosen)),
    sides: BLOCK_EDITOR.sides,
    resize(level, width, height) {
      const resized = BLOCK_EDITOR.resize(asBlocks(level), width, height);
      return withFittingDoors(level, withBlocks(level, resized));
    },
    whatIsMissing({ pieces, doors }) {
      const colours = pieces.flatMap((piece) => piece.colour ?? []);
      if (colours.length === 0) return "Draw a coloured block.";
      const shut = colours.find((it) => !doors.some((door) => door.colour === it));
      return shut && `Draw a door for the ${shut} blocks.`;
    },
  };
}

// A door level as a level of blocks and back, so that it is drawn and arranged by the same code.

/** @import { BlockLevel, DoorLevel } from "../types.js" */

/**
 * The same floor and pieces. The doors, colours and locks stay in it, where blocks ignore them.
 * @param {DoorLevel} level
 * @returns {BlockLevel}
 */
export const asBlocks = (level) => ({
  ...level,
  kind: "blocks",
  gates: [],
  goals: [],
  pieces: level.pieces.map((piece) => ({ ...piece, type: "diamond" })),
});

/**
 * `level` with the floor and the pieces of `blocks`.
 * @param {DoorLevel} level
 * @param {BlockLevel} blocks
 * @returns {DoorLevel}
 */
export function withBlocks(level, { width, height, blockers, outside, pieces }) {
  const untyped = pieces.map((piece) => ({ ...piece, type: undefined }));
  return { ...level, width, height, blockers, outside, pieces: untyped };
}

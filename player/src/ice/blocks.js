// An ice level as a level of blocks and back, so that it is drawn and arranged by the same code.

/** @import { BlockLevel, IceLevel } from "../types.js" */

import { parts } from "../cells.js";
import { Ice } from "./rules.js";

/**
 * The same floor, pieces and goals. The colours stay on the pieces, where blocks ignore them.
 * @param {IceLevel} level
 * @returns {BlockLevel}
 */
export function asBlocks(level) {
  const [{ width, height, blockers, outside, goals }, ruby] = [level, new Ice(level).ruby()];
  /** @type {BlockLevel["pieces"]} */
  const pieces = level.pieces.map((piece) => {
    const plain = parts(piece.cells).length > 1 ? "opal" : "diamond";
    return { ...piece, type: piece.id === ruby ? "ruby" : plain };
  });
  const floor = { width, height, blockers, outside, gates: [] };
  return { kind: "blocks", id: level.id, metric: "slide", ...floor, pieces, goals };
}

/**
 * `level` with the floor, the pieces and the goals of `blocks`.
 * @param {IceLevel} level
 * @param {BlockLevel} blocks
 * @returns {IceLevel}
 */
export function withBlocks(level, { width, height, blockers, outside, pieces, goals }) {
  const untyped = pieces.map((piece) => ({ ...piece, type: undefined }));
  return { ...level, width, height, blockers, outside, pieces: untyped, goals };
}

// One interface to the kinds of puzzle that slide: blocks, doors, ice and tiles.

/** @import { Art, Position, SlidingLevel } from "../types.js" */

import { drawBlocks } from "../blocks/art.js";
import { Blocks } from "../blocks/rules.js";
import { drawDoors } from "../doors/art.js";
import { Doors } from "../doors/rules.js";
import { drawIce } from "../ice/art.js";
import { Ice } from "../ice/rules.js";
import { drawTiles } from "../tiles/art.js";
import { label } from "../tiles/faces.js";
import { Tiles } from "../tiles/rules.js";

/**
 * @param {SlidingLevel} level
 * @returns {Position}
 */
export function positionOf(level) {
  if (level.kind === "tiles") return new Tiles(level, label);
  if (level.kind === "ice") return new Ice(level);
  return level.kind === "doors" ? new Doors(level) : new Blocks(level);
}

/**
 * @param {SlidingLevel} level
 * @param {number} pixels
 * @returns {Art}
 */
export function draw(level, pixels) {
  if (level.kind === "tiles") return drawTiles(level, pixels);
  if (level.kind === "ice") return drawIce(level);
  return level.kind === "doors" ? drawDoors(level) : drawBlocks(level);
}

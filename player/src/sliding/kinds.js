// One interface to the two kinds of puzzle that slide: blocks and tiles.

/** @import { Art, Position, SlidingLevel } from "../types.js" */

import { drawBlocks } from "../blocks/art.js";
import { Blocks } from "../blocks/rules.js";
import { drawTiles } from "../tiles/art.js";
import { label } from "../tiles/faces.js";
import { Tiles } from "../tiles/rules.js";

/** @type {(level: SlidingLevel) => Position} */
export const positionOf = (level) =>
  level.kind === "blocks" ? new Blocks(level) : new Tiles(level, label);

/** @type {(level: SlidingLevel, pixels: number) => Art} */
export const draw = (level, pixels) =>
  level.kind === "blocks" ? drawBlocks(level) : drawTiles(level, pixels);

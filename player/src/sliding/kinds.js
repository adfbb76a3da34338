// One interface to the kinds of puzzle that slide: boards of blocks, doors or ice, and tiles.

/** @import { Art, Position, SlidingLevel } from "../types.js" */

import { drawBoard } from "../board/art.js";
import { BoardPosition } from "../board/position.js";
import { drawTiles } from "../tiles/art.js";
import { label } from "../tiles/faces.js";
import { Tiles } from "../tiles/rules.js";

/** @type {(level: SlidingLevel) => Position} */
export const positionOf = (level) =>
  level.kind === "tiles" ? new Tiles(level, label) : new BoardPosition(level);

/** @type {(level: SlidingLevel, pixels: number) => Art} */
export const draw = (level, pixels) =>
  level.kind === "tiles" ? drawTiles(level, pixels) : drawBoard(level);

// The tool that arranges a tile level.

/** @import { TileLevel } from "../types.js" */
/** @import { Tool } from "../sliding/arrange.js" */

/** @type {Tool<TileLevel>[]} */
export const TILE_TOOLS = [
  {
    name: "Exchange",
    icon: "move",
    help: "Pick any two tiles, or drag one onto another, to exchange them. The hole counts too.",
    carries: true,
    use(level, stroke) {
      const [one, other] = [stroke[0], stroke[stroke.length - 1]].map(
        ({ x, y }) => y * level.width + x,
      );
      const tiles = [...level.tiles];
      [tiles[one], tiles[other]] = [tiles[other], tiles[one]];
      return { ...level, tiles };
    },
  },
];

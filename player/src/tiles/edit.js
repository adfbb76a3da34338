// Arranging a tile level.

/** @import { TileLevel } from "../types.js" */
/** @import { Editor, Tool } from "../sliding/arrange.js" */

/** @type {Tool<TileLevel>[]} */
const TOOLS = [
  {
    name: "Exchange",
    icon: "move",
    help: "Pick any two tiles, or drag one onto another, to exchange them. The hole counts too.",
    carries: true,
    use(level, { cells }) {
      const [one, other] = [cells[0], cells[cells.length - 1]].map(
        ({ x, y }) => y * level.width + x,
      );
      const tiles = [...level.tiles];
      [tiles[one], tiles[other]] = [tiles[other], tiles[one]];
      return { ...level, tiles };
    },
  },
];

/** @type {Editor<TileLevel>} */
export const TILE_EDITOR = {
  tools: TOOLS,
  sides: [2, 100],
  // Another size has other tiles, so they start in order.
  resize(level, width, height) {
    const tiles = Array.from(
      { length: width * height },
      (_, index) => (index + 1) % (width * height),
    );
    return { ...level, width, height, tiles, target: undefined };
  },
  whatIsMissing: () => undefined,
};

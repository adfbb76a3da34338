// Coins: a piece with a goal takes those that it comes to cover, and all must be taken.

/** @import { Mechanic } from "./mechanic.js" */

import { holds, key } from "../../cells.js";
import { NO_ROOM, distinct } from "../editing.js";
import { goalCells } from "../layout.js";
import { clearing, laying, withList } from "./ground.js";

const MAX_COINS = 32;

/** @type {Mechanic} */
export const coins = {
  keys: ["coins"],
  isIn: (level) => Boolean(level.coins?.length),
  listedAs: "coins",
  lesson: "Take every coin first. Only a piece that has a goal takes them.",
  describeCell: (level, cell) => holds(level.coins ?? [], cell) && "a coin",
  afterStep(level, piece, entered) {
    if (!level.coins || goalCells(level, piece).length === 0) return level;
    return withList(
      level,
      "coins",
      level.coins.filter((it) => !holds(entered, it)),
    );
  },
  isMet: (level) => !level.coins?.length,
  states: { coin: ({ coins = [] }, cell) => Number(coins.map(key).includes(cell)) },
  iceKit: {
    name: "Coins",
    add: { name: "Coin", icon: "coin", help: "Pick the cells for coins.", use: laying("coins") },
    take: clearing("coins", "the coins"),
  },
  clash({ coins = [] }) {
    if (coins.length > MAX_COINS) return `A board holds at most ${MAX_COINS} coins.`;
    return distinct(coins).length < coins.length && NO_ROOM;
  },
};

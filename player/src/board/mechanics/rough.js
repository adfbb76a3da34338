// Rough patches: a piece stops as soon as it comes onto one. A goal that catches is a rough one.

/** @import { BoardLevel } from "../../types.js" */
/** @import { Mechanic } from "./mechanic.js" */

import { holds } from "../../cells.js";
import { goalCells } from "../layout.js";
import { clearing, laying } from "./ground.js";

/** @type {Mechanic} */
export const rough = {
  keys: ["rough"],
  isIn: (level) => Boolean(level.rough?.length),
  listedAs: "rough",
  describeCell: (level, cell) => holds(level.rough ?? [], cell) && "a rough patch",
  meets: ({ rough = [] }, _, entered) => (entered.some((it) => holds(rough, it)) ? {} : undefined),
  iceKit: {
    name: "Rough",
    add: {
      name: "Gravel",
      icon: "rough",
      help: "Pick the cells on which a piece stops. On a goal, that makes it catch.",
      use: laying("rough"),
    },
    take: clearing("rough", "the gravel"),
  },
};

/** @type {(level: BoardLevel) => boolean[]} For each patch, whether it lies under a goal. */
function areUnderGoals(level) {
  const goals = level.pieces.flatMap((piece) => goalCells(level, piece));
  return level.rough?.map((cell) => holds(goals, cell)) ?? [];
}

/** @type {Mechanic} To a player this and gravel are two things, each with a lesson. */
export const catchingGoal = {
  isIn: (level) => areUnderGoals(level).includes(true),
  lesson: "A goal on gravel catches a piece as it passes.",
};

/** @type {Mechanic} */
export const gravel = {
  isIn: (level) => areUnderGoals(level).includes(false),
  lesson: "Gravel stops a piece at once.",
};

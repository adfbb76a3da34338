// Telling a player what a level asks for, and what is new in it.

/** @import { BoardLevel, Level, SlidingLevel } from "../types.js" */
import { isCar, isCarPark } from "../board/cars.js";
import { NAMED } from "../board/mechanics/index.js";
import { capital, html } from "../dom.js";
import { load, save } from "../store.js";
import { face } from "../tiles/faces.js";
import { targetOf } from "../tiles/rules.js";
import { showsCars } from "../wording.js";
import { draw, positionOf } from "./kinds.js";

const METRICS = {
  step: "Each cell is a move.",
  slide: "Each straight slide is a move.",
  drag: "A piece's whole path is one move.",
};

const TARGET_PIXELS = 110;

/** @type {(level: Level) => string[]} */
const featuresOf = (level) =>
  Object.keys(NAMED).filter((name) => "pieces" in level && NAMED[name].isIn?.(level));

/** The features of the levels that the player has won. */
function learnt() {
  const stored = load("learnt");
  return Array.isArray(stored) ? stored : [];
}

/** @param {Level} won */
export function noteAsLearnt(won) {
  const news = featuresOf(won).filter((name) => !learnt().includes(name));
  if (news.length > 0) save("learnt", [...learnt(), ...news]);
}

/**
 * A feature is explained where it first appears in a pack, and until the player has won with it.
 * @param {SlidingLevel} level
 * @param {Level[]} earlier The levels before it.
 */
export function objectiveOf(level, earlier) {
  if (level.unsolvable) return capital(level.unsolvable);
  if (positionOf(level).isSolved()) return "This level is solved as it starts.";
  if (level.kind === "tiles") return "Slide tiles into the hole until all are home.";
  const isFirst = (/** @type {string} */ name) =>
    !earlier.some((it) => featuresOf(it).includes(name));
  const isNew = (/** @type {string} */ name) => !learnt().includes(name) || isFirst(name);
  // A car has no arrows, and fits through any door.
  const isAllCars = level.pieces.every((it) => it.axis === "both" || isCar(it));
  /** @type {Record<string, string | string[]>} */
  const forCars = {
    axes: "A car drives only along its length.",
    ...(isCarPark(level) && { doors: [] }),
  };
  const lessons = showsCars(level) && isAllCars ? forCars : {};
  const news = featuresOf(level)
    .filter(isNew)
    .sort((a, b) => Number(isFirst(b)) - Number(isFirst(a)))
    .flatMap((name) => lessons[name] ?? NAMED[name].lesson ?? []);
  const { metric, goals = [] } = level;
  // A phone shows few lines, so past the first level of a kind the news comes first.
  if (!metric) {
    const [aims, isKnown] = [aimsOnIce(level), earlier.some((it) => it.kind === "ice")];
    return (isKnown ? [...news, ...aims] : [...aims, ...news]).join(" ");
  }
  if (level.kind === "doors") {
    const aim = isCarPark(level)
      ? "Get each block out by a door of its colour. Flick one to send it all the way, or drag it."
      : "Drag each coloured block out through a door of its colour.";
    const told = isFirst("doors") ? [aim, ...news] : [...news, aim];
    return [...told, METRICS[metric]].join(" ");
  }
  const others = goals.length > 1 ? ", and each numbered piece to its own" : "";
  const aim = `Drag the pieces to bring the ruby to its golden goal${others}.`;
  return [...news, aim, METRICS[metric]].join(" ");
}

/** @param {BoardLevel} level */
function aimsOnIce({ motion, goals = [], pieces }) {
  const others = goals.length > 1 ? ", and each numbered piece on its own" : "";
  return [
    motion === "tilt"
      ? "Swipe or press an arrow to tilt the board: everything slides."
      : "Swipe a piece: it slides until something stops it.",
    goals.length > 0 && `Stop the ruby on its golden goal${others}.`,
    pieces.some((it) => it.colour) && "Drop each coloured marble into a hole of its colour.",
  ].filter(Boolean);
}

/**
 * A picture of how the tiles must end, unless they are numbers or letters in order with the hole last.
 * @param {SlidingLevel} level
 */
export function targetPicture(level) {
  if (level.kind !== "tiles") return undefined;
  const [tiles, isPicture] = [targetOf(level), face() === "picture"];
  if (!isPicture && tiles.every((tile, index) => tile === (index + 1) % tiles.length))
    return undefined;
  const { picture } = draw({ ...level, tiles }, isPicture ? Infinity : TARGET_PIXELS);
  const order = tiles.map((it) => it || "hole").join(", ");
  picture.setAttribute("role", "img");
  picture.setAttribute("aria-label", isPicture ? "The finished picture" : `The target: ${order}`);
  return html(
    "figure",
    { class: "solved" },
    picture,
    html("figcaption", {}, "The tiles must end like this."),
  );
}

// What a player has achieved in each level.

/** @import { Level } from "./types.js" */
import { starsFor } from "./sliding/stars.js";
import { load, save } from "./store.js";

/**
 * @typedef {object} Progress
 * @property {number} [stars] The most that a win has earned.
 * @property {number} [best] The fewest moves in a win.
 * @property {boolean} isUnfinished Whether a game of it is under way.
 * @property {unknown} [game] That game, if a page that kept no history left it.
 */

/**
 * What a level's progress, game and draft are stored under. An id alone will not do, since two packs
 * may both have a level "1". Most ids are the puzzle's hash already.
 * @param {Level} level
 */
export const keyOf = ({ id, hash }) => (hash ? `${id}:${hash}` : id);

/**
 * What is kept of `level`, less any figure that makes no sense.
 * @param {Level} level
 * @returns {Progress}
 */
export function progressOf(level) {
  const stored = Object(load(`level:${keyOf(level)}`) ?? byId(level));
  const { game, isUnfinished } = stored;
  const best = Number.isInteger(stored.best) ? stored.best : undefined;
  let stars = [0, 1, 2, 3].includes(stored.stars) ? stored.stars : undefined;
  // The win may have come before the level's par was known.
  if (best !== undefined && level.kind !== "sudoku" && level.stars)
    stars = Math.max(stars ?? 0, starsFor(level, best));
  return { stars, best, isUnfinished: Boolean(isUnfinished ?? game), game };
}

/**
 * What a page that went by ids alone has kept, unless that is plainly of another puzzle.
 * @param {Level} level
 */
function byId({ id, par = 0 }) {
  const stored = Object(load(`level:${id}`));
  return stored.best < par ? undefined : stored;
}

/**
 * @param {Level} level
 * @param {boolean} isUnfinished
 */
export function saveUnfinished(level, isUnfinished) {
  const { stars, best, ...old } = progressOf(level);
  if (old.isUnfinished !== isUnfinished || old.game)
    save(`level:${keyOf(level)}`, { stars, best, isUnfinished });
}

/**
 * Keeps the better of this win and any before it.
 * @param {Level} level
 * @param {number} stars
 * @param {number} [moves]
 */
export function saveWin(level, stars, moves) {
  const old = progressOf(level);
  const best = moves === undefined ? undefined : Math.min(moves, old.best ?? moves);
  save(`level:${keyOf(level)}`, { stars: Math.max(stars, old.stars ?? 0), best });
}

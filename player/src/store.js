// Saved progress and settings. Where the browser stores nothing, as in some private windows, they
// last until the page is closed.

/** @import { Level } from "./types.js" */

/**
 * @typedef {object} Progress
 * @property {number} [stars] The most that a win has earned.
 * @property {number} [best] The fewest moves in a win.
 * @property {unknown} [game] An unfinished game, as its screen wrote it.
 */

/** @type {Map<string, string>} */
const unsaved = new Map();

/**
 * @param {string} name
 * @returns {unknown}
 */
export function load(name) {
  try {
    return JSON.parse(unsaved.get(name) ?? localStorage.getItem(`slidegen:${name}`) ?? "null");
  } catch {
    return null;
  }
}

/**
 * @param {string} name
 * @param {unknown} value
 */
export function save(name, value) {
  const text = JSON.stringify(value);
  try {
    localStorage.setItem(`slidegen:${name}`, text);
    unsaved.delete(name);
  } catch {
    unsaved.set(name, text);
  }
}

/**
 * What is kept of `level`, less any figure that makes no sense.
 * @param {Level} level
 * @returns {Progress}
 */
export function progressOf(level) {
  const { stars, best, game } = Object(load(`level:${level.id}`));
  return {
    stars: [0, 1, 2, 3].includes(stars) ? stars : undefined,
    best: Number.isInteger(best) ? best : undefined,
    game,
  };
}

/**
 * @param {Level} level
 * @param {Progress} news
 */
export function saveProgress(level, news) {
  save(`level:${level.id}`, { ...progressOf(level), ...news });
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
  saveProgress(level, { stars: Math.max(stars, old.stars ?? 0), best });
}

// Keys that a piece, a door or a crate may lack, most of which count exits.
//
// Every count is of the exits from now on, as in the library: each exit takes one off it.

/** @import { BoardLevel, Waiter } from "../types.js" */

/** @typedef {"locked_until" | "hidden_until" | "joined_until" | "leave_by"} Count */

const MAX_COUNT = 255;

/**
 * `thing` with these `keys`. As in JSON, one whose value is empty, 0 or false is left out.
 * @template {object} T
 * @param {T} thing
 * @param {Record<string, string | string[] | number | boolean | undefined>} keys
 * @returns {T}
 */
export function having(thing, keys) {
  const changed = Object({ ...thing, ...keys });
  for (const [key, value] of Object.entries(keys))
    if (Array.isArray(value) ? value.length === 0 : !value) delete changed[key];
  return changed;
}

/** @type {(key: Count, by: number) => <T extends object>(thing: T) => T} */
export const turned = (key, by) => (thing) => {
  const old = Object(thing)[key] ?? 0;
  const now = Math.max(0, Math.min(old + by, MAX_COUNT));
  return now === old ? thing : having(thing, { [key]: now });
};

/** @type {(level: BoardLevel) => Waiter[]} All that may have conditions. */
export const waitersOf = ({ pieces, doors = [], crates = [] }) => [...pieces, ...doors, ...crates];

/**
 * The level with a `change` to each piece, door and crate.
 * @param {BoardLevel} level
 * @param {<T extends Waiter>(thing: T) => T} change
 * @returns {BoardLevel}
 */
export const withEachWaiter = (level, change) => ({
  ...level,
  pieces: level.pieces.map(change),
  ...(level.doors && { doors: level.doors.map(change) }),
  ...(level.crates && { crates: level.crates.map(change) }),
});

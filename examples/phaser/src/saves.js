// The stars that the player has won, by each level's id, which never changes.

const KEY = "block-jam-stars";

/** @type {Record<string, number>} */
let stars = {};
try {
  stars = { ...JSON.parse(localStorage.getItem(KEY) ?? "{}") };
} catch {
  // A browser may forbid storage. The game then remembers only until the page is closed.
}

/** @type {(id?: string) => number | undefined} */
export const starsOf = (id = "") => stars[id];

/** @type {(id: string | undefined, won: number) => void} */
export function saveStars(id = "", won) {
  stars[id] = Math.max(won, stars[id] ?? 0);
  try {
    localStorage.setItem(KEY, JSON.stringify(stars));
  } catch {
    // As above.
  }
}

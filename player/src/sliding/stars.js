/** @import { SlidingLevel } from "../types.js" */

/**
 * The stars that a win in so many moves earns. A level that sets none has the usual factors,
 * and one whose par is not known gives a single star, since no win can be called a best one.
 * @param {SlidingLevel} level
 * @param {number} moves
 */
export function starsFor({ stars, par, length }, moves) {
  const aim = par ?? length;
  const usual = aim === undefined ? [moves] : [aim, 1.5 * aim, 2.5 * aim];
  const most = stars ? [stars.three, stars.two, stars.one] : usual;
  return most.filter((limit) => moves <= Math.ceil(limit)).length;
}

// The picture of a board of blocks, doors or ice, kept in step with a game.

/** @import { State } from "../art.js" */
/** @import { Art, BoardLevel } from "../types.js" */

import { assembled } from "../art.js";
import { bounds } from "../cells.js";
import { translation } from "../drawing.js";
import { MECHANICS } from "./mechanics/index.js";

const STATES = Object.assign({}, ...MECHANICS.map((it) => it.states));

/**
 * @param {BoardLevel} level
 * @returns {Art}
 */
export function drawBoard(level) {
  /** @type {Map<Element, State>} */
  const switched = new Map();
  let now = level;
  const showStates = () =>
    switched.forEach(([name, subject, value], part) =>
      part.classList.toggle("off", STATES[name](now, subject) !== value),
    );

  const corners = new Map(level.pieces.map(({ id, cells }) => [id, bounds(cells)]));
  const art = assembled(level, corners, (part, when) => switched.set(part, when));
  corners.forEach((corner, id) =>
    art.pieces.get(id)?.style.setProperty("transform", translation(corner)),
  );
  // Arrows over the board are no thinner on a large one.
  art.picture.style.setProperty("--boldness", `${Math.max(1, level.width / 9, level.height / 9)}`);
  art.ready.then(showStates);
  return {
    ...art,
    update(position) {
      now = /** @type {BoardLevel} */ (position.level);
      showStates();
    },
  };
}

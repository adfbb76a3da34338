// The picture of a board of blocks, doors or ice, kept in step with a game.

/** @import { Tag } from "../art.js" */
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
  /** @type {Map<Element, Tag>} */
  const switched = new Map();
  let now = level;
  const showStates = () =>
    switched.forEach(({ when = [], counts, label }, part) => {
      const isOn = when.every(([name, subject, least, most]) => {
        const value = STATES[name](now, subject);
        return least <= value && value <= most;
      });
      part.classList.toggle("off", !isOn);
      if (!isOn || !counts) return;
      const number = String(STATES[counts[0]](now, counts[1]));
      part.querySelectorAll("text").forEach((text) => (text.textContent = number));
      if (label) part.setAttribute("aria-label", label.replace("{count}", number));
    });

  const corners = new Map(level.pieces.map(({ id, cells }) => [id, bounds(cells)]));
  const art = assembled(level, corners, (part, tag) => {
    switched.set(part, tag);
    part.setAttribute("data-of", tag.when?.[0][1] ?? "");
  });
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

// The picture of a board of blocks, doors or ice, kept in step with a game.

/** @import { State } from "../art.js" */
/** @import { Art, BoardLevel, Piece } from "../types.js" */

import { assembled } from "../art.js";
import { bounds, minus, plus } from "../cells.js";
import { lettering, translation } from "../drawing.js";
import { goalCells, rubyOf } from "./layout.js";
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
  art.ready.then(() => {
    for (const piece of level.pieces) art.pieces.get(piece.id)?.append(nameTag(level, piece));
    showStates();
  });
  return {
    ...art,
    update(position) {
      now = /** @type {BoardLevel} */ (position.level);
      showStates();
    },
  };
}

/**
 * A piece's id, for while a hint or a solution speaks of it. On ice, where cells may be tiny, it is
 * written large on a piece that has no other mark.
 * @param {BoardLevel} level
 * @param {Piece} piece
 */
function nameTag(level, piece) {
  if (piece === rubyOf(level)) return "";
  const [{ id, cells, colour, axis }, box] = [piece, bounds(piece.cells)];
  const text = [...id].length > 4 ? `${[...id].slice(0, 3).join("")}…` : id;
  const isBare = !colour && axis === "both" && goalCells(level, piece).length === 0;
  if (level.kind === "ice" && isBare && box.width * box.height === cells.length)
    return lettering(
      "name-tag",
      text,
      { x: box.width / 2, y: box.height / 2 },
      Math.min(0.55, 1.1 / text.length),
    );
  const corner = plus(minus(cells[0], box), { x: 0.14 + 0.06 * text.length, y: 0.27 });
  return lettering("name-tag", text, corner, 0.2);
}

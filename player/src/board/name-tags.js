// The ids of a board's pieces, for while a hint or a solution speaks of them.
//
// A tag is no part of its piece's group, where a flag, a wall or a hint's arrow could hide it. It has
// a group of its own, which lies above all else and is moved just as the piece's is.

/** @import { BoardLevel, Piece } from "../types.js" */

import { bounds, minus, plus } from "../cells.js";
import { svg } from "../dom.js";
import { lettering, translation } from "../drawing.js";
import { goalCells, rubyOf } from "./layout.js";

/**
 * The group of each piece's tag, by its id. The ruby needs none.
 * @param {BoardLevel} level
 * @returns {Map<string, SVGElement>}
 */
export function nameTags(level) {
  const ruby = rubyOf(level);
  const named = level.pieces.filter((piece) => piece !== ruby);
  return new Map(
    named.map((piece) => {
      const group = svg("g", { class: "name-tag", "aria-hidden": "true" }, name(level, piece));
      group.style.transform = translation(bounds(piece.cells));
      return [piece.id, group];
    }),
  );
}

/**
 * On ice, where cells may be tiny, an id is written large on a piece that has no other mark.
 * @param {BoardLevel} level
 * @param {Piece} piece
 */
function name(level, piece) {
  const [{ id, cells, colour, axis }, box] = [piece, bounds(piece.cells)];
  const text = [...id].length > 4 ? `${[...id].slice(0, 3).join("")}…` : id;
  const isBare = !colour && axis === "both" && goalCells(level, piece).length === 0;
  if (level.kind === "ice" && isBare && box.width * box.height === cells.length) {
    const middle = { x: box.width / 2, y: box.height / 2 };
    return lettering("name", text, middle, Math.min(0.55, 1.1 / text.length));
  }
  // On a large board it takes more of its cell, so as to stay readable.
  const growth = Math.min(Math.max(1, level.width / 6, level.height / 6), 2.4);
  const inset = { x: 0.14 + 0.06 * growth * text.length, y: 0.17 + 0.1 * growth };
  return lettering("name", text, plus(minus(cells[0], box), inset), 0.2 * growth);
}

// Choosing the colour to paint in, while arranging.

/** @import { BoardLevel } from "../types.js" */

import { cellAt } from "../cells.js";
import { choice, svg } from "../dom.js";
import { drawBoard } from "./art.js";
import { coloursOf } from "./layout.js";

const USUAL = "red blue green yellow purple orange pink cyan lime brown".split(" ");
/** The side of a board with room for a piece of every colour. */
const SIDE = 16;

/**
 * The colours on offer: those of `level`, the usual ones whose looks these leave free, and none.
 * @param {BoardLevel} level
 */
export function swatches(level) {
  const own = coloursOf(level).sort();
  const unusual = own.filter((name) => !USUAL.includes(name));
  const usual = USUAL.map((name) => (own.includes(name) ? name : (unusual.shift() ?? name)));
  // No colour has an empty name, so that stands for none.
  const names = [...usual, ...unusual, ""];
  let chosen = level.kind === "ice" ? (level.holes?.at(0)?.colour ?? "") : names[0];
  const options = names.map(
    (name) => /** @type {[string, string]} */ ([name, name || "No colour"]),
  );
  const element = choice("Colour to paint in", options, chosen, (name) => (chosen = name));
  element.classList.add("swatches");

  // Each swatch is a piece from one board, so that it looks as such a piece will.
  const pieces = names.map((name, index) => ({
    id: String(index),
    axis: /** @type {const} */ ("both"),
    cells: [cellAt(SIDE, index)],
    colour: name || undefined,
  }));
  const art = drawBoard({ ...BARE, width: SIDE, height: SIDE, pieces });
  art.ready.then((failure) =>
    element.querySelectorAll("button").forEach((button, index) => {
      const face = art.pieces.get(String(index))?.children ?? [];
      button.title = options[index][1];
      if (failure) return;
      button.firstElementChild?.classList.add("unseen");
      button.append(
        svg("svg", { class: "swatch", viewBox: "0 0 1 1", "aria-hidden": "true" }, ...face),
      );
    }),
  );
  return { element, chosen: () => chosen || undefined };
}

/** @type {Omit<BoardLevel, "width" | "height" | "pieces">} */
const BARE = { id: "", kind: "doors", metric: "drag", blockers: [], doors: [] };

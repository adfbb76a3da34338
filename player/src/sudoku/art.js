// A Sudoku's thumbnail. A given is a raised tile, tinted by its digit.

/** @import { SudokuLevel } from "../types.js" */

import { cellAt } from "../cells.js";
import { svg } from "../dom.js";
import { gradientColour, bevel, lettering, panel, socket, tray } from "../drawing.js";
import { skinnedCell } from "../skin.js";
import { digitsOf } from "./rules.js";

/** The space between two boxes, with the divider down its middle. */
const GAP = 0.24;

/** @param {SudokuLevel} level */
export function drawSudoku(level) {
  const side = 9 + 2 * GAP;
  const picture = tray({ width: side, height: side });
  for (const start of [3.05, 6.05 + GAP]) {
    const [long, wide] = [side + 0.1, GAP - 0.1];
    picture.append(
      panel("rim", { x: -0.05, y: start, width: long, height: wide }, 0, 0),
      panel("rim", { x: start, y: -0.05, width: wide, height: long }, 0, 0),
    );
  }
  digitsOf(level.givens).forEach((digit, index) => {
    const [x, y] = Object.values(cellAt(9, index)).map((it) => it + Math.floor(it / 3) * GAP);
    if (!digit) return picture.append(socket(level, { x, y }));
    const art = skinnedCell(level, "tile", { x, y }, "inherit");
    const tile = art ? [art] : bevel((kind, ...edges) => panel(kind, { x, y }, ...edges));
    const text = lettering("label", String(digit), { x: x + 0.5, y: y + 0.47 }, 0.68);
    picture.append(
      svg("g", { "--colour": gradientColour("tiles", 4, (digit - 1) / 8) }, ...tile, text),
    );
  });
  return picture;
}

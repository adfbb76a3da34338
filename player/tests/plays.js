// How a player wins a level of each kind, over WebDriver. To test another kind, add it to `KINDS`.

import { BoardPosition } from "../src/board/position.js";
import { DIRECTIONS, cellAt, cellsAlong, minus } from "../src/cells.js";
import { ARROWS, starter } from "./harness.js";

/** Where on the screen the middles of these cells of a sliding board are. */
const pixels = (page, cells) =>
  page.evaluate((cells) => {
    const matrix = document.querySelector(".board .tray").getScreenCTM();
    return cells
      .map(({ x, y }) => new DOMPoint(x + 0.5, y + 0.5).matrixTransform(matrix))
      .map(({ x, y }) => ({ x, y }));
  }, cells);

const dragThrough = (cells) => async (page) => page.drag(await pixels(page, cells));

/** The cells that the pointer passes in each move of a block level's solution. */
function blockRoutes(level) {
  let position = new BoardPosition(level);
  return level.solution.map((move) => {
    const piece = position.level.pieces.find((it) => it.id === move.piece);
    position = position.after([move]);
    return cellsAlong(piece.cells[0], move.path);
  });
}

function tileClicks(level) {
  let hole = cellAt(level.width, level.tiles.indexOf(0));
  return [...level.moves].map((way) => {
    hole = minus(hole, DIRECTIONS[way]);
    return dragThrough([hole]);
  });
}

const clickSudokuCell = (page, index) => {
  const { x, y } = cellAt(9, index);
  return page.click(`.board [role=gridcell][aria-label^="row ${y + 1}, column ${x + 1}:"]`);
};

const emptyCells = ({ givens }) => [...givens].flatMap((it, index) => (it === "." ? [index] : []));

const sudokuClicks = (level) =>
  emptyCells(level).map((index) => async (page) => {
    await clickSudokuCell(page, index);
    await page.click("button", level.answer[index]);
  });

/** Only the first cell is clicked: arrow keys lead from each to the next. */
const sudokuKeys = (level) =>
  emptyCells(level).map((index, turn, cells) => async (page) => {
    if (turn === 0) await clickSudokuCell(page, index);
    const { x, y } = minus(cellAt(9, index), cellAt(9, cells[turn - 1] ?? index));
    const across = Array(Math.abs(x)).fill(x < 0 ? ARROWS.L : ARROWS.R);
    await page.type(...Array(y).fill(ARROWS.D), ...across, level.answer[index]);
  });

/** A Sudoku with few cells left, since each click takes a while. */
function shortSudoku() {
  const { givens, answer } = starter("sudoku").levels[0];
  const empty = emptyCells({ givens }).filter((_, turn) => turn % 6 === 0);
  const digits = [...answer].map((digit, index) => (empty.includes(index) ? "." : digit));
  return { kind: "sudoku", givens: digits.join(""), answer };
}

/** The block must go to the right, to stop the ruby short of the corner. */
const ICE = {
  kind: "ice",
  width: 3,
  height: 3,
  pieces: [
    { id: "R", cells: [{ x: 0, y: 0 }] },
    { id: "a", cells: [{ x: 1, y: 1 }] },
  ],
  walls: [{ x: 0, y: 1, side: "bottom" }],
  goals: [{ piece: "R", x: 1, y: 1 }],
};
const ICE_SWIPES = [
  [1, 1, "R"],
  [0, 0, "D"],
  [0, 1, "R"],
];

/**
 * @typedef {object} Kind
 * @property {object} level One that takes at least three moves, with a piece in its middle.
 * @property {string} counter The figure that each move changes.
 * @property {Record<string, (level: object) => ((page: object) => Promise<void>)[]>} inputs For
 *   each way to play, the moves that win three stars.
 */

/** @type {Record<string, Kind>} */
export const KINDS = {
  blocks: {
    level: starter("ruby").levels[0],
    counter: "Moves",
    inputs: { drags: (level) => blockRoutes(level).map(dragThrough) },
  },
  ice: {
    level: ICE,
    counter: "Moves",
    inputs: {
      swipes: () => ICE_SWIPES.map(([x, y, way]) => dragThrough(cellsAlong({ x, y }, way))),
    },
  },
  tiles: {
    level: starter("tiles").levels[0],
    counter: "Moves",
    inputs: {
      clicks: tileClicks,
      keys: (level) => [...level.moves].map((way) => (page) => page.type(ARROWS[way])),
    },
  },
  sudoku: {
    level: shortSudoku(),
    counter: "Empty",
    inputs: { clicks: sudokuClicks, keys: sudokuKeys },
  },
};

// The snapshot of a Sudoku, and keeping those from one visit to the next.

/** @import { SudokuLevel } from "../types.js" */
/** @import { Codec } from "../history.js" */
import { StoredHistory } from "../history.js";
import { keyOf, progressOf } from "../progress.js";
import { PEERS, digitsOf } from "./rules.js";

const ORIGINS = /** @type {const} */ (["own", "shown", "corrected"]);

/**
 * All that is written in the grid, and the help that it took.
 * @typedef {object} Sheet
 * @property {number[]} digits
 * @property {number[]} notes Each cell's pencil marks, as bits.
 * @property {(typeof ORIGINS)[number][]} origins Who wrote each digit.
 * @property {number} hints
 * @property {boolean} isAssisted Whether the solver has filled the grid, which forfeits the stars.
 * @property {number} [mistake] The cell that a hint has just called wrong.
 */

/** @type {(sheet: Sheet) => number} */
export const starsFor = ({ hints, isAssisted }) =>
  isAssisted ? 0 : hints === 0 ? 3 : hints <= 3 ? 2 : 1;

/**
 * @param {SudokuLevel} level
 * @returns {Sheet}
 */
export function blankSheet(level) {
  const digits = digitsOf(level.givens);
  return {
    digits,
    notes: digits.map(() => 0),
    origins: digits.map(() => "own"),
    hints: 0,
    isAssisted: false,
  };
}

/** @type {(sheet: Sheet, blank: Sheet) => boolean} */
export const isBegun = ({ digits, notes, hints, isAssisted }, blank) =>
  hints > 0 || isAssisted || notes.some(Boolean) || String(digits) !== String(blank.digits);

/**
 * `sheet` with a digit written, or 0 for none, and rubbed out of the notes around it.
 * @param {Sheet} sheet
 * @param {number} cell
 * @param {number} digit
 * @param {Sheet["origins"][number]} origin
 * @returns {Sheet}
 */
export const withDigit = (sheet, cell, digit, origin) => ({
  ...sheet,
  digits: sheet.digits.with(cell, digit),
  notes: sheet.notes.map((marks, it) =>
    it === cell ? 0 : PEERS[cell].includes(it) ? marks & ~(1 << digit) : marks,
  ),
  origins: sheet.origins.with(cell, origin),
  mistake: undefined,
});

/**
 * The game of `level` as it was left.
 * @param {SudokuLevel} level
 */
export function storedSheets(level) {
  const blank = blankSheet(level);
  // A page that kept no history may have left a game.
  const { sheet, hints, wasShown } = Object(progressOf(level).game);
  /** @type {Sheet} */
  const left = { ...sheet, hints: Number(hints) || 0, isAssisted: Boolean(wasShown) };
  return new StoredHistory(`game:${keyOf(level)}`, codec(blank), [
    fits(left, blank) ? left : blank,
  ]);
}

/**
 * Whether what the browser has kept is a sheet with the givens of `blank`.
 * @param {Sheet} sheet
 * @param {Sheet} blank
 */
function fits({ digits, notes, origins, hints }, blank) {
  const isDigit = (/** @type {number} */ digit, /** @type {number} */ cell) =>
    Number.isInteger(digit) && digit >= 0 && digit <= 9 && [0, digit].includes(blank.digits[cell]);
  return (
    [digits, notes, origins].every((list) => Array.isArray(list) && list.length === 81) &&
    digits.every(isDigit) &&
    [hints, ...notes].every(Number.isInteger) &&
    origins.every((origin) => ORIGINS.includes(origin))
  );
}

/**
 * Each sheet is stored as a row of its help and of the cells in which it differs from the one before.
 * @param {Sheet} blank
 * @returns {Codec<Sheet>}
 */
const codec = (blank) => ({
  write: (sheets) =>
    sheets.map((sheet, index) => {
      /** @type {(it: Sheet, cell: number) => number[]} */
      const row = (it, cell) => [
        cell,
        it.digits[cell],
        it.notes[cell],
        ORIGINS.indexOf(it.origins[cell]),
      ];
      const before = sheets[index - 1] ?? blank;
      const changes = sheet.digits
        .map((_, cell) => row(sheet, cell))
        .filter((it) => String(it) !== String(row(before, it[0])));
      return [sheet.hints, Number(sheet.isAssisted), sheet.mistake ?? -1, ...changes];
    }),

  /** @param {[number, number, number, ...number[][]][]} rows */
  read(rows) {
    let sheet = blank;
    return rows.map(([hints, isAssisted, mistake, ...changes]) => {
      const { digits, notes, origins } = structuredClone(sheet);
      for (const [cell, digit, marks, origin] of changes)
        [digits[cell], notes[cell], origins[cell]] = [digit, marks, ORIGINS[origin]];
      sheet = { digits, notes, origins, hints, isAssisted: Boolean(isAssisted) };
      if (!fits(sheet, blank)) throw new Error("a stored sheet is damaged");
      return mistake in digits ? { ...sheet, mistake } : sheet;
    });
  },
});

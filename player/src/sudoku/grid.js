// A Sudoku on the screen.

/** @import { Sheet } from "./sheet.js" */

import { DIRECTIONS, cellAt, describeCell } from "../cells.js";
import { html } from "../dom.js";
import { gradientColour } from "../drawing.js";
import { PEERS, clashes } from "./rules.js";

export class Grid {
  /** The cell that digits go into. */
  chosen = 0;

  /**
   * @param {number[]} givens
   * @param {() => void} onChoice
   */
  constructor(givens, onChoice) {
    this.givens = givens;
    this.cells = givens.map((given, index) => {
      const cell = html("div", {
        role: "gridcell",
        tabindex: -1,
        "aria-readonly": String(given > 0),
      });
      cell.classList.toggle("given", given > 0);
      // The tints stop short of the thumbnails' pink, so that red only ever means a clash.
      if (given) cell.style.setProperty("--colour", gradientColour("tiles", 4, (given - 1) / 12));
      cell.addEventListener("focus", () => {
        this.chosen = index;
        onChoice();
      });
      return cell;
    });
    const rows = [...Array(9).keys()].map((row) =>
      html("div", { role: "row" }, ...this.cells.slice(9 * row, 9 * row + 9)),
    );
    this.element = html(
      "div",
      { class: "board sudoku", role: "grid", "aria-label": "Sudoku" },
      ...rows,
    );
  }

  /** @param {number} cell */
  choose(cell) {
    this.chosen = cell;
    this.cells[cell].focus({ preventScroll: true });
  }

  /**
   * Goes to the next cell, and from an edge round to the other.
   * @param {string} way
   */
  go(way) {
    const { x, y } = cellAt(9, this.chosen);
    this.choose(((y + DIRECTIONS[way].y + 9) % 9) * 9 + ((x + DIRECTIONS[way].x + 9) % 9));
  }

  /**
   * @param {Sheet} sheet
   * @param {{ cell?: number, pattern: number[] }} hint The cell that it is about, and those that it reasons from.
   */
  show({ digits, notes, origins }, hint) {
    const [counts, { chosen }] = [clashes(digits), this];
    this.cells.forEach((cell, index) => {
      const [digit, origin] = [digits[index], origins[index]];
      const noted = [1, 2, 3, 4, 5, 6, 7, 8, 9].map((it) =>
        (notes[index] >> it) & 1 ? String(it) : "",
      );
      const marks = () =>
        html("div", { class: "notes" }, ...noted.map((it) => html("span", {}, it)));
      cell.replaceChildren(digit ? String(digit) : notes[index] ? marks() : "");
      cell.tabIndex = index === chosen ? 0 : -1;
      cell.dataset.origin = origin;
      cell.dataset.clashes = String(counts[index]);
      cell.style.setProperty("--clashes", String(Math.min(counts[index], 4)));
      cell.setAttribute("aria-selected", String(index === chosen));
      cell.setAttribute("aria-invalid", String(counts[index] > 0));
      cell.classList.toggle("peer", PEERS[chosen].includes(index));
      cell.classList.toggle("twin", digit > 0 && digit === digits[chosen]);
      cell.classList.toggle("pattern", hint.pattern.includes(index));
      cell.classList.toggle("conclusion", hint.cell === index);
      const remarks = [
        digit || "empty",
        this.givens[index] && "given",
        !digit && notes[index] && `notes ${noted.join(" ").trim()}`,
        origin === "corrected" && origin,
        counts[index] && `clashes with ${counts[index]}`,
      ];
      cell.setAttribute(
        "aria-label",
        `${describeCell(cellAt(9, index))}: ${remarks.filter(Boolean).join(", ")}`,
      );
    });
  }
}

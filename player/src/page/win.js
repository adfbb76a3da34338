// The dialog that ends a level.

/** @import { Context } from "../types.js" */

import { button, html, icon } from "../dom.js";
import { starRow } from "./badges.js";
import { showDialog } from "./dialog.js";

const PRAISE = ["Solved", "Solved!", "Well done!", "Perfect!"];

/**
 * @param {Context} context
 * @param {object} win
 * @param {number | undefined} win.stars None, if the solver did the work.
 * @param {string} win.text
 * @param {boolean} [win.canBeBettered] Whether even three stars may not be the best there is.
 * @param {() => void} win.again
 */
export function showWinDialog({ next, back, signal }, { stars, text, canBeBettered, again }) {
  const replay = () => {
    dialog.close();
    again();
  };
  const onward = { class: "button primary", href: next ?? back, autofocus: true };
  const praise = stars === 3 && canBeBettered ? "Excellent!" : PRAISE[stars ?? 0];
  const dialog = showDialog(
    stars === undefined ? "Solved by the solver" : praise,
    signal,
    starRow(stars ?? 0),
    html("p", {}, text, stars === undefined && " Solve it yourself to earn stars."),
    html(
      "div",
      { class: "actions" },
      button("Play again", "restart", replay),
      html("a", onward, html("span", {}, next ? "Next" : "All levels"), icon("next")),
    ),
    button("Look at the board", undefined, () => dialog.close(), { class: "link" }),
  );
  dialog.classList.add("win");
}

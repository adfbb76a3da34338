// The list of a solution's moves, to jump about in or to play.

/** @import { Route } from "./route-finder.js" */

import { button, capital, count, html, icon } from "../dom.js";
import { worded } from "../wording.js";
import { describeMove } from "./moves.js";
import { costOf } from "./route-finder.js";

/** The most lines at once. A longer solution is listed a stretch at a time. */
const MAX_LINES = 500;

const COST = "Play, or a jump ahead, costs the stars.";

export class SolutionList {
  element = html("section", { class: "solution", "aria-label": "Solution", hidden: true });
  /** @type {Route | undefined} */
  route;
  #lines = html("ol");
  #first = 0;
  #jump;
  #play;
  #refocus;
  #dismiss;

  /**
   * @param {(made: number) => void} jump Goes to where so many of the moves are made.
   * @param {() => void} togglePlay
   * @param {() => void} refocus Takes the keyboard's focus, when what had it goes.
   * @param {() => void} dismiss Is to close it, as the player has asked.
   */
  constructor(jump, togglePlay, refocus, dismiss) {
    this.#dismiss = dismiss;
    this.#refocus = refocus;
    this.#jump = jump;
    this.#play = button("Play", "play", togglePlay, { class: "primary", "data-repeats": "play" });
  }

  /**
   * @param {Route} route
   * @param {boolean} isFromHere If not, it starts where the player left the stored solution.
   */
  open(route, isFromHere) {
    this.route = route;
    const title = !isFromHere
      ? "The stored solution"
      : route.isShortest
        ? "Shortest solution"
        : "A solution";
    const heading = html("h2", {}, title, html("small", {}, count(costOf(route), "move")));
    const close = button("Close the solution", "close", this.#dismiss, { class: "bare" });
    this.element.replaceChildren(
      html("header", {}, heading, this.#play, close),
      html("p", {}, COST),
      this.#lines,
    );
    this.element.hidden = false;
    this.#list(0);
  }

  close() {
    if (this.element.contains(document.activeElement)) this.#refocus();
    this.route = undefined;
    this.element.hidden = true;
  }

  /** @param {number} first */
  #list(first) {
    if (!this.route) return;
    const { moves, start } = this.route;
    // Any moves that cost nothing come first.
    const free = moves.length - costOf(this.route);
    this.#first = first;
    const length = Math.min(MAX_LINES, moves.length - first) + 1;
    const lines = Array.from({ length }, (_, index) => {
      const made = first + index;
      const text = made ? capital(worded(describeMove(start, moves[made - 1]))) : "Start";
      const line = button(text, undefined, () => this.#jump(made));
      line.prepend(
        html("span", { class: "number" }, made > free ? String(made - free) : made ? "free" : ""),
      );
      return html("li", {}, line);
    });
    if (this.#lines.contains(document.activeElement)) this.#refocus();
    this.#lines.replaceChildren(...lines);
  }

  /**
   * Marks the line that the board stands at, or none for -1.
   * @param {number} made
   */
  mark(made) {
    if (made >= 0 && (made < this.#first || made >= this.#first + MAX_LINES)) this.#list(made);
    this.#lines.querySelector("[aria-current]")?.removeAttribute("aria-current");
    const line = this.#lines.children[made - this.#first];
    if (!(line instanceof HTMLElement)) return;
    line.firstElementChild?.setAttribute("aria-current", "step");
    this.#lines.scrollTo({
      top: line.offsetTop - (this.#lines.clientHeight - line.clientHeight) / 2,
    });
  }

  /** @param {boolean} isPlaying */
  showPlaying(isPlaying) {
    this.#play.replaceChildren(icon(isPlaying ? "pause" : "play"), isPlaying ? "Pause" : "Play");
  }
}

// Playing by a level's limits of moves and time, for a player who asks for that.
//
// A loss is not stored. It follows from the moves and the clock, and only a restart takes those back.

/** @import { Level } from "../types.js" */

import { button, count, html } from "../dom.js";
import { keyOf } from "../progress.js";
import { load, save } from "../store.js";
import { Clock } from "./clock.js";

/** From here down, what is left shows as a warning. */
const [FEW_MOVES, FEW_SECONDS] = [3, 10];

/**
 * How a game stands.
 * @typedef {object} Standing
 * @property {boolean} isSolved
 * @property {boolean} isAssisted What the solver has had a hand in cannot be lost.
 * @property {boolean} isWatching Whether the player is looking at the solution.
 * @property {number} moves
 * @property {() => boolean} winsForFree Whether going on with the last move can still win.
 */

const isWanted = () => load("limits") === true;

/** @param {() => void} [changed] */
export function limitsSwitch(changed) {
  const flip = () => {
    save("limits", !isWanted());
    element.ariaChecked = String(isWanted());
    changed?.();
  };
  const element = button("Limits", undefined, flip, {
    class: "switch",
    role: "switch",
    "aria-checked": String(isWanted()),
    "data-repeats": "limits",
    title: "Play by each level's limits of moves and time",
  });
  return element;
}

export class Limits {
  #most;
  #standing;
  #clock;
  #switch;
  #left = html("p");
  /** @type {HTMLElement | undefined} The switch and what is left, if the level has limits. */
  element;

  /**
   * @param {Level} level
   * @param {() => Standing} standing
   * @param {() => void} show Brings the game's screen up to date, which includes `update`.
   * @param {AbortSignal} signal
   */
  constructor(level, standing, show, signal) {
    this.#most = level.limits ?? {};
    this.#standing = standing;
    const mayRun = () => {
      const { isSolved, isAssisted, isWatching } = standing();
      return this.isOn && !isSolved && !isAssisted && !isWatching && !this.whyLost();
    };
    const tick = () => (this.whyLost() ? show() : this.#showLeft());
    if (this.#most.seconds) this.#clock = new Clock(`clock:${keyOf(level)}`, mayRun, tick, signal);
    this.#switch = limitsSwitch(show);
    if (level.limits) this.element = html("div", { class: "limits" }, this.#switch, this.#left);
  }

  get isOn() {
    return this.element !== undefined && isWanted();
  }

  /** Whether there is time on the clock, which a restart would give back. */
  get isBegun() {
    return this.isOn && this.#clock?.isStarted === true;
  }

  /** To be called as the player makes a move. */
  start() {
    if (this.isOn) this.#clock?.start();
  }

  reset() {
    this.#clock?.reset();
  }

  /** To be called whenever the game's standing may have changed. */
  update() {
    this.#clock?.update();
    this.#switch.ariaChecked = String(this.isOn);
    this.#showLeft();
  }

  whyLost() {
    if (!this.isOn) return undefined;
    const { moves, isSolved, isAssisted, winsForFree } = this.#standing();
    const left = (this.#most.moves ?? Infinity) - moves;
    if (isAssisted) return undefined;
    if (left < 0 || (left === 0 && !isSolved && !winsForFree())) return "no moves are left";
    return !isSolved && this.#secondsLeft() === 0 ? "the time is up" : undefined;
  }

  #secondsLeft() {
    return this.#clock && Math.max(0, (this.#most.seconds ?? 0) - this.#clock.seconds);
  }

  #showLeft() {
    const [{ moves }, seconds] = [this.#standing(), this.#secondsLeft()];
    /** @type {(Node | string)[]} */
    const parts = [];
    if (this.#most.moves) {
      const left = Math.max(0, this.#most.moves - moves);
      parts.push(html("b", { class: left <= FEW_MOVES && "low" }, count(left, "move")));
    }
    if (seconds !== undefined) {
      const time = `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
      if (parts.length > 0) parts.push(" · ");
      parts.push(html("b", { role: "timer", class: seconds <= FEW_SECONDS && "low" }, time));
    }
    this.#left.replaceChildren(...(this.isOn && parts.length > 0 ? [...parts, " left"] : []));
  }
}

// A piece that follows a finger, a cell at a time, within its `reach`.

import { STEPS } from "./board.js";

/** @import { Cell, Place, Reach } from "slidegen" */

export class Drag {
  /** @type {Place | undefined} It is set once the finger has pulled the piece into a door. */
  exit;

  /**
   * @param {Reach} reach
   * @param {Cell} finger Where the piece was taken up.
   */
  constructor(reach, finger) {
    this.reach = reach;
    /** The first place is where the piece stands. */
    this.place = reach.places[0];
    this.grip = { x: finger.x - this.place.x, y: finger.y - this.place.y };
  }

  /** @type {(finger: Cell) => Cell} Gives where to draw the piece, which may be between cells. */
  follow(finger) {
    const { x, y } = this.place;
    const pull = { x: finger.x - this.grip.x - x, y: finger.y - this.grip.y - y };
    const pulls = Object.entries(STEPS)
      .map(([letter, step]) => ({ letter, step, by: step.x * pull.x + step.y * pull.y }))
      .filter((it) => it.by > 0)
      .sort((one, other) => other.by - one.by);
    /** @type {Cell | undefined} */
    let leaning;
    for (const { letter, step, by } of pulls) {
      const next = this.reach.places.find((it) => it.x === x + step.x && it.y === y + step.y);
      const exit = this.reach.exits.find(
        (it) => it.x === x && it.y === y && it.path.endsWith(letter),
      );
      if (by <= 0.5) {
        if (next ?? exit) leaning ??= { x: x + step.x * by, y: y + step.y * by };
      } else if (next) {
        this.place = next;
        return this.follow(finger);
      } else if (exit) {
        this.exit = exit;
        break;
      }
    }
    return leaning ?? { x, y };
  }
}

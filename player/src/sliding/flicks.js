// Telling a flick, which lets go of a piece at speed, from a drag that puts it down.

/** @import { Cell } from "../types.js" */

import { minus, wayOf } from "../cells.js";

/** A flick covers so many pixels in its last so many milliseconds. */
const [PIXELS, MILLISECONDS] = [24, 80];

export class FlickWatch {
  /** @type {(Cell & { time: number })[]} Where the pointer has lately been. */
  #recent = [];

  /** @param {PointerEvent} event */
  note({ clientX: x, clientY: y, timeStamp: time }) {
    this.#recent = this.#recent.filter((it) => time - it.time <= MILLISECONDS);
    this.#recent.push({ x, y, time });
  }

  /** The way that the pointer was last going, if that was fast. */
  get way() {
    const shift = minus(this.#recent[this.#recent.length - 1], this.#recent[0]);
    return Math.hypot(shift.x, shift.y) >= PIXELS ? wayOf(shift) : undefined;
  }
}

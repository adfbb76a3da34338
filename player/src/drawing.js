// The few things that the page draws itself, over the renderer's art. Lengths are in cells.

/** @import { Cell } from "./types.js" */

import { svg } from "./dom.js";

/**
 * A rounded square, drawn in from the sides of a cell.
 * @param {string} kind Its class.
 * @param {Cell} cell
 * @param {number} inset
 * @param {number} radius
 */
export function panel(kind, { x, y }, inset, radius) {
  const side = 1 - 2 * inset;
  return svg("rect", {
    class: kind,
    x: x + inset,
    y: y + inset,
    width: side,
    height: side,
    rx: radius,
  });
}

/**
 * Text centred on a place. Browsers set fonts of a fraction of a pixel badly, so it is scaled down.
 * @param {string} kind
 * @param {string} text
 * @param {Cell} centre
 * @param {number} size
 */
export function lettering(kind, text, { x, y }, size) {
  const transform = `translate(${x} ${y}) scale(${size / 100})`;
  return svg("text", { class: `lettering ${kind}`, transform, y: 36 }, text);
}

/**
 * A blend along the theme's list of colours called `name`.
 * @param {string} name
 * @param {number} length How many colours the list has.
 * @param {number} share From 0 for the first to 1 for the last.
 */
export function gradientColour(name, length, share) {
  const place = Math.min(Math.max(share, 0), 1) * (length - 1);
  const below = Math.min(Math.floor(place), length - 2);
  const percent = Math.round(100 * (place - below));
  return `color-mix(in srgb, var(--${name}-${below}), var(--${name}-${below + 1}) ${percent}%)`;
}

/** @type {(corner: Cell) => string} */
export const translation = ({ x, y }) => `translate(${x}px, ${y}px)`;

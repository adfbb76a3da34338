// What the drawings of every kind share. They follow the thumbnails, and take their colours from
// the same themes by way of CSS variables.

/** @import { Cell } from "./types.js" */

import { svg } from "./dom.js";
import { drawing, skinnedCell } from "./skin.js";

/**
 * A rounded rectangle, drawn in from the sides of a box.
 * @param {string} kind Its class.
 * @param {Cell & { width?: number, height?: number }} box One cell, unless it has a size.
 * @param {number} inset
 * @param {number} radius
 * @param {number} [lip] How much more to take off the bottom.
 */
export function panel(kind, { x, y, width = 1, height = 1 }, inset, radius, lip = 0) {
  const size = { width: width - 2 * inset, height: height - 2 * inset - lip };
  return svg("rect", { class: kind, x: x + inset, y: y + inset, ...size, rx: radius });
}

/** The space between the outermost cells and the rim. */
export const CLEARANCE = 0.05;
/** Of the floor's corners. */
export const RADIUS = 0.16;

/** @param {{ width: number, height: number }} size */
export const rimWidth = ({ width, height }) =>
  Math.min(0.028 * Math.max(width, height), 0.5 * Math.min(width, height));

/**
 * The view of so many cells.
 * @param {{ width: number, height: number }} size
 * @param {number} out The margin around them.
 */
export const viewBox = ({ width, height }, out) =>
  `${-out} ${-out} ${width + 2 * out} ${height + 2 * out}`;

/** @type {(size: { width: number, height: number }, out: number) => SVGSVGElement} An empty one. */
export const trayPicture = (size, out) =>
  svg("svg", { class: "tray", viewBox: viewBox(size, out) });

/**
 * A rim around a bare floor.
 * @param {{ width: number, height: number }} size
 */
export function tray({ width, height }) {
  const box = { x: 0, y: 0, width, height };
  const rim = rimWidth(box);
  const out = CLEARANCE + rim;
  const picture = trayPicture(box, out);
  picture.append(
    panel("rim-light", box, -out, RADIUS + rim),
    panel("rim", { ...box, y: rim / 6 }, -out, RADIUS + rim, rim / 6),
    panel("floor", box, -CLEARANCE, RADIUS),
  );
  return framed(picture, box);
}

/**
 * Puts any frame that the skin has in place of the rim of a rectangular tray.
 * @param {SVGSVGElement} picture
 * @param {{ width: number, height: number }} size
 */
export function framed(picture, { width, height }) {
  const frame = drawing(`frame ${width}x${height}`, { x: 0, y: 0 });
  if (!frame) return picture;
  picture.classList.add("framed");
  const bare = panel("floor", { x: 0, y: 0, width, height }, 0, 0);
  picture.querySelector(".floor")?.replaceWith(frame, bare);
  return picture;
}

/** @type {(level: { id?: string }, cell: Cell) => SVGElement} */
export const socket = (level, cell) =>
  skinnedCell(level, "floor", cell, "var(--cell)") ?? panel("socket", cell, 0.05, 0.13);

/**
 * The raised look of diamonds and tiles, in the colour `--colour`.
 * @param {(kind: string, inset: number, radius: number, lip: number) => SVGElement} shape
 */
export function bevel(shape) {
  return [
    shape("lip", 0.04, 0.15, 0),
    shape("plain", 0.04, 0.15, 0.07),
    shape("shine", 0.04, 0.15, 0.07),
    shape("plain", 0.11, 0.09, 0.07),
    shape("dish", 0.11, 0.09, 0.07),
  ];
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

// A skin's art. The command draws it, with the code that draws thumbnails, into the page's
// definitions; this only picks from those. Where it has nothing, a kind draws its own.

/** @import { Cell } from "./types.js" */

import { bounds } from "./cells.js";
import { svg } from "./dom.js";

/** The units of a cell in the drawings. */
const PITCH = 64;

const text = globalThis.document?.getElementById("skin")?.textContent;
/** @type {{ parts: Record<string, { ids: string[], showsAxis: boolean }>, colours: Record<string, string>, coloursByRank: boolean }} */
const skin = text ? JSON.parse(text) : { parts: {}, colours: {}, coloursByRank: false };

/** Gives boards the skin's colours. The rest of the page keeps its theme's. */
export function useSkinColours() {
  const lines = Object.entries(skin.colours).map(([name, colour]) => `--${name}: ${colour};`);
  if (lines.length === 0) return;
  const sheet = new CSSStyleSheet();
  sheet.replaceSync(`.tray, .sudoku, .definitions { ${lines.join("")} }`);
  document.adoptedStyleSheets = [sheet];
}

/** @type {(level: { id?: string }) => number} This and `drawing` choose as thumbnails do. */
const seedOf = ({ id = "" }) =>
  new TextEncoder().encode(id).reduce((sum, byte) => (sum * 31 + byte) % 65521, 0);

/** @type {(role: string, cells: Cell[], axis: string) => string} */
function keyOf(role, cells, axis) {
  const corner = bounds(cells);
  const inOrder = cells.toSorted((one, other) => one.y - other.y || one.x - other.x);
  return [role, ...inOrder.map(({ x, y }) => `${x - corner.x},${y - corner.y}`), axis].join(" ");
}

/**
 * @param {string} key
 * @param {Cell} corner
 * @param {number} [choice]
 * @param {number} [stretch] Of its height.
 */
export function drawing(key, { x, y }, choice = 0, stretch = 1) {
  const ids = skin.parts[key]?.ids;
  const transform = `translate(${x} ${y}) scale(${1 / PITCH} ${stretch / PITCH})`;
  const variant = Math.imul(choice, 0x9e3779b1) >>> 16;
  return ids && svg("use", { class: "skinned", href: `#${ids[variant % ids.length]}`, transform });
}

/**
 * The skin's art for some connected cells, if it has any.
 * @param {{ id?: string }} level
 * @param {string} role
 * @param {Cell[]} cells
 * @param {number} number Tells it from others of its role.
 */
export const skinned = (level, role, cells, number, axis = "both") =>
  text
    ? drawing(keyOf(role, cells, axis), bounds(cells), seedOf(level) + 7919 * number)
    : undefined;

/**
 * The same for one cell that never moves. Its corner need not be on the grid.
 * @type {(level: { id?: string }, role: string, corner: Cell, colour: string) => SVGElement | undefined}
 */
export function skinnedCell(level, role, corner, colour) {
  const art = skinned(level, role, [corner], Math.floor(corner.x) + 37 * Math.floor(corner.y));
  art?.style.setProperty("--colour", colour);
  return art;
}

/** @type {(role: string, cells: Cell[], axis: string) => boolean} Whether it needs no arrows. */
export const showsAxis = (role, cells, axis) =>
  Boolean(text && skin.parts[keyOf(role, cells, axis)]?.showsAxis);

/** @type {(level: { id?: string }, rank: number) => string | undefined} Of a diamond, if it does not go by shape. */
export const colourByRank = (level, rank) =>
  skin.coloursByRank ? `var(--diamonds-${(seedOf(level) + 3 * rank) % 8})` : undefined;

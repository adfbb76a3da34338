// Drawing the ice, its rocks and its surround, with the geometry of the thumbnails. A frame stops
// pieces, and has an arrow on each side if the board tilts. A board with an open edge is a floe.

/** @import { Cell, IceLevel } from "../types.js" */

import { isInside } from "../blocks/exit.js";
import { frame } from "../blocks/frame.js";
import { list, rightOf } from "../blocks/outline.js";
import { DIRECTIONS, allCells, minus, plus, times } from "../cells.js";
import { svg } from "../dom.js";
import { CLEARANCE, panel, rimWidth, trayPicture, viewBox } from "../drawing.js";
import { skinnedCell } from "../skin.js";
import { asBlocks } from "./blocks.js";

/** How far a floe reaches beyond its cells, at most, and how thick it is. */
const [FLOE_REACH, FLOE_THICKNESS] = [0.26, 0.2];

const ROCK = {
  "rock-shadow": "M.02.8H.98L.96.93.76.99H.2L.04.93z",
  "rock-side": "M.04.74.1.32.32.08.66.05.89.28.97.72.82.92.2.93z",
  "rock-face": "M.04.74.1.32.32.08.66.05.68.42.56.76.24.82z",
  snow: "M.17.33.35.13.64.1.81.28.64.37.5.29.35.4z",
};

/**
 * A number below `count` that varies from cell to cell with no pattern that the eye finds.
 * @type {(cell: Cell, count: number) => number}
 */
function variant({ x, y }, count) {
  const mixed = Math.imul(x * 73 + y * 151 + 19, 0x9e3779b1);
  return (Math.imul(mixed ^ (mixed >>> 15), 0x85ebca6b) >>> 16) % count;
}

/** @type {(kind: string, shapes: string[]) => SVGElement} */
const path = (kind, shapes) => svg("path", { class: kind, d: shapes.join("") });

/**
 * The bare ice in its surround, and the rocks, which go over any goal.
 * @param {IceLevel} level
 */
export function drawFloor(level) {
  // With no frame to follow them, outside cells must show that they stop pieces.
  const isShown = (/** @type {Cell} */ cell) => level.edge === "open" || isInside(level, cell);
  const cells = allCells(level).filter(isShown);
  const panes = (/** @type {number} */ parity) =>
    cells
      .filter(({ x, y }) => (x + y) % 2 === parity)
      .map(({ x, y }) => `M${x}.015 ${y}.015h.97v.97h-.97z`);
  const glints = cells
    .filter((cell) => variant(cell, 4) === 0)
    .map(({ x, y }) => `M${x}.16 ${y}.62l.46-.46h.14l-.6.6zM${x}.42 ${y}.76l.34-.34v.07l-.27.27z`);
  const picture = surround(level);
  picture.classList.add("ice");
  picture.append(path("pane pale", panes(0)), path("pane", panes(1)), path("glint", glints));
  const tiles = cells.flatMap((cell) => skinnedCell(level, "floor", cell, "var(--ice)") ?? []);
  picture.append(...tiles);
  picture.classList.toggle("paved", tiles.length > 0);
  const rocks = level.blockers
    .filter(isShown)
    .map((cell) => skinnedCell(level, "blocker", cell, "var(--wall)") ?? rock(cell));
  return { picture, rocks };
}

/** @param {Cell} cell */
function rock(cell) {
  const mirror = variant(cell, 2) ? " matrix(-1 0 0 1 1 0)" : "";
  const faces = Object.entries(ROCK).map(([kind, d]) => path(kind, [d]));
  return svg("g", { class: "rock", transform: `translate(${list(cell)})${mirror}` }, ...faces);
}

/** @param {IceLevel} level */
function surround(level) {
  if (level.edge === "open") return floe(level);
  const { picture } = frame(asBlocks(level));
  if (level.motion !== "tilt") return picture;
  const [radius, middle] = [2.3 * rimWidth(level), { x: level.width / 2, y: level.height / 2 }];
  picture.setAttribute("viewBox", viewBox(level, CLEARANCE + 1.55 * radius));
  for (const way of Object.values(DIRECTIONS)) {
    const out = (way.x ? middle.x : middle.y) + CLEARANCE + 0.55 * radius;
    const angle = (Math.atan2(way.y, way.x) * 180) / Math.PI;
    const transform = `translate(${list(plus(middle, times(way, out)))}) rotate(${angle}) scale(${radius})`;
    const tab = panel("rim", { x: -1, y: -1.35, width: 2, height: 2.7 }, 0, 0.85);
    picture.prepend(svg("g", { transform }, tab));
    picture.append(svg("path", { class: "tilt-arrow", d: "M-.2-.62.56 0-.2.62z", transform }));
  }
  return picture;
}

/** @param {IceLevel} level */
function floe(level) {
  const { width, height } = level;
  const corners = [
    { x: 0, y: 0 },
    { x: width, y: 0 },
    { x: width, y: height },
    { x: 0, y: height },
  ];
  const shore = corners.flatMap((from, side) => {
    const along = minus(corners[(side + 1) % 4], from);
    const length = Math.hypot(along.x, along.y);
    const [outward, steps] = [rightOf(times(along, -1 / length)), Math.floor(1.6 * length)];
    return Array.from({ length: steps + 1 }, (_, step) => {
      const reach = [0.3, 1, 0.5, 0.8][(step % 2) + 2 * variant({ x: step, y: side }, 2)];
      return plus(plus(from, times(along, step / steps)), times(outward, reach * FLOE_REACH));
    });
  });
  const lowered = (/** @type {Cell} */ point) => plus(point, { x: 0, y: FLOE_THICKNESS });
  const litFaces = shore.flatMap((from, index) => {
    const to = shore[(index + 1) % shore.length];
    return to.x < from.x && to.y < from.y ? `M${list(from, to, lowered(to), lowered(from))}z` : [];
  });
  const picture = trayPicture(level, FLOE_REACH + FLOE_THICKNESS);
  picture.append(
    path("floe-side", [`M${list(...shore.map(lowered))}z`]),
    path("floe-side lit", litFaces),
    path("floe", [`M${list(...shore)}z`]),
    panel("floor", { x: 0, y: 0, width, height }, 0, 0),
  );
  return picture;
}

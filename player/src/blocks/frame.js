// The tray of a board that has an outline or an exit, with the geometry of the thumbnails: a rim
// that follows the cells inside, and a gap between two posts with an arrow in it.

/** @import { BlockLevel, Cell } from "../types.js" */

import { allCells, parts, plus, times } from "../cells.js";
import { svg } from "../dom.js";
import { CLEARANCE, RADIUS, framed, panel, rimWidth, tray, trayPicture } from "../drawing.js";
import { OUTWARD, exitCells, isInside } from "./exit.js";
import { inset, list, outline, rounded } from "./outline.js";

/** The widest rim that leaves a hole of one cell open. */
const MAX_RIM = 0.25;
/** The radius of the rim's outer edge in a concave corner. */
const FILLET = 0.07;
/** How far the posts stand out from the rim. */
const OVERHANG = 0.22;

/**
 * The bare tray, and the signs of its exit, which go over the sockets.
 * @param {BlockLevel} level
 */
export function frame(level) {
  const gaps = parts(exitCells(level));
  if (!level.outside?.length && gaps.length === 0) return { picture: tray(level), exits: [] };
  const rim = Math.min(rimWidth(level), MAX_RIM);
  const openings = gaps.map((cells) => opening(level, cells, rim));
  const border = outline(allCells(level).filter((cell) => isInside(level, cell)));
  /** @type {(kind: string, lowered: number) => SVGElement[]} */
  const layer = (kind, lowered) => [
    svg("path", {
      class: kind,
      d: rounded(inset(border, -CLEARANCE - rim, lowered), RADIUS + rim, FILLET),
      transform: `translate(0 ${lowered})`,
    }),
    ...openings
      .flatMap(({ posts }) => posts)
      .map((box) => panel(kind, { ...box, y: box.y + lowered }, 0, (rim - lowered) / 2, lowered)),
  ];
  const picture = trayPicture(level, CLEARANCE + rim + (gaps.length > 0 ? OVERHANG : 0));
  picture.append(
    ...layer("rim-light", 0),
    ...layer("rim", rim / 6),
    svg("path", { class: "floor", d: rounded(inset(border, -CLEARANCE), RADIUS, FILLET + rim) }),
    ...openings.map(({ sill }) => panel("floor", sill, 0, 0)),
  );
  if (!level.outside?.length) framed(picture, level);
  return { picture, exits: openings.map(({ sign }) => sign) };
}

/**
 * One gap in the rim. Its places are given as how far out from the cells, and how far along them.
 * @param {BlockLevel} level
 * @param {Cell[]} cells In reading order.
 * @param {number} rim
 */
function opening(level, cells, rim) {
  const outward = OUTWARD[level.exit ?? "right"];
  const onward = { x: Math.abs(outward.y), y: Math.abs(outward.x) };
  const [length, reach] = [cells.length, CLEARANCE + rim + OVERHANG];
  /** @type {(out: number, along: number) => Cell} */
  const at = (out, along) =>
    [times(outward, out + 0.5), times(onward, along - 0.5), { x: 0.5, y: 0.5 }].reduce(
      (sum, part) => plus(sum, part),
      cells[0],
    );
  const ends = [-1, length].map((steps) => {
    const beside = plus(cells[0], times(onward, steps));
    // In a recess, the rim turns outward and is a post itself.
    const isRecess = isInside(level, plus(beside, outward));
    return {
      isRecess,
      isCorner: !isInside(level, beside),
      gap: isRecess ? -CLEARANCE - rim : CLEARANCE,
      /** @type {(out: number, by: number) => Cell} */
      beyond: (out, by) => at(out, steps < 0 ? -by : length + by),
    };
  });
  const [first, last] = ends;
  /** @type {(from: number, to: number, narrower: number) => ReturnType<typeof box>} */
  const strip = (from, to, narrower) =>
    box(first.beyond(from, first.gap - narrower), last.beyond(to, last.gap - narrower));
  const posts = ends
    .filter(({ isRecess }) => !isRecess)
    .map(({ isCorner, beyond }) =>
      box(beyond(isCorner ? -RADIUS - rim : CLEARANCE, CLEARANCE), beyond(reach, CLEARANCE + rim)),
    );

  const [base, depth, middle] = [0.25 * reach, 0.5 * reach, (length + last.gap - first.gap) / 2];
  const half = Math.min(0.9 * depth * Math.sqrt(length), 0.3 * (length + first.gap + last.gap));
  const arrow = list(at(base, middle - half), at(base + depth, middle), at(base, middle + half));
  const sign = svg(
    "g",
    { class: "exit", role: "img", "aria-label": `The exit, on the ${level.exit}` },
    panel("pad ruby-goal", strip(-0.5, reach, 2 * CLEARANCE), 0, 0.1),
    svg("path", { class: "exit-arrow", d: `M${arrow}z` }),
  );
  return { posts, sill: strip(-2 * RADIUS, reach - rim / 2, 0), sign };
}

/**
 * The rectangle with these two opposite corners.
 * @param {Cell} one
 * @param {Cell} other
 */
const box = (one, other) => ({
  x: Math.min(one.x, other.x),
  y: Math.min(one.y, other.y),
  width: Math.abs(one.x - other.x),
  height: Math.abs(one.y - other.y),
});

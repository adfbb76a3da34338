// Drawing the pieces. Each kind has a form of its own, so that none depends on colour.

/** @import { Cell, Piece } from "../types.js" */

import { bounds, holds, minus, parts, plus, times } from "../cells.js";
import { svg } from "../dom.js";
import { gradientColour, bevel } from "../drawing.js";
import { colourByRank, showsAxis, skinned } from "../skin.js";
import { chamfered, inset, list, outline, rightOf, rounded } from "./outline.js";

/**
 * How far an arrowhead's tip is from the centre of its cell, where both share one and where they do not.
 * @typedef {{ near: number, far: number }} Reach
 */

/** The rectangles that each have a colour to themselves. */
const COMMON_SIZES = ["1x1", "2x1", "1x2", "3x1", "1x3", "2x2"];
const LIGHT = { x: -0.5, y: -0.866 };

/** @type {(from: Cell, to: Cell, share: number) => Cell} */
const toward = (from, to, share) => plus(from, times(minus(to, from), share));
/** @type {(one: Cell, other: Cell) => number} */
const dot = (one, other) => one.x * other.x + one.y * other.y;
/** @type {(one: Cell, other: Cell) => number} */
export const distance = (one, other) => Math.hypot(one.x - other.x, one.y - other.y);
/** @type {(cell: Cell) => Cell} */
const centre = (cell) => plus(cell, { x: 0.5, y: 0.5 });
/** @type {(loops: Cell[][]) => string} */
const area = (loops) => loops.map((points) => `M${list(...points)}Z`).join("");

/**
 * The length of the shorter side, if `cells` fill a rectangle; and else 1.
 * @param {Cell[]} cells
 */
export function thickness(cells) {
  const { width, height } = bounds(cells);
  return width * height === cells.length ? Math.min(width, height) : 1;
}

/**
 * The middle of `cells`, or else the centre of the one that is nearest to it.
 * @param {Cell[]} cells
 */
export function anchor(cells) {
  const { x, y, width, height } = bounds(cells);
  const middle = { x: x + width / 2, y: y + height / 2 };
  if (width * height === cells.length) return middle;
  return cells.map(centre).sort((a, b) => distance(a, middle) - distance(b, middle))[0];
}

/**
 * @param {{ id?: string }} level
 * @param {Piece} piece With its corner at the origin.
 * @param {number} rank How many pieces of its type come before it.
 */
export function colourOf(level, { type, cells }, rank) {
  if (type === "ruby") return gradientColour("ruby", 4, 0.7);
  if (type === "opal") return `var(--opals-${rank % 4})`;
  const { width, height } = bounds(cells);
  const usual = width * height === cells.length ? COMMON_SIZES.indexOf(`${width}x${height}`) : -1;
  const weight = cells.reduce((sum, { x, y }) => sum + 1 + 2 * x + 3 * y, 0);
  return colourByRank(level, rank) ?? `var(--diamonds-${usual < 0 ? 3 + (weight % 5) : usual})`;
}

/**
 * @param {{ id?: string }} level
 * @param {Piece} piece With its corner at the origin.
 * @param {number} rank
 * @param {Reach} reach
 * @param {(cells: Cell[]) => SVGElement[]} [backing] What lies under a part that the skin leaves.
 */
export function stone(level, piece, rank, reach = { near: 0.3, far: 0.13 }, backing = () => []) {
  const groups = parts(piece.cells);
  const body = { ruby: gem, diamond, opal }[piece.type];
  const role = piece.type === "ruby" ? "ruby" : "piece";
  return [
    ...groups.flatMap(
      (cells) =>
        skinned(level, role, cells, rank, piece.axis) ?? [...backing(cells), ...body(cells)],
    ),
    ...groups.flatMap((cells) =>
      showsAxis(role, cells, piece.axis) ? [] : arrows(cells, piece, reach),
    ),
    ...links(groups, rank),
    svg("path", { class: "halo", d: rounded(inset(outline(piece.cells), 0.015), 0.17) }),
  ];
}

/** @param {Cell[]} cells */
function diamond(cells) {
  const border = outline(cells);
  return bevel((kind, gap, radius, lip) =>
    svg("path", { class: kind, d: rounded(inset(border, gap, lip), radius) }),
  );
}

/** @param {Cell[]} cells */
function opal(cells) {
  const top = rounded(inset(outline(cells), 0.05, 0.06), 0.42);
  const { x, y } = cells[0];
  return [
    svg("path", { class: "lip", d: rounded(inset(outline(cells), 0.05), 0.43) }),
    svg("path", { class: "plain", d: top }),
    svg("path", { class: "pearl", d: top }),
    svg("path", { class: "gleam", d: `M${x + 0.18} ${y + 0.42}q.02-.22.24-.25` }),
  ];
}

/**
 * A girdle and a flat table, with the slope between them cut into triangles that are each as bright
 * as they face the light.
 * @param {Cell[]} cells
 */
function gem(cells) {
  const [bulk, border] = [0.2 + 0.8 * thickness(cells), outline(cells)];
  const girdle = chamfered(inset(border, 0.055), 0.255 * bulk);
  const table = chamfered(inset(border, 0.055 + 0.21 * bulk), 0.13 * bulk);
  /** @type {(loops: Cell[][], brightness: number) => SVGElement} */
  const facet = (loops, brightness) =>
    svg("path", {
      class: "plain",
      d: area(loops),
      "--colour": gradientColour("ruby", 4, brightness),
    });

  const slopes = girdle.flatMap((outer, loop) =>
    outer.flatMap((start, index) => {
      const next = (index + 1) % outer.length;
      const length = distance(start, outer[next]);
      const way = times(minus(outer[next], start), 1 / length);
      const facing = 0.46 - 0.36 * dot(rightOf(way), LIGHT);
      const teeth = Math.max(1, Math.round(length / (0.6 * bulk)));
      return Array.from({ length: teeth }).flatMap((_, tooth) => {
        /** @type {(ring: Cell[], share: number) => Cell} */
        const at = (ring, share) => toward(ring[index], ring[next], (tooth + share) / teeth);
        const [tip, inner] = [at(outer, 0.5), table[loop]];
        return [
          facet(
            [[at(outer, 0), tip, at(inner, 0)]],
            facing - 0.08 - 0.1 * Math.abs(dot(way, LIGHT)),
          ),
          facet([[at(inner, 0), tip, at(inner, 1)]], facing + 0.2),
          facet([[at(inner, 1), tip, at(outer, 1)]], facing + 0.02),
        ];
      });
    }),
  );
  const transform = `translate(${list(table[0][0])}) scale(${0.18 * Math.sqrt(bulk)})`;
  const sparkle = "M0-1L.17-.17 1 0 .17.17 0 1-.17.17-1 0-.17-.17Z";
  return [
    svg("path", { class: "girdle", d: area(chamfered(inset(border, 0.02), 0.255 * bulk + 0.02)) }),
    facet(girdle, 0.55),
    ...slopes,
    svg("path", { class: "table", d: area(table) }),
    svg("path", { class: "sparkle", d: sparkle, transform }),
  ];
}

/**
 * Arrowheads at both ends of a part that keeps to one axis.
 * @param {Cell[]} cells
 * @param {Piece} piece
 * @param {Reach} reach
 */
export function arrows(cells, { axis }, reach) {
  if (axis === "both") return [];
  const middle = anchor(cells);
  const ways = [-1, 1].map((sign) => (axis === "vertical" ? { x: 0, y: sign } : { x: sign, y: 0 }));
  const ends = ways.map((way) => {
    let last = { x: Math.floor(middle.x), y: Math.floor(middle.y) };
    while (holds(cells, plus(last, way))) last = plus(last, way);
    return plus(middle, times(way, dot(minus(centre(last), middle), way)));
  });
  const heads = ways.map((way, index) => {
    const tip = plus(ends[index], times(way, distance(ends[0], ends[1]) ? reach.far : reach.near));
    const [back, side] = [minus(tip, times(way, 0.12)), times(rightOf(way), 0.13)];
    return `M${list(minus(back, side), tip, plus(back, side))}`;
  });
  return [svg("path", { class: "arrows", d: heads.join(""), transform: "translate(0 -0.02)" })];
}

const STUDS = [
  "m0-.19l.19.19-.19.19-.19-.19z",
  "m0-.21l.19.34h-.38z",
  "m-.13-.13h.26v.26h-.26z",
  "m-.15 0a.15.15 0 0 0 .3 0 .15.15 0 0 0-.3 0z",
  "m-.19-.13h.38l-.19.34z",
];

/**
 * The shortest links that join the parts of a piece. They bow, to keep clear of what they cross.
 * @param {Cell[][]} groups
 * @param {number} rank
 */
function links([joined, ...waiting], rank) {
  let [line, studs] = ["", ""];
  while (waiting.length > 0) {
    let best = { length: Infinity, ends: joined, index: 0 };
    waiting.forEach((cells, index) => {
      for (const ends of cells.flatMap((to) => joined.map((from) => [from, to]))) {
        const length = distance(ends[0], ends[1]);
        if (length < best.length) best = { length, ends, index };
      }
    });
    joined = [...joined, ...waiting.splice(best.index, 1)[0]];
    const [from, to] = best.ends.map(centre).sort((a, b) => a.y - b.y || a.x - b.x);
    const bow = best.length < 2 ? 0 : ((rank % 2 ? 1 : -1) * 0.8) / best.length;
    const bend = plus(toward(from, to, 0.5), times(rightOf(minus(to, from)), bow));
    line += `M${list(from)}Q${list(bend, to)}`;
    studs += [from, to].map((end) => `M${list(end)}${STUDS[rank % STUDS.length]}`).join("");
  }
  const paths = Object.entries({ "link-casing": line, link: line, stud: studs });
  return line ? paths.map(([kind, d]) => svg("path", { class: kind, d })) : [];
}

// Drawing a block level: the floor and what is fixed on it, the pieces, and then what no piece may
// hide.

/** @import { Art, BlockLevel, Cell, Piece } from "../types.js" */

import { allCells, bounds, holds, minus, parts, plus, times } from "../cells.js";
import { svg } from "../dom.js";
import { lettering, panel, socket, translation } from "../drawing.js";
import { skinned, skinnedCell } from "../skin.js";
import { isInside } from "./exit.js";
import { frame } from "./frame.js";
import { pointsBeside, inset, list, outline, rounded } from "./outline.js";
import { goalCells } from "./rules.js";
import { colourOf, distance, thickness, anchor, stone } from "./stones.js";

/**
 * @param {BlockLevel} level
 * @returns {Art}
 */
export function drawBlocks(level) {
  const [pads, stones, signs] = [svg("g"), svg("g"), svg("g", { class: "signs" })];
  const pieces = new Map();
  const inOrder = shapesOf(level.pieces);
  let numbered = 0;
  inOrder.forEach(({ piece, shape, corner }, index) => {
    const rank = inOrder.slice(0, index).filter((it) => it.piece.type === piece.type).length;
    const colour = { "--colour": colourOf(level, shape, rank) };
    const group = svg(
      "g",
      { class: `piece ${piece.type}`, ...colour },
      ...stone(level, shape, rank),
    );
    group.style.transform = translation(corner);
    if (piece.type !== "ruby") group.append(nameTag(shape));
    pieces.set(piece.id, group);

    const goal = goalCells(level, piece);
    if (goal.length === 0) return;
    const kind = piece.type === "ruby" ? "ruby-goal" : "other-goal";
    /** @type {(cells: Cell[]) => SVGElement} */
    const pad = (cells) =>
      svg("path", {
        class: `pad ${kind}`,
        d: rounded(inset(outline(cells), 0.05), 0.13),
        ...colour,
      });
    if (piece.type !== "ruby") pads.append(pad(goal));
    else pads.append(...parts(goal).flatMap((it) => skinnedGoal(level, it) ?? pad(it)));
    const sign = svg("g", { class: kind, ...colour }, ...brackets(goal));
    signs.append(sign);
    if (piece.type === "ruby") return sign.append(...parts(goal).map(flag));
    // A piece may pass under the ruby's sign, which would hide a number in its middle.
    const last = [...shape.cells].sort((a, b) => b.y - a.y || b.x - a.x)[0];
    group.append(badge(++numbered, plus(last, { x: 0.8, y: 0.8 }), 0.17));
    sign.append(badge(numbered, plus(goal[0], { x: 0.2, y: 0.2 }), 0.17));
  });
  stones.append(...linkedLast(pieces));

  const picture = drawFloor(level);
  const gates = level.gates.map(
    (cell) =>
      skinnedCell(level, "gate", cell, "var(--goal)") ??
      svg("path", { class: "gates", d: lattice(cell) }),
  );
  picture.append(pads, ...gates, stones, signs);
  return { picture, pieces };
}

/**
 * The pieces in reading order, each with its corner, and its shape when that is at the origin.
 * @template {{ cells: Cell[] }} P
 * @param {P[]} pieces
 */
export function shapesOf(pieces) {
  /** @type {(one: Cell, other: Cell) => number} */
  const byReading = (one, other) => one.y - other.y || one.x - other.x;
  const firstCell = (/** @type {P} */ piece) => piece.cells.toSorted(byReading)[0];
  return pieces
    .toSorted((a, b) => byReading(firstCell(a), firstCell(b)))
    .map((piece) => {
      const corner = bounds(piece.cells);
      const shape = { ...piece, cells: piece.cells.map((cell) => minus(cell, corner)) };
      return { piece, shape, corner };
    });
}

/**
 * The drawings of pieces in the order that has links run over other pieces.
 * @param {Map<string, SVGGElement>} pieces
 */
export function linkedLast(pieces) {
  const isLinked = (/** @type {SVGGElement} */ group) => Number(!!group.querySelector(".link"));
  return [...pieces.values()].sort((a, b) => isLinked(a) - isLinked(b));
}

/**
 * The tray, with its sockets, its walls and any exit.
 * @param {BlockLevel} level
 */
export function drawFloor(level) {
  const { picture, exits } = frame(level);
  const wall = level.blockers.filter((cell) => isInside(level, cell));
  picture.append(
    svg(
      "g",
      {},
      ...allCells(level)
        .filter((cell) => isInside(level, cell))
        .map((cell) => socket(level, cell)),
    ),
    svg(
      "g",
      {},
      ...wall.flatMap(
        (cell) => skinnedCell(level, "blocker", cell, "var(--wall)") ?? bricks(cell, wall),
      ),
    ),
    ...exits,
  );
  return picture;
}

/**
 * The mortar and the bricks that start in one blocker. Every other row reaches into the next.
 * @param {Cell} cell
 * @param {Cell[]} wall
 */
function bricks(cell, wall) {
  const [left, right] = [-1, 1].map((x) => holds(wall, plus(cell, { x, y: 0 })));
  const courses = [0, 1, 2].flatMap((course) => {
    const row = cell.y * 3 + course;
    const joints = row % 2 ? [...(left ? [-0.25] : [0]), 0.25, 0.75, 1] : [0, 0.5, 1];
    return joints.slice(1).map((end, index) => {
      const [x, width] = [cell.x + joints[index], end - joints[index]];
      const brick = panel("brick", { x, y: row / 3, width, height: 1 / 3 }, 0.02, 0.01);
      brick.style.setProperty("--weathering", `${4.5 * ((row * 7 + cell.x * 4 + index * 2) % 5)}%`);
      return right && row % 2 && end === 1 ? [] : [brick];
    });
  });
  return [panel("mortar", cell, -0.004, 0), ...courses.flat()];
}

/** @param {Cell} cell */
const lattice = ({ x, y }) =>
  `M${x + 0.25} ${y}l.75.75-.25.25-.75-.75zM${x + 0.75} ${y}l.25.25-.75.75-.25-.25z`;

/**
 * A bracket at each corner of a goal, and dashes between. A closed line would look like a piece.
 * @param {Cell[]} cells
 * @param {number} [margin] How far within the cells they lie.
 */
export function brackets(cells, margin = 0.07) {
  const strokes = inset(outline(cells), margin).flatMap((corners) =>
    corners.flatMap((corner, index) => {
      const [[start, end], [from, to]] = [pointsBeside(corner, 0.24), pointsBeside(corner, 0.12)];
      const length = distance(corner.at, corners[(index + 1) % corners.length].at);
      const slots = 2 * Math.round(length);
      const dashes = Array.from({ length: slots > 2 ? slots - 1 : 0 }, (_, slot) => {
        const middle = ((slot + 1) * length) / slots;
        const ends = [-0.06, 0.06].map((half) =>
          plus(corner.at, times(corner.after, middle + half)),
        );
        return `M${list(...ends)}`;
      });
      return [`M${list(start, from)}Q${list(corner.at, to)}L${list(end)}`, ...dashes];
    }),
  );
  return ["casing", "border"].map((kind) => svg("path", { class: kind, d: strokes.join("") }));
}

/** @type {(level: { id?: string }, cells: Cell[]) => SVGElement | undefined} */
export function skinnedGoal(level, cells) {
  const art = skinned(level, "goal", cells, 0);
  art?.style.setProperty("--colour", "var(--goal)");
  return art;
}

/** @type {(cells: Cell[]) => string} Takes a sign of one cell to the middle of `cells`. */
const centredOn = (cells) =>
  `translate(${list(anchor(cells))}) scale(${Math.sqrt(thickness(cells))})`;

/** @param {Cell[]} cells A chequered flag says "finish here", even from on top of a block. */
export function flag(cells) {
  const cloth = "M-.16-.29l.15-.015.15.045.15-.015v.3l-.15.015-.15-.045-.15.015z";
  const squares =
    "M-.01-.305l.15.045v.15l-.15-.045zM-.16-.14l.15-.015v.15l-.15.015zM.14-.11l.15-.015v.15l-.15.015z";
  const pole = "M-.16.25V-.28M-.24.25h.16";
  const paths = { "flag-casing": cloth + pole, cloth, squares, hem: cloth, pole };
  return svg(
    "g",
    { class: "flag", transform: centredOn(cells) },
    ...Object.entries(paths).map(([kind, d]) => svg("path", { class: kind, d })),
  );
}

/**
 * @param {number} number
 * @param {Cell} at
 * @param {number} radius
 */
export function badge(number, at, radius) {
  const disc = svg("circle", { cx: at.x, cy: at.y, r: radius });
  const size = radius * (number < 10 ? 1.5 : 1.1);
  return svg("g", { class: "badge" }, disc, lettering("", String(number), at, size));
}

/**
 * A piece's id, for while a hint or a solution speaks of it.
 * @param {Pick<Piece, "id" | "cells">} piece
 * @param {Cell} [middle] Where it may be written large, on a piece that has no other mark.
 */
export function nameTag({ id, cells }, middle) {
  const text = [...id].length > 4 ? `${[...id].slice(0, 3).join("")}…` : id;
  if (middle) return lettering("name-tag", text, middle, Math.min(0.55, 1.1 / text.length));
  return lettering(
    "name-tag",
    text,
    plus(cells[0], { x: 0.14 + 0.06 * text.length, y: 0.27 }),
    0.2,
  );
}

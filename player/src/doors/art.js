// Drawing a door level: the floor and pieces of blocks, with symbols, padlocks and doors.

/** @import { Art, Cell, DoorLevel, DoorPiece } from "../types.js" */

import { drawFloor, linkedLast, nameTag, shapesOf } from "../blocks/art.js";
import { anchor, stone, thickness } from "../blocks/stones.js";
import { DIRECTIONS, bounds, holds, minus, parts, plus, times } from "../cells.js";
import { svg } from "../dom.js";
import { CLEARANCE, lettering, panel, rimWidth, translation, viewBox } from "../drawing.js";
import { doorways, outerDepth } from "./doorways.js";
import { asBlocks } from "./floor.js";
import { hueOf, paletteOf, shadeOf, symbol } from "./palette.js";

/** The radius of a symbol and the width of a padlock that have a cell to themselves. */
const SYMBOL = 0.25;
const LOCK = 0.56;
/** How far a piece's face lies above the middle of its cells. */
const LIFT = { x: 0, y: -0.04 };

/**
 * @param {DoorLevel} level
 * @returns {Art}
 */
export function drawDoors(level) {
  const palette = paletteOf(level);
  /** @type {Map<string, SVGGElement>} */
  const pieces = new Map();
  /** @type {Map<string, (lock: number) => void>} */
  const locks = new Map();
  shapesOf(level.pieces).forEach(({ shape, corner }, rank) => {
    const place = shape.colour === undefined ? undefined : palette.get(shape.colour);
    const isShaded = place !== undefined && palette.size === 1;
    const marks = svg("g");
    const group = svg(
      "g",
      {
        class: place === undefined ? "piece colourless" : "piece coloured",
        "--colour": isShaded ? shadeOf(hueOf(place), rank) : hueOf(place),
      },
      ...stone(level, { ...shape, type: "diamond" }, rank, { near: 0.36, far: 0.3 }),
      marks,
      nameTag(shape),
    );
    group.style.transform = translation(corner);
    pieces.set(shape.id, group);
    const showLock = (/** @type {number} */ lock) => {
      group.classList.toggle("locked", lock > 0);
      marks.replaceChildren(...marksOf(shape, place, lock));
    };
    showLock(shape.locked_until ?? 0);
    if (shape.locked_until) locks.set(shape.id, showLock);
  });

  const picture = drawFloor(asBlocks(level));
  // There is room on every side, so that no cell moves when a door is added.
  const margin = Math.max(outerDepth(level), rimWidth(level)) + CLEARANCE;
  picture.setAttribute("viewBox", viewBox(level, margin));
  const { glows, doors } = doorways(level, palette);
  picture.append(...glows, svg("g", {}, ...linkedLast(pieces)), ...doors);
  return {
    picture,
    pieces,
    update({ level: now }) {
      if (now.kind !== "doors") return;
      for (const piece of now.pieces) locks.get(piece.id)?.(piece.locked_until ?? 0);
    },
  };
}

/**
 * Each part of a piece has its symbol, and the first has any padlock too.
 * @param {DoorPiece} piece With its corner at the origin.
 * @param {number | undefined} place That of its colour in the palette.
 * @param {number} lock
 */
function marksOf(piece, place, lock) {
  return parts(piece.cells).flatMap((cells, index) => {
    const { width, height } = bounds(cells);
    const isHemmedIn = { horizontal: width, vertical: height, both: 0 }[piece.axis] === 1;
    const scale = isHemmedIn ? 0.68 : Math.min(0.6 + 0.4 * thickness(cells), 2.5);
    const isLocked = lock > 0 && index === 0;
    const alone = { at: anchor(cells), scale };
    const [own, other] = isLocked && place !== undefined ? twoSpots(cells, scale) : [alone, alone];
    return [
      ...(isLocked ? [padlock(lock, plus(other.at, LIFT), other.scale * LOCK)] : []),
      ...(place === undefined ? [] : [symbol(place, plus(own.at, LIFT), own.scale * SYMBOL)]),
    ];
  });
}

/**
 * Where a symbol and a padlock go that share `cells`, on which one mark alone has this `scale`.
 * @param {Cell[]} cells
 * @param {number} scale
 */
function twoSpots(cells, scale) {
  const [middle, { width, height }] = [anchor(cells), bounds(cells)];
  if (cells.length === 1) {
    const lock =
      scale < 1
        ? { at: middle, scale: 0.64 }
        : { at: plus(middle, { x: 0.11, y: 0.09 }), scale: 0.82 };
    return [{ at: plus(middle, { x: -0.26, y: -0.22 }), scale: 0.5 }, lock];
  }
  if (width * height === cells.length) {
    const shared = Math.min(scale, 0.2 + 0.45 * Math.max(width, height));
    const apart = times(width >= height ? DIRECTIONS.R : DIRECTIONS.D, 0.35 * Math.max(shared, 1));
    return [minus(middle, apart), plus(middle, apart)].map((at) => ({ at, scale: shared }));
  }
  const beside = Object.values(DIRECTIONS)
    .map((way) => plus(middle, way))
    .find((at) => holds(cells, minus(at, { x: 0.5, y: 0.5 })));
  return [middle, beside ?? middle].map((at) => ({ at, scale }));
}

/**
 * @param {number} count How many pieces must leave before it opens.
 * @param {Cell} centre
 * @param {number} width
 */
function padlock(count, { x, y }, width) {
  const [d, text] = ["M-.25-.2v-.11a.25.25 0 0 1 .5 0v.11", String(count)];
  return svg(
    "g",
    { class: "padlock", transform: `translate(${x} ${y}) scale(${width})` },
    svg("path", { class: "shackle-casing", d }),
    svg("path", { class: "shackle", d }),
    panel("lock-body", { x: -0.5, y: -0.26, height: 0.84 }, 0, 0.17),
    lettering("", text, { x: 0, y: 0.16 }, Math.min(0.78, 1.25 / text.length)),
  );
}

// Drawing an ice level: the stones of blocks and the colours of doors, with marbles, holes and walls.

/** @import { Art, Cell, IceLevel, IcePiece, Piece } from "../types.js" */

import {
  badge,
  brackets,
  flag,
  linkedLast,
  nameTag,
  shapesOf,
  skinnedGoal,
} from "../blocks/art.js";
import { OUTWARD } from "../blocks/exit.js";
import { inset, list, outline, rightOf, rounded } from "../blocks/outline.js";
import { goalCells } from "../blocks/rules.js";
import { anchor, arrows, colourOf, stone, thickness } from "../blocks/stones.js";
import { holds, minus, parts, plus, times } from "../cells.js";
import { svg } from "../dom.js";
import { hueOf, paletteOf, symbol } from "../doors/palette.js";
import { translation } from "../drawing.js";
import { skinned, skinnedCell } from "../skin.js";
import { asBlocks } from "./blocks.js";
import { drawFloor } from "./floor.js";
import { Ice } from "./rules.js";
import { middleOf } from "./walls.js";

/** The radii of a marble, and of the symbol of a colour. */
const [MARBLE, SYMBOL] = [0.42, 0.21];
/** A goal's border keeps to the very edge of its cells, where it is not taken for part of a piece. */
const GOAL_INSET = 0.02;
const GREY = "color-mix(in srgb, var(--neutral), var(--shadow) 25%)";
const MIDDLE = { x: 0.5, y: 0.5 };

/** @type {(kind: string, centre: Cell, radius: number) => SVGElement} */
const disc = (kind, { x, y }, radius) => svg("circle", { class: kind, cx: x, cy: y, r: radius });

/**
 * @param {IceLevel} level
 * @returns {Art}
 */
export function drawIce(level) {
  const [position, blocks, palette] = [new Ice(level), asBlocks(level), paletteOf(level)];
  const [pads, signs] = [svg("g"), svg("g", { class: "signs" })];
  /** @type {Map<string, SVGGElement>[]} */
  const [large, single] = [new Map(), new Map()];
  const inOrder = shapesOf(/** @type {(Piece & IcePiece)[]} */ (blocks.pieces));
  let numbered = 0;
  /** @type {(pieces: IcePiece[]) => void} A target is enough, until a piece hides it. */
  let showFlags = () => {};
  inOrder.forEach(({ piece, shape, corner }, index) => {
    const rank = inOrder.slice(0, index).filter((it) => it.piece.type === piece.type).length;
    const place = piece.colour === undefined ? undefined : palette.get(piece.colour);
    // Where hues have a meaning, a piece with no colour must have no hue.
    const isPlain = piece.type === "ruby" || palette.size === 0;
    const colour = {
      "--colour": isPlain
        ? colourOf(level, shape, rank)
        : place === undefined
          ? GREY
          : hueOf(place),
    };
    const group = svg("g", { class: `piece ${piece.type}`, ...colour });
    group.append(
      ...(position.isMarble(piece) ? marble(level, shape, rank) : block(level, shape, rank)),
    );
    for (const cells of parts(shape.cells))
      if (place !== undefined)
        group.append(symbol(place, anchor(cells), SYMBOL * (piece.axis === "both" ? 1 : 0.7)));
    const goal = goalCells(blocks, piece);
    const isBare = place === undefined && goal.length === 0 && piece.axis === "both";
    const middle = isBare && piece.type === "diamond" ? anchor(shape.cells) : undefined;
    if (piece.type !== "ruby") group.append(nameTag(shape, middle));
    group.style.transform = translation(corner);
    (piece.cells.length === 1 ? single : large).set(piece.id, group);

    if (goal.length === 0) return;
    const look = { class: piece.type === "ruby" ? "ruby-goal" : "other-goal", ...colour };
    pads.append(
      svg(
        "g",
        look,
        ...parts(goal).flatMap(
          (it) => (piece.type === "ruby" && skinnedGoal(level, it)) || target(it),
        ),
      ),
    );
    const sign = signs.appendChild(svg("g", look, ...brackets(goal, GOAL_INSET)));
    if (piece.type === "ruby") {
      const flags = sign.appendChild(svg("g"));
      showFlags = (now) => {
        const isHidden = now.some(
          (it) => it.id !== piece.id && it.cells.some((cell) => holds(goal, cell)),
        );
        flags.replaceChildren(...(isHidden ? parts(goal).map(flag) : []));
      };
      return showFlags(level.pieces);
    }
    const isTaken = place !== undefined || piece.type === "opal";
    const aside = isTaken ? { x: 0.3, y: 0.3 } : { x: 0, y: 0 };
    group.append(badge(++numbered, plus(anchor(shape.cells), aside), isTaken ? 0.17 : 0.21));
    sign.append(badge(numbered, plus(goal[0], { x: 0.2, y: 0.2 }), 0.17));
  });

  const holes = level.holes.map((it) => hole(level, it, palette.get(it.colour) ?? 0));
  const { picture, rocks } = drawFloor(level);
  // Arrows over the board are no thinner on a large one.
  picture.style.setProperty("--boldness", String(Math.max(1, level.width / 9, level.height / 9)));
  // A hole's ring shows through a piece that lies over it, but not one that falls in.
  picture.append(pads, ...rocks, ...holes.map((it) => it.pit), ...linkedLast(large));
  picture.append(...holes.map((it) => it.ring), ...single.values(), signs, ...walls(level));
  return {
    picture,
    pieces: new Map([...large, ...single]),
    update: ({ level: now }) => {
      if (now.kind === "ice") showFlags(now.pieces);
    },
  };
}

/** @type {(level: IceLevel, shape: Piece, rank: number) => SVGElement[]} */
function block(level, shape, rank) {
  // A diamond's lit edge alone would be lost against the ice.
  const rind = (/** @type {Cell[]} */ cells) =>
    shape.type === "diamond"
      ? [svg("path", { class: "rind", d: rounded(inset(outline(cells), 0.01), 0.18) })]
      : [];
  return stone(level, shape, rank, undefined, rind);
}

/** @type {(level: IceLevel, shape: Piece, rank: number) => SVGElement[]} */
function marble(level, shape, rank) {
  const art = skinned(level, "marble", shape.cells, rank);
  /** @type {(kind: string, x: number, y: number, size: number) => SVGElement} */
  const layer = (kind, x, y, size) =>
    disc(kind, plus(MIDDLE, times({ x, y }, MARBLE)), size * MARBLE);
  const layers = () => [
    layer("marble-shadow", 0.06, 0.14, 1),
    layer("lip", 0, 0, 1),
    layer("plain", -0.04, -0.07, 0.88),
    layer("marble-sheen", -0.14, -0.2, 0.62),
    layer("marble-gleam", -0.46, -0.5, 0.15),
  ];
  return [
    ...(art ? [art] : layers()),
    ...arrows(shape.cells, shape, { near: 0.3, far: 0.13 }),
    disc("halo", MIDDLE, 0.47),
  ];
}

/** @param {Cell[]} cells A goal, which is a target painted on the ice. */
const target = (cells) => [
  svg("path", { class: "paint", d: rounded(inset(outline(cells), GOAL_INSET), 0.12) }),
  ...parts(cells).flatMap((part) => {
    const [centre, scale] = [anchor(part), Math.sqrt(thickness(part))];
    return [
      disc("plain", centre, 0.3 * scale),
      disc("paint", centre, 0.22 * scale),
      disc("plain", centre, 0.1 * scale),
    ];
  }),
];

/**
 * @param {IceLevel} level
 * @param {Cell} cell
 * @param {number} place That of its colour in the palette.
 */
function hole(level, cell, place) {
  const [centre, art] = [plus(cell, MIDDLE), skinnedCell(level, "hole", cell, hueOf(place))];
  if (art)
    return {
      pit: svg("g", { "--colour": hueOf(place) }, art, symbol(place, centre, 0.17)),
      ring: svg("g"),
    };
  const [colour, bottom] = [{ "--colour": hueOf(place) }, plus(centre, { x: 0, y: 0.07 })];
  const shaft = [disc("shaft", centre, 0.4), disc("bottom", bottom, 0.33)];
  const ring = [disc("ring-casing", centre, 0.42), disc("ring", centre, 0.418)];
  return {
    pit: svg(
      "g",
      { class: "hole", ...colour },
      ...shaft,
      symbol(place, minus(bottom, { x: 0, y: 0.02 }), 0.17),
    ),
    ring: svg("g", { class: "signs", ...colour }, ...ring),
  };
}

/** @param {IceLevel} level */
function walls(level) {
  const lines = level.walls.map((wall) => {
    const [middle, half] = [middleOf(wall), times(rightOf(OUTWARD[wall.side]), 0.5)];
    return `M${list(minus(middle, half), plus(middle, half))}`;
  });
  return ["thin-wall", "thin-wall top"].map((kind) =>
    svg("path", { class: kind, d: lines.join("") }),
  );
}

// Draws a door level. Within `layer`, the cell (x, y) starts at x * CELL, y * CELL.

import Phaser from "phaser";

import { HEIGHT, WIDTH, label } from "./widgets.js";

/** @import { Cell, Door, Level, Piece } from "slidegen" */

export const CELL = 100;
/** @type {Record<string, Cell>} */
export const STEPS = {
  U: { x: 0, y: -1 },
  D: { x: 0, y: 1 },
  L: { x: -1, y: 0 },
  R: { x: 1, y: 0 },
};
const SIDES = { top: STEPS.U, bottom: STEPS.D, left: STEPS.L, right: STEPS.R };
const [FRAME, FLOOR, SEAM] = [0x454c7a, 0x1e2340, 0x181c35];

/** @type {Record<string, [number, string]>} A sign tells each colour for those who cannot. */
const COLOURS = {
  red: [0xf0424f, "♥\ufe0e"],
  blue: [0x2f7cf6, "●"],
  green: [0x2fb551, "▲"],
  yellow: [0xf5bd1f, "★"],
  purple: [0xa256e8, "◆"],
  orange: [0xf98021, "■"],
  pink: [0xf671b8, "✚"],
  cyan: [0x22c3d6, "☾"],
  lime: [0xa3d62b, "▼"],
  brown: [0xa26a42, "✖\ufe0e"],
  ghost: [0xffffff, ""],
};
const look = (colour = "") => COLOURS[colour] ?? [0x9aa0b8, ""];

/** @type {(piece: Piece) => Cell} The top-left corner around it, by which `reach` places it. */
export const cornerOf = ({ cells }) => ({
  x: Math.min(...cells.map((it) => it.x)),
  y: Math.min(...cells.map((it) => it.y)),
});

/**
 * Fills `cells` as one rounded shape, whose edge lies `inset` within theirs.
 * @type {(pen: Phaser.GameObjects.Graphics, cells: Cell[], colour: number, inset: number, drop?: number) => void}
 */
function fillShape(pen, cells, colour, inset, drop = 0) {
  const has = (/** @type {number} */ x, /** @type {number} */ y) =>
    cells.some((it) => it.x === x && it.y === y);
  const size = CELL - 2 * inset;
  pen.fillStyle(colour);
  for (const { x, y } of cells) {
    const [left, top] = [x * CELL + inset, y * CELL + inset + drop];
    const [right, below] = [has(x + 1, y), has(x, y + 1)];
    pen.fillRoundedRect(left, top, size, size, 20 - Math.max(inset, 0) / 2);
    if (right) pen.fillRect(left + size / 2, top, CELL, size);
    if (below) pen.fillRect(left, top + size / 2, size, CELL);
    if (right && below && has(x + 1, y + 1))
      pen.fillRect(left + size / 2, top + size / 2, CELL, CELL);
  }
}

export class Board {
  /** @type {Map<string, Phaser.GameObjects.Container>} Each piece, by its id. */
  pieces = new Map();

  /**
   * @param {Phaser.Scene} scene
   * @param {Level} level
   */
  constructor(scene, { width = 0, height = 0, blockers = [], outside = [], doors = [] }) {
    this.scene = scene;
    const scale = Math.min((WIDTH - 24) / (width + 0.8), 860 / (height + 0.8)) / CELL;
    const [x, y] = [WIDTH - width * CELL * scale, HEIGHT + 20 - height * CELL * scale];
    const pen = scene.add.graphics();
    this.layer = scene.add.container(x / 2, y / 2, pen).setScale(scale);

    const all = Array.from({ length: width * height }, (_, at) => ({
      x: at % width,
      y: Math.floor(at / width),
    }));
    const without = (/** @type {Cell[]} */ cells) =>
      all.filter(({ x, y }) => !cells.some((it) => it.x === x && it.y === y));
    fillShape(pen, without(outside), FRAME, -30);
    fillShape(pen, without(blockers), SEAM, -2);
    without(blockers).forEach((cell) => fillShape(pen, [cell], FLOOR, 3));
    doors.forEach((door) => this.#addDoor(pen, door));
  }

  /** @type {(pen: Phaser.GameObjects.Graphics, door: Door) => void} */
  #addDoor(pen, { x, y, side, length, colour }) {
    const [step, [fill, sign]] = [SIDES[side], look(colour)];
    const [width, height] = step.x ? [30, length * CELL - 8] : [length * CELL - 8, 30];
    const middle = (/** @type {number} */ at, /** @type {number} */ out) =>
      (at + (out ? 0.5 + out * 0.67 : length / 2)) * CELL;
    const [left, top] = [middle(x, step.x) - width / 2, middle(y, step.y) - height / 2];
    pen.fillStyle(fill).fillRoundedRect(left, top, width, height, 10);
    this.layer.add(label(this.scene, left + width / 2, top + height / 2, sign, 22));
  }

  /** @param {Piece[]} pieces Those that are on the board now. */
  show(pieces) {
    this.pieces.forEach((it) => it.destroy());
    this.pieces = new Map(pieces.map((piece) => [piece.id, this.draw(piece)]));
  }

  /** @param {Piece} piece */
  draw(piece, colour = piece.colour) {
    const [corner, [fill, sign], pen] = [cornerOf(piece), look(colour), this.scene.add.graphics()];
    const cells = piece.cells.map(({ x, y }) => ({ x: x - corner.x, y: y - corner.y }));
    const shade = () => Phaser.Display.Color.IntegerToColor(fill);
    fillShape(pen, cells, shade().darken(22).color, 5, 2);
    fillShape(pen, cells, shade().lighten(12).color, 7, -3);
    fillShape(pen, cells, fill, 11, -2);
    const signs = cells.map(({ x, y }) =>
      label(this.scene, (x + 0.5) * CELL, (y + 0.5) * CELL - 3, sign, 34).setAlpha(0.8),
    );
    const drawn = this.scene.add.container(corner.x * CELL, corner.y * CELL, [pen, ...signs]);
    this.layer.add(drawn);
    return drawn;
  }

  /** @type {(pointer: Cell) => Cell} Where a pointer is, in cells and parts of one. */
  cellAt({ x, y }) {
    const size = CELL * this.layer.scale;
    return { x: (x - this.layer.x) / size, y: (y - this.layer.y) / size };
  }
}

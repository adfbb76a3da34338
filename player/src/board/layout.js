// Where things lie on a board of blocks, doors or ice.

/** @import { BoardLevel, Cell, Door, Piece, Side } from "../types.js" */

import { DIRECTIONS, bounds, holds, isOn, minus, parts, plus, same, times } from "../cells.js";

/** @type {Record<Side, Cell>} */
export const OUTWARD = {
  top: DIRECTIONS.U,
  right: DIRECTIONS.R,
  bottom: DIRECTIONS.D,
  left: DIRECTIONS.L,
};

export const SIDES = /** @type {Side[]} */ (Object.keys(OUTWARD));

/** @type {(level: BoardLevel, cell: Cell) => boolean} Whether it is within the frame. */
export const isInside = (level, cell) => isOn(level, cell) && !holds(level.outside ?? [], cell);

/** @type {(level: BoardLevel, cell: Cell) => boolean} */
export const isFloor = (level, cell) => isOn(level, cell) && !holds(level.blockers, cell);

/** @type {(level: BoardLevel, cell: Cell) => Piece | undefined} */
export const pieceAt = (level, cell) => level.pieces.find((piece) => holds(piece.cells, cell));

/** @type {(level: BoardLevel, id: string) => Piece | undefined} */
export const pieceWith = (level, id) => level.pieces.find((piece) => piece.id === id);

/** @type {(piece: Piece, shift: Cell) => Piece} */
export const shifted = (piece, shift) => ({
  ...piece,
  cells: piece.cells.map((cell) => plus(cell, shift)),
});

/** @type {(door: Pick<Door, "side">) => Cell} The way that a door runs from its first cell. */
export const alongDoor = ({ side }) => (OUTWARD[side].x ? DIRECTIONS.D : DIRECTIONS.R);

/** @type {(door: Door) => Cell[]} The cells that a door lies along. */
export const doorCells = (door) =>
  Array.from({ length: door.length }, (_, step) => plus(door, times(alongDoor(door), step)));

/** @type {(level: BoardLevel, cell: Cell) => Cell} Where the edge wraps, it is on the board. */
export const wrapped = ({ edge, width, height }, cell) =>
  edge === "wrap" ? { x: (cell.x + width) % width, y: (cell.y + height) % height } : cell;

/** @type {(level: BoardLevel, piece: Piece, way: string) => Piece} One cell on, over ice. */
export const slid = (level, piece, way) => ({
  ...piece,
  cells: piece.cells.map((cell) => wrapped(level, plus(cell, DIRECTIONS[way]))),
});

/**
 * The places along a `path`, in unbroken stretches. Where the edge wraps, one ends half a cell beyond
 * it, and the next begins as far beyond the other side.
 * @param {BoardLevel} level
 * @param {Cell} from
 * @param {string} path
 */
export function stretchesAlong(level, from, path) {
  const stretches = [[from]];
  for (const way of path) {
    const [stretch, half] = [stretches[stretches.length - 1], times(DIRECTIONS[way], 0.5)];
    const here = stretch[stretch.length - 1];
    const next = wrapped(level, plus(here, DIRECTIONS[way]));
    const isBroken = !same(next, plus(here, DIRECTIONS[way]));
    stretch.push(isBroken ? plus(here, half) : next);
    if (isBroken) stretches.push([minus(next, half), next]);
  }
  return stretches;
}

/**
 * Whether `piece` may lie where it says, among the level's other pieces.
 * @type {(level: BoardLevel, piece: Piece) => boolean}
 */
export const fits = (level, piece) =>
  piece.cells.every(
    (cell) =>
      isOn(level, cell) &&
      !holds(level.blockers, cell) &&
      (piece.type === "ruby" || !holds(level.gates ?? [], cell)) &&
      !level.pieces.some((other) => other.id !== piece.id && holds(other.cells, cell)),
  );

/**
 * The cells where `piece` must end, if it has a goal.
 * @param {BoardLevel} level
 * @param {Piece} piece
 */
export function goalCells(level, piece) {
  const goal = level.goals?.find((it) => it.piece === piece.id);
  const { x, y } = bounds(piece.cells);
  return goal ? shifted(piece, { x: goal.x - x, y: goal.y - y }).cells : [];
}

/**
 * The piece that is drawn as the ruby. On ice that is `R` if it has a goal, and else the first piece
 * that has one.
 * @param {BoardLevel} level
 */
export function rubyOf({ kind, pieces, goals = [] }) {
  if (kind !== "ice") return pieces.find((piece) => piece.type === "ruby");
  const aimed = pieces.filter(({ id }) => goals.some((goal) => goal.piece === id));
  return aimed.find(({ id }) => id === "R") ?? aimed.at(0);
}

/** @type {(level: BoardLevel) => string[]} All the colours on it, each once. */
export const coloursOf = ({ pieces, doors = [], holes = [], paint = [] }) => [
  ...new Set([
    ...[...pieces, ...doors, ...holes, ...paint].flatMap((it) => it.colour ?? []),
    ...pieces.flatMap((it) => it.layers ?? []),
  ]),
];

/**
 * What to call a piece in a sentence. That never gives a hidden colour away.
 * @param {BoardLevel} level
 * @param {string} id
 * @param {string} [colour] That which it will have at the time that is spoken of.
 */
export function nameOf(level, id, colour) {
  const [piece, hasColours] = [pieceWith(level, id), coloursOf(level).length > 0];
  if (!piece) return `piece ${id}`;
  if (piece === rubyOf(level)) return "the ruby";
  const canRoll = level.kind === "ice" && (level.motion === "tilt" || hasColours);
  const isOpal = level.kind !== "doors" && parts(piece.cells).length > 1;
  const noun = isOpal ? "opal" : canRoll && piece.cells.length === 1 ? "marble" : "block";
  const look = piece.hidden_until ? "icy" : (colour ?? piece.colour ?? "grey");
  return `${hasColours ? `${look} ` : ""}${noun} ${id}`;
}

// What counts as one move in each metric.

/** @import { Cell, Counting, Move, Position } from "../types.js" */
import { DIRECTIONS, cellsAlong, describeCell, key, plus, same } from "../cells.js";

const ORIGIN = { x: 0, y: 0 };

/** @type {Record<string, string>} */
const EXITS = { U: "at the top", D: "at the bottom", L: "on the left", R: "on the right" };

/** @type {(written: { piece?: string, path: string }) => Move} From JSON, where a tilt has no piece. */
export const asMove = ({ piece = "", path }) => ({ piece, path });

/** @type {(position: Position, moves: Move[]) => Move[]} With the `ending` of any that has one. */
export const annotated = (position, moves) => position.annotated?.(moves) ?? moves;

/** @type {(metric: Counting) => boolean} Whether one move can go on with another. */
export const canLengthen = (metric) => metric === "slide" || metric === "drag";

/**
 * Whether the move `next` would only go on with the `last`, and so cost nothing. Joined pieces count
 * as one, whichever is held. Both moves are annotated.
 * @param {Counting} metric
 * @param {Move | undefined} last
 * @param {Move} next
 */
export const lengthens = (metric, last, next) =>
  canLengthen(metric) &&
  last !== undefined &&
  !last.ending &&
  (last.piece === next.piece || (last.group !== undefined && last.group === next.group)) &&
  oneByOne(metric, { ...next, path: last.path + next.path }).length === 1;

/**
 * A piece's path, cut into the moves that the metric counts.
 * @param {Counting} metric
 * @param {Move} move
 * @returns {Move[]}
 */
export function oneByOne(metric, { piece, path }) {
  const paths =
    path.match({ step: /./g, slide: /(.)\1*/g, drag: /.+/g, whole: /.+/g }[metric]) ?? [];
  return paths.map((it) => ({ piece, path: it }));
}

/**
 * Each place that `piece` can get to by itself, with the cheapest way there: that of the fewest moves,
 * and then of the fewest cells. A way that ends in a door `isOver`.
 * @param {Position} position
 * @param {string} piece
 */
export function* waysOf(position, piece) {
  const queue = [{ position, path: "", offset: ORIGIN, isOver: false }];
  const seen = new Set([key(ORIGIN)]);
  for (const from of queue) {
    yield from;
    if (from.isOver) continue;
    for (const way of Object.keys(DIRECTIONS)) {
      let now = from;
      do {
        const next = now.position.after([{ piece, path: way }]);
        if (!next) break;
        const [offset, isOver] = [plus(now.offset, DIRECTIONS[way]), Boolean(next.ending)];
        now = { position: next, path: now.path + way, offset, isOver };
        // Doors on two sides of a blocker lead to one place, but leave different positions behind.
        const place = key(offset) + (isOver ? way : "");
        if (!seen.has(place)) queue.push(now);
        seen.add(place);
      } while (position.metric === "slide" && !now.isOver);
    }
  }
}

/**
 * The cheapest way to bring `piece` to where `path` ends. So a drag that hesitates or takes a detour
 * costs nothing extra.
 * @param {Position} position
 * @param {Move} wandering
 * @returns {Move}
 */
export function cheapestMove(position, { piece, path }) {
  const goal = cellsAlong(ORIGIN, path)[path.length];
  for (const way of waysOf(position, piece))
    if (same(way.offset, goal) && (!way.isOver || way.path.at(-1) === path.at(-1)))
      return { piece, path: way.path };
  return { piece, path };
}

/**
 * A move in words, as in "block a right 2, down" or "tilt left".
 * @param {Position} position
 * @param {Move} move One that is annotated. It may come later than `position`.
 */
export function describeMove(position, { piece, path, ending, colour }) {
  const runs = (ending ? path.slice(0, -1) : path).match(/(.)\1*/g) ?? [];
  const legs = runs.map(
    (run) => DIRECTIONS[run[0]].word + (run.length > 1 ? ` ${run.length}` : ""),
  );
  const where = EXITS[path[path.length - 1]];
  if (ending)
    legs.push(ending === "exit" ? `out ${where}` : `into the door ${where} to shed a layer`);
  return `${piece ? position.name(piece, colour) : "tilt"} ${legs.join(", ")}`;
}

/**
 * All that can be seen of a piece, as in "red block a, at row 1, column 2; has a star".
 * @param {Position} position
 * @param {string} piece
 * @param {Cell} corner
 */
export const describePiece = (position, piece, corner) =>
  [`${position.name(piece)}, at ${describeCell(corner)}`, ...(position.notes?.(piece) ?? [])].join(
    "; ",
  );

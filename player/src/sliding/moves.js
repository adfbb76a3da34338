// What counts as one move in each metric.

/** @import { Counting, Move, Position } from "../types.js" */
import { DIRECTIONS, cellsAlong, key, plus, same } from "../cells.js";

const ORIGIN = { x: 0, y: 0 };

/** @type {Record<string, string>} */
const EXITS = { U: "at the top", D: "at the bottom", L: "on the left", R: "on the right" };

/** @type {(written: { piece?: string, path: string }) => Move} From JSON, where a tilt has no piece. */
export const asMove = ({ piece = "", path }) => ({ piece, path });

/** @type {(metric: Counting) => boolean} Whether one move can go on with another. */
export const canLengthen = (metric) => metric === "slide" || metric === "drag";

/**
 * Whether the move `next` would only go on with the `last`, and so cost nothing.
 * @param {Counting} metric
 * @param {Move | undefined} last
 * @param {Move} next
 */
export const lengthens = (metric, last, next) =>
  canLengthen(metric) &&
  last?.piece === next.piece &&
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
 * and then of the fewest cells.
 * @param {Position} position
 * @param {string} piece
 */
export function* waysOf(position, piece) {
  const queue = [{ position, path: "", offset: ORIGIN }];
  const seen = new Set([key(ORIGIN)]);
  for (const from of queue) {
    yield from;
    for (const way of Object.keys(DIRECTIONS)) {
      let now = from;
      do {
        const next = now.position.after([{ piece, path: way }]);
        if (!next) break;
        now = { position: next, path: now.path + way, offset: plus(now.offset, DIRECTIONS[way]) };
        if (!seen.has(key(now.offset))) queue.push(now);
        seen.add(key(now.offset));
      } while (position.metric === "slide");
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
    if (same(way.offset, goal)) return { piece, path: way.path };
  return { piece, path };
}

/**
 * A move in words, as in "block a right 2, down" or "tilt left".
 * @param {Position} position
 * @param {Move} move
 * @param {Set<Move>} [exits] The moves by which a piece leaves, if this one is not made from `position`.
 */
export function describeMove(position, move, exits = position.exitsIn?.([move])) {
  const [{ piece, path }, leaves] = [move, exits?.has(move)];
  const runs = (leaves ? path.slice(0, -1) : path).match(/(.)\1*/g) ?? [];
  const legs = runs.map(
    (run) => DIRECTIONS[run[0]].word + (run.length > 1 ? ` ${run.length}` : ""),
  );
  if (leaves) legs.push(`out ${EXITS[path[path.length - 1]]}`);
  return `${piece ? position.name(piece) : "tilt"} ${legs.join(", ")}`;
}

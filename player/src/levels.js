// Levels of any kind, as data.

/** @import { Level, Scale } from "./types.js" */
import { MECHANICS, listedIn } from "./board/mechanics/index.js";
import { html } from "./dom.js";
import { GRADES } from "./page/badges.js";
import { positionOf } from "./sliding/kinds.js";

const BOARD_KEYS = [
  "width",
  "height",
  "metric",
  "blockers",
  "pieces",
  ...MECHANICS.flatMap((it) => it.keys ?? []),
];
const OTHER_KEYS = { tiles: ["width", "height", "tiles", "target"], sudoku: ["givens"] };

/** The lists that a level with pieces cannot do without. */
const LISTS = {
  blocks: ["blockers", "gates", "goals"],
  doors: ["blockers", "doors"],
  ice: ["blockers", "walls", "holes", "goals"],
};

/**
 * The puzzle of `level`, without its id, par or solution. It names any mechanics of format 2, or a
 * reader would not take their keys for rules.
 * @template {Level} L
 * @param {L} level
 * @returns {L}
 */
export function puzzleOf(level) {
  const [own, mechanics] =
    "pieces" in level ? [BOARD_KEYS, listedIn(level)] : [OTHER_KEYS[level.kind], []];
  const kept = Object.entries(level).filter(([key]) => key === "kind" || own.includes(key));
  if (mechanics.length > 0) kept.unshift(["format", 2], ["mechanics", mechanics]);
  return /** @type {L} */ (Object.fromEntries(kept));
}

/**
 * Whether what the browser has kept still has the shape of a level.
 * @param {Level} level
 */
export function isWhole(level) {
  try {
    if (level.kind === "sudoku") return /^[.\d]{81}$/.test(level.givens);
    const cells = level.width * level.height;
    const isFilled =
      level.kind === "tiles"
        ? level.tiles.length === cells
        : LISTS[level.kind].every((name) => Array.isArray(Object(level)[name]));
    return cells > 0 && isFilled && positionOf(level).corners() instanceof Map;
  } catch {
    return false;
  }
}

/**
 * Whether its grade and stars follow a length. That of tiles which were solved by rows, and so have
 * no lower bound, is too far from their par.
 * @param {Level} level
 */
export const hasLength = ({ kind, par, length, at_least }) =>
  par === undefined && length !== undefined && (kind !== "tiles" || at_least !== undefined);

/**
 * `level` with the grade and stars that a pack's own `scale` gives its par or length, or its detours.
 * @param {Level} level
 * @param {Scale | undefined} scale
 * @returns {Level}
 */
export function graded(level, scale) {
  const moves = hasLength(level) ? level.length : level.par;
  if (!scale || moves === undefined) return level;
  const difficulty = level.detours ?? moves;
  const grade = GRADES[Object.values(scale.bands).filter((lowest) => difficulty >= lowest).length];
  // In thousandths, so that 1.1 times 10 is exactly 11.
  const most = (/** @type {number} */ factor) =>
    Math.ceil((moves * Math.round(1000 * factor)) / 1000);
  const { three, two, one } = scale.stars;
  return { ...level, scale, grade, stars: { three: most(three), two: most(two), one: most(one) } };
}

/**
 * Has the browser save a level, or a pack of several, as a file that every command reads.
 * @param {Level[]} levels
 */
export function download(...levels) {
  const plain = levels.map((level) => ({ ...level, scale: undefined }));
  const [content, name] =
    levels.length === 1
      ? [plain[0], `level-${levels[0].id ?? "draft"}`]
      : [{ format: Math.max(...levels.map((it) => it.format ?? 1)), levels: plain }, "levels"];
  const file = new Blob([`${JSON.stringify(content, null, 2)}\n`], { type: "application/json" });
  const link = html("a", { href: URL.createObjectURL(file), download: `${name}.json` });
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

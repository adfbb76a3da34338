// Asking the solver and the generator. They are the server's, or those of the runtime in an
// exported page.

/** @import { Grade, Level, Move } from "./types.js" */
import { graded, puzzleOf } from "./levels.js";
import { askRuntime, hasRuntime } from "./runtime.js";
import { post } from "./server.js";
import { asMove } from "./sliding/moves.js";

/**
 * @typedef {object} Step One deduction in a Sudoku. Cells are indices in reading order.
 * @property {string} technique
 * @property {string} text
 * @property {number[]} pattern
 * @property {{ cell: number, digit: number }} [placement]
 */

/**
 * @typedef {object} Answer
 * @property {"solved" | "unsolvable" | "limit" | "invalid" | "failed"} status
 *   Only a request that has `failed` is worth asking again.
 * @property {Level} [level] The puzzle under its own id, with all that was proven.
 * @property {string} [reason] Why it is not solved, or not proven.
 * @property {number} [undo] In a dead end, how many moves to take back.
 * @property {Step[]} [steps] A Sudoku's next steps, as far as one that places a digit.
 */

/** How long to wait: the server's own limits, and time for one request that is ahead in its queue. */
const SOLVING_SECONDS = 22;
const GENERATING_SECONDS = 32;

/**
 * @param {"prove" | "hint" | "new_level"} call One of the runtime's.
 * @param {{ level?: object, after?: object[], proof?: string, preset?: string }} keys
 * @param {AbortSignal} signal
 * @returns {Promise<any>} The answer, or else one whose status is `failed`.
 */
function ask(call, keys, signal) {
  if (hasRuntime) return askRuntime(call, keys, signal);
  if (call === "new_level") return post("/api/generate", keys, signal, GENERATING_SECONDS);
  if (call === "hint") return post("/api/hint", keys, signal, SOLVING_SECONDS);
  return post("/api/solve", keys.level ?? {}, signal, SOLVING_SECONDS);
}

/**
 * Solves the puzzle of `level`, ignoring any par or solution that it stores.
 * @param {Level} level
 * @param {AbortSignal} signal
 * @returns {Promise<Answer>}
 */
export async function solve(level, signal) {
  const answer = await ask("prove", { level: puzzleOf(level), proof: "solvable" }, signal);
  return answer.level ? { ...answer, level: graded(answer.level, level.scale) } : answer;
}

/**
 * The way on that adds the least to the count, from where some `moves` leave `level`.
 * @param {Level} level
 * @param {Move[]} moves
 * @param {AbortSignal} signal
 * @param {"solvable"} [proof] Where a proof is known to be out of reach, so that none is tried.
 * @returns {Promise<Answer & { moves?: Move[], isShortest?: boolean }>}
 */
export async function solveAfter(level, moves, signal, proof) {
  // In JSON a tilt names no piece.
  const after = moves.map(({ piece, path }) => ({ piece: piece || undefined, path }));
  const keys = { level: puzzleOf(level), after, proof };
  const { shortest, ...answer } = await ask("hint", keys, signal);
  return answer.moves
    ? { ...answer, moves: answer.moves.map(asMove), isShortest: shortest }
    : answer;
}

/**
 * @param {{ preset: string, grade?: Grade, size?: string }} request
 * @param {AbortSignal} signal
 * @returns {Promise<Answer>}
 */
export const generate = (request, signal) => ask("new_level", request, signal);

/** @type {WeakMap<Level, Answer>} */
const answers = new WeakMap();

/** @type {WeakMap<Level, { question: Promise<Answer>, signal: AbortSignal }>} */
const pending = new WeakMap();

/** @type {(level: Level) => boolean} Whether `complete` has yet to hear about it. */
export function isIncomplete(level) {
  const known = level.kind === "sudoku" ? level.answer : (level.stars ?? level.length);
  return !answers.has(level) && (known === undefined || !level.grade);
}

/**
 * Gives `level` the par, grade, stars and solution that it lacks, or says why it is `unsolvable`. Each
 * is asked about once.
 * @param {Level} level
 * @param {AbortSignal} signal
 * @returns {Promise<Answer | undefined>} Nothing, if it lacked none.
 */
export async function complete(level, signal) {
  if (!isIncomplete(level)) return answers.get(level);
  let asking = pending.get(level);
  if (!asking || asking.signal.aborted) asking = { question: solve(level, signal), signal };
  pending.set(level, asking);
  const answer = await asking.question;
  if (pending.get(level) === asking) pending.delete(level);
  if (answer.status !== "failed") answers.set(level, answer);
  if (answer.status === "unsolvable") level.unsolvable = answer.reason;
  const { id, grade, stars } = level;
  if (answer.level)
    Object.assign(level, answer.level, { id }, grade && { grade }, stars && { stars });
  if (level.par !== undefined) Object.assign(level, { length: undefined, at_least: undefined });
  return answer;
}

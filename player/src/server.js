// Asking the solver and the generator. An exported page has neither.

/** @import { Grade, Level } from "./types.js" */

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
 * @property {Level} [level] The puzzle under its own id, with all that was proven.
 * @property {string} [reason] Why it is not solved, or not proven.
 * @property {Step[]} [steps] A Sudoku's next steps, as far as one that places a digit.
 */

/**
 * @param {string} route
 * @param {object} request
 * @param {AbortSignal} signal Withdraws the request, since the server works on one at a time.
 * @returns {Promise<Answer>}
 */
async function ask(route, request, signal) {
  const ticket = `?ticket=${Math.floor(Math.random() * Number.MAX_SAFE_INTEGER)}`;
  const withdraw = () => fetch(`/api/withdraw${ticket}`, { method: "POST" }).catch(() => {});
  signal.addEventListener("abort", withdraw);
  try {
    const [headers, body] = [{ "Content-Type": "application/json" }, JSON.stringify(request)];
    const response = await fetch(route + ticket, { method: "POST", headers, body, signal });
    return response.ok
      ? await response.json()
      : { status: "failed", reason: await response.text() };
  } catch {
    return { status: "failed", reason: "the server does not answer. Is slidegen still running?" };
  } finally {
    signal.removeEventListener("abort", withdraw);
  }
}

const PUZZLE_KEYS = {
  blocks: ["width", "height", "metric", "blockers", "gates", "outside", "exit", "pieces", "goals"],
  tiles: ["width", "height", "tiles", "target"],
  sudoku: ["givens"],
};

/**
 * Solves the puzzle of `level`, ignoring any par or solution that it stores.
 * @param {Level} level
 * @param {AbortSignal} signal
 */
export function solve(level, signal) {
  const kept = Object.entries(level).filter(([key]) => PUZZLE_KEYS[level.kind].includes(key));
  return ask("/api/solve", { kind: level.kind, ...Object.fromEntries(kept) }, signal);
}

/**
 * @param {{ preset: string, grade?: Grade, size?: string }} request
 * @param {AbortSignal} signal
 */
export const generate = (request, signal) => ask("/api/generate", request, signal);

/** @type {WeakMap<Level, Answer>} */
const answers = new WeakMap();
/** @type {WeakMap<Level, { question: Promise<Answer>, signal: AbortSignal }>} */
const pending = new WeakMap();

/** @type {(level: Level) => boolean} Whether `complete` has found that it has no solution. */
export const isUnsolvable = (level) => answers.get(level)?.status === "unsolvable";

/** @type {(level: Level) => boolean} Whether `complete` has yet to hear about it. */
export function isIncomplete(level) {
  const known = level.kind === "sudoku" ? level.answer : (level.stars ?? level.length);
  return !answers.has(level) && (known === undefined || !level.grade);
}

/**
 * Gives `level` the par, grade, stars and solution that it lacks. Each is asked about once.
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
  const { id, grade } = level;
  if (answer.status === "solved") Object.assign(level, answer.level, { id }, grade && { grade });
  return answer;
}

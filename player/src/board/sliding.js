// Moves on ice: whatever is set going moves a cell at a time, until none of it can.

/** @import { BoardLevel, Cell, Move, Piece } from "../types.js" */
/** @import { Outcome } from "./position.js" */

import { DIRECTIONS, holds, isOn } from "../cells.js";
import { nameOf, shifted } from "./layout.js";
import { MECHANICS, firstReason } from "./mechanics/index.js";

/**
 * A piece during a move.
 * @typedef {{ piece: Piece, path: string, state: "going" | "resting" | "fallen" }} Slider
 */

const EDGE = "it is against the edge";

/**
 * @param {BoardLevel} level
 * @param {string} id That of the piece to send. It is empty for a tilt.
 * @param {string} way
 * @returns {Outcome}
 */
export function slide(level, id, way) {
  /** @type {(refusal: string, mishap?: Move) => Outcome} */
  const refuse = (refusal, mishap) => ({ level, slides: [], refusal, mishap });
  /** @type {Slider[]} */
  const sliders = level.pieces.map((piece) => {
    return { piece, path: "", state: !id || piece.id === id ? "going" : "resting" };
  });
  const going = () => sliders.filter((it) => it.state === "going");

  let lastStopper;
  while (going().length > 0) {
    // Stopping one piece may stop another that leans on it, so all are asked again.
    const stopperOf = (/** @type {Slider} */ it) => stopper(level, sliders, it.piece, way);
    for (let stopped; (stopped = going().find(stopperOf)); stopped.state = "resting")
      lastStopper = stopperOf(stopped);
    for (const slider of going()) {
      const piece = (slider.piece = shifted(slider.piece, DIRECTIONS[way]));
      const path = (slider.path += way);
      const [fall] = MECHANICS.flatMap(({ swallows }) => swallows?.(level, piece) ?? []);
      if (fall?.mishap)
        return refuse(`${nameOf(level, piece.id)} ${fall.mishap}.`, { piece: piece.id, path });
      if (fall) slider.state = "fallen";
    }
  }

  const slides = sliders.flatMap(({ piece, path }) => (path ? { piece: piece.id, path } : []));
  const [path, { word }] = [id ? (slides.at(0)?.path ?? "") : way, DIRECTIONS[way]];
  if (level.edge === "open" && lastStopper === EDGE) {
    const mishap = { piece: id, path: path + way };
    return refuse(`${nameOf(level, id)} cannot go ${word}: nothing would stop it.`, mishap);
  }
  if (slides.length === 0 && !id) return refuse(`tilting ${word} moves nothing.`);
  if (slides.length === 0) return refuse(`${nameOf(level, id)} cannot go ${word}: ${lastStopper}.`);
  const pieces = sliders.filter((it) => it.state !== "fallen").map((it) => it.piece);
  return { move: { piece: id, path }, level: { ...level, pieces }, slides };
}

/**
 * What keeps a sliding `piece` from its next step, in words. It is the edge only if nothing else does.
 * @param {BoardLevel} level
 * @param {Slider[]} sliders
 * @param {Piece} piece
 * @param {string} way
 */
function stopper(level, sliders, piece, way) {
  const why = firstReason(({ stops }) => stops?.(level, piece, way));
  if (why) return why;
  const ahead = shifted(piece, DIRECTIONS[way]).cells.filter((cell) => isOn(level, cell));
  const meets = (/** @type {Cell[]} */ others) => ahead.some((cell) => holds(others, cell));
  if (meets(level.edge === "open" ? [] : (level.outside ?? []))) return "the frame is in the way";
  if (meets(level.blockers)) return "a rock is in the way";
  if (sliders.some((it) => it.state === "resting" && meets(it.piece.cells)))
    return "another piece is in the way";
  return ahead.length < piece.cells.length ? EDGE : undefined;
}

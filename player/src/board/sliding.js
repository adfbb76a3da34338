// Moves on ice: whatever is set going moves a cell at a time, until none of it can.

/** @import { BoardLevel, Cell, Move, Piece } from "../types.js" */
/** @import { Outcome } from "./position.js" */

import { DIRECTIONS, holds, isOn } from "../cells.js";
import { nameOf, slid } from "./layout.js";
import { MECHANICS, firstReason } from "./mechanics/index.js";

/**
 * A piece during a move.
 * @typedef {{ piece: Piece, path: string, to?: Cell, state: "going" | "resting" | "fallen" }} Slider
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

  let [now, heading] = [level, way];
  let lastStopper;
  // A piece that has made more steps has left some cell twice by the same side.
  for (let left = 4 * level.width * level.height; going().length > 0; left--) {
    if (left < 0)
      return refuse(`${nameOf(level, id)} cannot go ${DIRECTIONS[way].word}: it would never stop.`);
    // Stopping one piece may stop another that leans on it, so all are asked again.
    const stopperOf = (/** @type {Slider} */ it) => stopper(level, sliders, it.piece, heading);
    for (let stopped; (stopped = going().find(stopperOf)); stopped.state = "resting")
      lastStopper = stopperOf(stopped);
    for (const slider of going()) {
      const piece = slid(level, slider.piece, heading);
      const entered = piece.cells.filter((cell) => !holds(slider.piece.cells, cell));
      const [arrival] = MECHANICS.flatMap(({ meets }) => meets?.(level, piece, entered) ?? []);
      const path = (slider.path += heading);
      if (arrival?.mishap)
        return refuse(`${nameOf(level, piece.id)} ${arrival.mishap}.`, { piece: piece.id, path });
      slider.to = arrival?.to;
      slider.piece = slider.to ? { ...piece, cells: [slider.to] } : piece;
      for (const { afterStep } of MECHANICS)
        now = afterStep?.(now, piece, entered.concat(slider.to ?? [])) ?? now;
      // Only a piece that slides alone meets an arrow.
      if (arrival?.way) heading = arrival.way;
      else if (arrival) slider.state = arrival.falls ? "fallen" : "resting";
    }
  }

  const slides = sliders.flatMap(({ piece, path, to }) =>
    path ? { piece: piece.id, path, ...(to && { to }) } : [],
  );
  const [path, { word }] = [id ? (slides.at(0)?.path ?? "") : way, DIRECTIONS[way]];
  if (level.edge === "open" && lastStopper === EDGE) {
    const mishap = { piece: id, path: path + heading };
    return refuse(`${nameOf(level, id)} cannot go ${word}: nothing would stop it.`, mishap);
  }
  if (slides.length === 0 && !id) return refuse(`tilting ${word} moves nothing.`);
  if (slides.length === 0) return refuse(`${nameOf(level, id)} cannot go ${word}: ${lastStopper}.`);
  const pieces = sliders.filter((it) => it.state !== "fallen").map((it) => it.piece);
  return { move: { piece: id, path }, level: { ...now, pieces }, slides };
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
  const ahead = slid(level, piece, way).cells.filter((cell) => isOn(level, cell));
  const meets = (/** @type {Cell[]} */ others) => ahead.some((cell) => holds(others, cell));
  if (meets(level.edge === "wall" ? (level.outside ?? []) : [])) return "the frame is in the way";
  if (meets(level.blockers)) return "a rock is in the way";
  if (sliders.some((it) => it.state === "resting" && meets(it.piece.cells)))
    return "another piece is in the way";
  return ahead.length < piece.cells.length ? EDGE : undefined;
}

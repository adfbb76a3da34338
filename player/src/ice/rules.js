// The rules of ice: whatever is set going moves a cell at a time, until none of it can.

/** @import { Cell, IceLevel, IcePiece, Move, Position } from "../types.js" */

import { PieceLayout, mayGo } from "../blocks/rules.js";
import { DIRECTIONS, holds, isOn, parts, plus, same } from "../cells.js";
import { Walls } from "./walls.js";

/**
 * What comes of sending a piece one way, or of a tilt.
 * @typedef {object} Outcome
 * @property {Move} [move] The whole move, if it is allowed.
 * @property {IceLevel} level As it then stands.
 * @property {Move[]} slides The path of each piece that moves.
 * @property {string} [refusal] Why it is not allowed.
 * @property {Move} [mishap] The path by which a piece would go over the edge, or into a wrong hole.
 */

/**
 * A piece during a move.
 * @typedef {{ piece: IcePiece, cells: Cell[], path: string, state: "going" | "resting" | "fallen" }} Slider
 */

/**
 * @extends {PieceLayout<IceLevel>}
 * @implements {Position}
 */
export class Ice extends PieceLayout {
  /**
   * The pieces that have fallen are gone from its level.
   * @param {Move[]} moves
   */
  after(moves) {
    /** @type {Ice} */
    let now = this;
    for (const { piece, path } of moves) {
      const { move, level } = now.send(piece, path[0]);
      if (move?.path !== path) return null;
      now = new Ice(level);
    }
    return now;
  }

  isSolved() {
    const [{ goals, pieces }, corners] = [this.level, this.corners()];
    const isHome = goals.every((goal) => same(goal, corners.get(goal.piece) ?? goal));
    return isHome && pieces.every((piece) => piece.colour === undefined);
  }

  /** Whether it is not won, and no move is allowed. */
  isStuck() {
    const senders = this.level.motion === "tilt" ? [""] : [...this.corners().keys()];
    const canMove = (/** @type {string} */ id) =>
      [..."UDLR"].some((way) => this.send(id, way).move);
    return !this.isSolved() && !senders.some(canMove);
  }

  /** The id of the piece that is drawn as the ruby: `R` if that has a goal, or else the first that has. */
  ruby() {
    const { pieces, goals } = this.level;
    const ids = pieces.map((it) => it.id).filter((id) => goals.some((goal) => goal.piece === id));
    return ids.includes("R") ? "R" : ids.at(0);
  }

  /** @param {IcePiece} piece */
  isMarble({ id, cells }) {
    return (
      cells.length === 1 &&
      id !== this.ruby() &&
      (this.level.motion === "tilt" || this.hasColours())
    );
  }

  hasColours() {
    return this.level.holes.length > 0 || this.level.pieces.some((it) => it.colour !== undefined);
  }

  /** @param {string} id */
  name(id) {
    const piece = this.level.pieces.find((it) => it.id === id);
    if (!piece) return `piece ${id}`;
    if (id === this.ruby()) return "the ruby";
    const noun = this.isMarble(piece) ? "marble" : parts(piece.cells).length > 1 ? "opal" : "block";
    return `${this.hasColours() ? `${piece.colour ?? "grey"} ` : ""}${noun} ${id}`;
  }

  /** @param {Move} move */
  slidesOf({ piece, path }) {
    return this.send(piece, path[0]).slides;
  }

  /**
   * @param {string} id Empty, for a tilt.
   * @param {string} way
   * @returns {Outcome}
   */
  send(id, way) {
    const { level } = this;
    /** @type {(refusal: string, mishap?: Move) => Outcome} */
    const refuse = (refusal, mishap) => ({ level, slides: [], refusal, mishap });
    const isTilt = level.motion === "tilt";
    /** @type {Slider[]} */
    const sliders = level.pieces.map((piece) => {
      const state = isTilt || piece.id === id ? "going" : "resting";
      return { piece, cells: piece.cells, path: "", state };
    });
    const going = () => sliders.filter((it) => it.state === "going");
    if (!(way in DIRECTIONS) || (isTilt ? id !== "" : going().length === 0))
      return refuse("there is no such move.");

    const [walls, { word }] = [new Walls(level), DIRECTIONS[way]];
    let lastStopper;
    while (going().length > 0) {
      // Stopping one piece may stop another that leans on it, so all are asked again.
      const stopperOf = (/** @type {Slider} */ it) => stopper(level, walls, sliders, it, way);
      for (let stopped; (stopped = going().find(stopperOf)); stopped.state = "resting")
        lastStopper = stopperOf(stopped);
      for (const slider of going()) {
        slider.cells = slider.cells.map((cell) => plus(cell, DIRECTIONS[way]));
        slider.path += way;
        const { piece, cells, path } = slider;
        const hole = cells.length === 1 && level.holes.find((it) => same(it, cells[0]));
        if (!hole) continue;
        const hasGoal = level.goals.some((goal) => goal.piece === piece.id);
        if (hasGoal || hole.colour !== piece.colour) {
          const why = hasGoal
            ? "but it must reach its goal"
            : `which is only for ${hole.colour} marbles`;
          return refuse(`${this.name(piece.id)} would fall into the hole, ${why}.`, {
            piece: piece.id,
            path,
          });
        }
        slider.state = "fallen";
      }
    }

    const slides = sliders.flatMap(({ piece, path }) => (path ? { piece: piece.id, path } : []));
    const path = isTilt ? way : (slides.at(0)?.path ?? "");
    if (level.edge === "open" && lastStopper === EDGE) {
      const mishap = { piece: id, path: path + way };
      return refuse(`${this.name(id)} cannot go ${word}: nothing would stop it.`, mishap);
    }
    if (slides.length === 0 && isTilt) return refuse(`tilting ${word} moves nothing.`);
    if (slides.length === 0) return refuse(`${this.name(id)} cannot go ${word}: ${lastStopper}.`);
    const left = sliders.filter((it) => it.state !== "fallen");
    const pieces = left.map(({ piece, cells }) => ({ ...piece, cells }));
    return { move: { piece: id, path }, level: { ...level, pieces }, slides };
  }
}

const EDGE = "it is against the edge";

/**
 * What keeps a `slider` from its next step, in words. It is the edge only if nothing else does.
 * @param {IceLevel} level
 * @param {Walls} walls
 * @param {Slider[]} sliders
 * @param {Slider} slider
 * @param {string} way
 */
function stopper(level, walls, sliders, { piece, cells }, way) {
  if (!mayGo(piece, way)) return "it slides only along its arrows";
  const step = DIRECTIONS[way];
  const ahead = cells.map((cell) => plus(cell, step)).filter((cell) => isOn(level, cell));
  const meets = (/** @type {Cell[]} */ others) => ahead.some((cell) => holds(others, cell));
  if (cells.some((cell) => walls.bar(cell, step)) || walls.divide(ahead))
    return "a wall is in the way";
  if (meets(level.edge === "open" ? [] : (level.outside ?? []))) return "the frame is in the way";
  if (meets(level.blockers)) return "a rock is in the way";
  if (sliders.some((it) => it.state === "resting" && meets(it.cells)))
    return "another piece is in the way";
  return ahead.length < cells.length ? EDGE : undefined;
}

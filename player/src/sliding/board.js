// A sliding puzzle on the screen: its drawing, kept in step with a position.

/** @import { Art, Cell, Move, Position, SlidingLevel } from "../types.js" */

import { glide } from "../board/glide.js";
import { nameTags } from "../board/name-tags.js";
import { isOnIce } from "../board/position.js";
import { courseOf, tracks } from "../board/tracks.js";
import { DIRECTIONS, cellsAlong, key, minus, plus, same, times } from "../cells.js";
import { capital, html, svg } from "../dom.js";
import { translation } from "../drawing.js";
import { speakOf, worded } from "../wording.js";
import { draw } from "./kinds.js";
import { describePiece } from "./moves.js";

const PIXELS = 640;
/** With more pieces than this, naming each for a screen reader would slow every move. */
const MAX_LABELLED_PIECES = 400;

/** The milliseconds for which a blocked move shows. */
const FLASH = 450;

/** The milliseconds that a piece takes to go through a door. */
const LEAVING = 260;

/** What is left to see of a piece that has gone all the way through a door. */
const SWALLOWED = { U: "100% 0 0 0", R: "0 100% 0 0", D: "0 0 100% 0", L: "0 0 0 100%" };

/** @type {(steps: number) => number} The milliseconds that a piece takes to go so many cells. */
const travelTime = (steps) => 70 + 70 * Math.min(steps, 8);

const prefersStillness = () => matchMedia("(prefers-reduced-motion: reduce)").matches;

export class Board {
  /** @type {Map<string, Cell>} Where each piece is shown. */
  #shown = new Map();
  /** @type {Position | undefined} The last that was shown. */
  #position;
  #marks = svg("g", { class: "marks" });
  #tracks = svg("g", { class: "tracks", "aria-hidden": "true" });
  /** @type {Map<string, SVGElement>} */
  #tags = new Map();
  /** The view of the first drawing of this size, so that no cell moves when an exit comes or goes. */
  #view = { size: "", box: "" };
  #help;
  /** @type {number | undefined} */
  #shaking;
  /** @type {number | undefined} The timer until a piece that is on its way reaches its door. */
  #arriving;
  /** @type {Art} */
  art;

  /**
   * @param {SlidingLevel} level
   * @param {string} help How to work it with the keyboard.
   */
  constructor(level, help) {
    this.#help = help;
    this.element = html("div", { class: "board", role: "application", tabindex: 0 });
    this.art = this.redraw(level);
  }

  /** @param {SlidingLevel} level */
  redraw(level) {
    const [art, size] = [draw(level, PIXELS), `${level.width} by ${level.height}`];
    this.art = art;
    speakOf(level);
    this.#tags = "pieces" in level ? nameTags(level) : new Map();
    this.element.setAttribute("aria-label", `The board, ${size}. ${worded(this.#help)}`);
    this.element.setAttribute("aria-busy", "true");
    this.#shown.clear();
    for (const [id, piece] of art.pieces) piece.dataset.piece = id;
    art.ready.then((failure) => this.art === art && this.#present(size, failure));
    return art;
  }

  /**
   * Puts the latest drawing on the screen.
   * @param {string} size
   * @param {string} [failure] Why it could not be drawn.
   */
  #present(size, failure) {
    const [{ picture, pieces }, { element }] = [this.art, this];
    element.removeAttribute("aria-busy");
    if (failure)
      return element.replaceChildren(html("p", {}, `The board cannot be drawn: ${failure}`));
    if (this.#view.size !== size) this.#view = { size, box: picture.getAttribute("viewBox") ?? "" };
    picture.setAttribute("viewBox", this.#view.box);
    const { width, height } = picture.viewBox.baseVal;
    element.style.setProperty("--shape", String(width / height));
    for (const door of picture.querySelectorAll(".door[aria-label]"))
      door.setAttribute("aria-label", worded(door.getAttribute("aria-label") ?? ""));
    picture.querySelector(".piece")?.before(this.#tracks);
    // A piece that bears its id needs no tag.
    const tags = [...this.#tags].filter(([id]) => !pieces.get(id)?.querySelector(".letter"));
    picture.append(this.#marks, ...tags.map(([, tag]) => tag));
    element.replaceChildren(picture);
  }

  /** What takes cells to the screen. The last picture stays there until the next is ready. */
  toScreen() {
    return this.element.querySelector("svg")?.getScreenCTM() ?? undefined;
  }

  /**
   * Where a pointer is, in cells from the top-left corner.
   * @param {PointerEvent} event
   * @returns {Cell}
   */
  pointAt(event) {
    const toCells = this.toScreen()?.inverse();
    const { x, y } = new DOMPoint(event.clientX, event.clientY).matrixTransform(toCells);
    return { x, y };
  }

  /** @param {PointerEvent} event */
  cellAt(event) {
    const { x, y } = this.pointAt(event);
    return { x: Math.floor(x), y: Math.floor(y) };
  }

  /**
   * Shows `piece` at a corner that need not be a cell's.
   * @param {string} piece
   * @param {Cell} corner
   */
  hold(piece, corner) {
    const group = this.art.pieces.get(piece);
    if (!group) return;
    for (const part of this.#groupsOf(piece)) {
      part.getAnimations().forEach((it) => it instanceof CSSTransition || it.cancel());
      part.style.transform = translation(corner);
      part.classList.remove("gone");
    }
    group.classList.toggle("home", group.dataset.home === key(corner));
    this.#shown.set(piece, corner);
  }

  /** @param {string} piece Its own group and its name tag's, which move as one. */
  #groupsOf(piece) {
    return [this.art.pieces.get(piece) ?? [], this.#tags.get(piece) ?? []].flat();
  }

  /**
   * Animates `piece`, in place of whatever it was doing.
   * @param {string} piece
   * @param {Keyframe[] | PropertyIndexedKeyframes} frames
   * @param {number | KeyframeAnimationOptions} timing
   */
  animate(piece, frames, timing) {
    for (const group of this.#groupsOf(piece)) {
      group.getAnimations().forEach((it) => it.cancel());
      group.animate(frames, timing);
    }
  }

  /**
   * Shows `position`. The piece of any `move` that led there goes along its path, and others go
   * straight. Gives the milliseconds that this takes.
   * @param {Position} position
   * @param {Move} [move]
   */
  show(position, move) {
    const corners = position.corners();
    const isHeld = move && this.art.pieces.get(move.piece)?.matches(".held");
    const { made, lead } = this.#headStart(isHeld ? move : undefined);
    for (const [piece, corner] of corners) {
      const shown = this.#shown.get(piece);
      if (!shown || !same(shown, corner)) this.hold(piece, corner);
      if (corners.size > MAX_LABELLED_PIECES) continue;
      const group = this.art.pieces.get(piece);
      group?.setAttribute("role", "img");
      group?.setAttribute("aria-label", capital(worded(describePiece(position, piece, corner))));
    }
    this.element.classList.toggle("solved", position.isSolved());
    const before = this.#position;
    this.#position = position;
    for (const piece of this.art.pieces.keys()) {
      if (corners.has(piece)) continue;
      this.#groupsOf(piece).forEach((it) => it.classList.add("gone"));
      this.#shown.delete(piece);
    }
    // A piece that is dragged has made its way already, unless it is flicked on.
    const left = (move?.path.length ?? 0) - made;
    const isStill = (isHeld && left < 2) || prefersStillness();
    // What a door changes shows only once the piece has reached it.
    const approach = move?.ending && left > 1 && !isStill ? travelTime(left - 1) : 0;
    clearTimeout(this.#arriving);
    if (approach) this.#arriving = setTimeout(() => this.art.update?.(position), approach);
    else this.art.update?.(position);

    if (!move || !before) return travelTime(1);
    if (isOnIce(before)) return prefersStillness() ? LEAVING : glide(this, before, move);
    if (!isStill) this.#travel(before, move, made, lead);
    const start = before.corners().get(move.piece);
    if (start && move.ending === "exit") return this.#leave(move, start, made);
    if (move.ending !== "layer") return travelTime(move.path.length);
    if (!isStill)
      this.#bump(this.#groupsOf(move.piece), move.path.slice(-1), 0.3, {
        duration: LEAVING,
        delay: approach,
      });
    return approach + LEAVING;
  }

  /**
   * How many steps of its move a piece has been dragged along, and how far it is from that cell.
   * @param {Move} [move] That of the piece that is held, if one is.
   */
  #headStart(move) {
    const start = move && this.#position?.corners().get(move.piece);
    const shown = move && this.#shown.get(move.piece);
    if (!start || !shown) return { made: 0, lead: undefined };
    const leads = cellsAlong(start, move.path).map((cell) => minus(shown, cell));
    const gaps = leads.map(({ x, y }) => Math.hypot(x, y));
    const made = gaps.indexOf(Math.min(...gaps));
    return { made, lead: leads[made] };
  }

  /**
   * Shows a piece going along its path, with any that are joined to it, as far as any door.
   * @param {Position} before
   * @param {Move} move
   * @param {number} made The steps that it has behind it.
   * @param {Cell} [lead] How far from there a pointer has let go of it.
   */
  #travel(before, { piece, path, ending }, made, lead) {
    if (path.length < 2) return;
    const [way, starts] = [ending ? path.slice(0, -1) : path, before.corners()];
    const easing = ending ? "linear" : lead ? "ease-out" : "ease-in-out";
    const timing = { duration: travelTime(way.length - made), easing };
    for (const id of before.groupOf?.(piece) ?? [piece]) {
      const start = starts.get(id);
      if (!start) continue;
      const stops = cellsAlong(start, way).slice(made);
      if (lead) stops[0] = plus(stops[0], lead);
      this.animate(id, { transform: stops.map(translation) }, timing);
    }
  }

  /**
   * Takes some `parts` so `far` one `way`, and back.
   * @param {Element[]} parts
   * @param {string} way
   * @param {number} far
   * @param {number | KeyframeAnimationOptions} timing
   */
  #bump(parts, way, far, timing) {
    const { x, y } = times(DIRECTIONS[way], far);
    for (const it of parts) it.animate({ translate: ["0 0", `${x}px ${y}px`, "0 0"] }, timing);
  }

  /** @param {string} piece Gives it, and all that move with it. */
  #withPartners(piece) {
    return this.#position?.groupOf?.(piece) ?? [piece];
  }

  /**
   * Shows a piece going along its path and through a door. Gives the milliseconds that this takes.
   * @param {Move} move
   * @param {Cell} start Where its corner was.
   * @param {number} made The steps that it has behind it.
   */
  #leave({ piece, path }, start, made) {
    const group = this.art.pieces.get(piece);
    if (!group || prefersStillness()) return LEAVING;
    const way = /** @type {keyof typeof SWALLOWED} */ (path[path.length - 1]);
    const corners = cellsAlong(start, path.slice(0, -1));
    const { width, height } = group.getBBox();
    const through = times(DIRECTIONS[way], DIRECTIONS[way].x ? width : height);
    // A piece that is dragged sets out from where it is, which is mostly at the door.
    const first = group.matches(".held") ? group.style.transform : translation(start);
    const stops = [first, ...corners.slice(made + 1).map(translation)];
    const approach = stops.length > 1 ? travelTime(stops.length - 1) : 0;
    const duration = approach + LEAVING;
    const frames = stops.map((transform, index) => ({
      transform,
      offset: index && (index / (stops.length - 1)) * (approach / duration),
      clipPath: "inset(0) fill-box",
      opacity: 1,
      visibility: "visible",
    }));
    const last = {
      transform: translation(plus(corners[corners.length - 1], through)),
      clipPath: `inset(${SWALLOWED[way]}) fill-box`,
      opacity: 0.5,
      visibility: "visible",
    };
    this.animate(piece, [...frames, last], duration);
    return duration;
  }

  /**
   * Gives one piece, or none, a class that lights it up.
   * @param {"chosen" | "hinted" | "held" | "blocked"} kind
   * @param {string} [piece]
   */
  light(kind, piece) {
    // Joined pieces must follow a pointer at one pace.
    const lit = piece === undefined ? [] : kind === "held" ? this.#withPartners(piece) : [piece];
    for (const it of this.art.picture.querySelectorAll(`.piece.${kind}`)) it.classList.remove(kind);
    for (const id of lit) this.art.pieces.get(id)?.classList.add(kind);
    this.#tags.forEach((tag, id) => tag.classList.toggle(`of-${kind}`, lit.includes(id)));
  }

  /**
   * Shows that a move is blocked: the piece, or else the whole board, bumps that `way` and flashes.
   * @param {string | undefined} piece
   * @param {string} way
   */
  shake(piece, way = "R") {
    const bumped =
      piece === undefined
        ? [this.element]
        : this.#withPartners(piece).flatMap((id) => this.#groupsOf(id));
    if (!prefersStillness()) this.#bump(bumped, way, piece === undefined ? 5 : 0.07, 160);
    this.light("blocked", piece);
    this.element.classList.add("refusing");
    clearTimeout(this.#shaking);
    this.#shaking = setTimeout(() => {
      this.light("blocked");
      this.element.classList.remove("refusing");
    }, FLASH);
  }

  /** @param {SVGElement[]} marks What to draw over the pieces, in place of what was. */
  mark(...marks) {
    this.#marks.replaceChildren(...marks);
  }

  /** @param {[Position, Move][]} moves The latest, each with the position before it. */
  async showTracks(moves) {
    await this.art.ready;
    this.#tracks.replaceChildren(...tracks(this.art, moves));
  }

  /**
   * Lights a piece up, and draws an arrow along the path of each piece that a move takes along.
   * @param {Position} position
   * @param {Move} [move]
   */
  suggest(position, move) {
    this.light("hinted", move?.piece);
    const slides = !move
      ? []
      : isOnIce(position)
        ? position.send(move.piece, move.path[0]).slides
        : [move];
    this.mark(...slides.flatMap((it) => this.#arrow(position, it, "advice")));
  }

  /**
   * Shows where a move that is not allowed would have taken a piece, if anywhere.
   * @param {Position} position
   * @param {Move} [move]
   */
  warn(position, move) {
    this.light("hinted");
    this.mark(...(move ? this.#arrow(position, move, "warning") : []));
  }

  /**
   * @param {Position} position
   * @param {Move} move
   * @param {"advice" | "warning"} purpose A warning ends in a cross.
   */
  #arrow(position, move, purpose) {
    const course = courseOf(position, move);
    if (course.length === 0) return [];
    // What would go over the edge is shown to stop just there, within the picture.
    const { width, height } = position.level;
    const within = (/** @type {Cell} */ { x, y }) => ({
      x: Math.max(0, Math.min(x, width)),
      y: Math.max(0, Math.min(y, height)),
    });
    const lines = course.map((stretch) => stretch.map(within).map(key));
    const angle = 90 * "RDLU".indexOf(move.path[move.path.length - 1]);
    const transform = `translate(${lines.flat().pop()}) rotate(${angle})`;
    const d = purpose === "advice" ? "M-.17-.19L.02 0-.17.19" : "M-.17-.17l.34.34m0-.34l-.34.34";
    const arrow = (/** @type {string} */ kind) => [
      ...lines.map((points) => svg("polyline", { class: kind, points: points.join(" ") })),
      svg("path", { class: kind, d, transform }),
    ];
    return [...arrow(`${purpose}-casing`), ...arrow(purpose)];
  }
}

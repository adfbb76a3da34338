// The pack's difficulty at a glance: a point for each level, over a band for each world. With
// players' data, a stem leads from each point to that figure times the level's surprise.

/** @import { BenchLevel as Level } from "./pack.js" */

import { count, html, svg } from "../dom.js";
import { GRADES } from "../page/badges.js";
import { figureOf } from "../page/card.js";
import { surpriseInWords } from "./level.js";
import { nameOf, worldsOf } from "./worlds.js";

const [TOP, BOTTOM, RIGHT] = [24, 9, 4];
/** Stems may raise the scale to so many times the highest point. Longer ones are cut off. */
const HEADROOM = 1.25;
/** About the width of a letter in a label. */
const LETTER = 7.5;
/** The same on the axis, where the widest label must fit whole. */
const AXIS_LETTER = 8.5;

export class Curve {
  /** @type {Level[]} */
  #levels = [];
  #selected = 0;
  /** @type {({ x: number, y: number } | undefined)[]} Each level's point, if it has one. */
  #points = [];
  #picture = svg("svg", { role: "img" });
  #ring = svg("circle", { class: "ring", r: 7 });
  #pointed = svg("circle", { class: "ring pointed", r: 7 });
  #heading = html("h2");
  #readout = html("p");
  element = html(
    "section",
    { class: "curve" },
    html("header", {}, this.#heading, this.#readout),
    this.#picture,
  );

  /** @param {(number: number) => void} reach */
  constructor(reach) {
    new ResizeObserver(() => this.#draw()).observe(this.#picture);
    this.#picture.addEventListener("click", (event) => {
      const number = this.#nearest(event);
      if (number) reach(number);
    });
    this.#picture.addEventListener("pointermove", (event) => this.#point(this.#nearest(event)));
    this.#picture.addEventListener("pointerleave", () => this.#point(0));
  }

  /** @param {Level[]} levels */
  show(levels) {
    this.#levels = levels;
    this.#draw();
  }

  /** @param {number} number */
  select(number) {
    this.#selected = number;
    this.#put(this.#ring, number);
    this.#point(0);
  }

  #draw() {
    const [levels, { clientWidth: width, clientHeight: height }] = [this.#levels, this.#picture];
    if (width === 0) return;
    // Sudoku has no par, so a pack of nothing else is drawn by grade.
    const byPar = levels.some((it) => (it.par ?? it.length) !== undefined);
    const byDetours = levels.every((it) => it.kind === "doors");
    const figure = (/** @type {Level} */ it) => (byDetours ? it.detours : (it.par ?? it.length));
    const values = levels.map((it) =>
      byPar ? figure(it) : it.grade && GRADES.indexOf(it.grade) + 0.5,
    );
    const played = levels.map(({ plays }, index) => {
      const value = values[index];
      // One is added, as in the fit, so that a level with no detour has a stem too.
      return plays && value !== undefined
        ? Math.max(0, (value + 1) * plays.surprise - 1)
        : undefined;
    });
    const most = Math.min(highest([...values, ...played]), HEADROOM * highest(values));
    const ticks = byPar
      ? parTicks(most, height < 100 ? 2 : 4)
      : GRADES.map((it, index) => ({ at: index + 0.5, it }));
    const top = byPar ? ticks[ticks.length - 1].at : GRADES.length;
    const left = 8 + AXIS_LETTER * Math.max(...ticks.map((tick) => tick.it.length));
    const step = (width - left - RIGHT) / Math.max(1, levels.length);
    const heightOf = (/** @type {number} */ value) =>
      height - BOTTOM - Math.min(1, value / top) * (height - TOP - BOTTOM);
    this.#points = values.map((value, index) =>
      value === undefined ? undefined : { x: left + (index + 0.5) * step, y: heightOf(value) },
    );

    const worlds = worldsOf(levels);
    const bands = worlds.map((world, index) => {
      const [x, wide] = [left + (world.first - 1) * step, world.levels.length * step];
      const [name, room] = [[...nameOf(world, worlds)], Math.floor((wide - 8) / LETTER)];
      const short = room < 5 ? String(index + 1) : `${name.slice(0, room - 1).join("")}…`;
      const label = name.length <= room ? name.join("") : short;
      return svg(
        "g",
        { class: index % 2 ? "band" : "band odd" },
        svg("rect", { x, width: wide, height, rx: 6 }),
        room >= 2 && svg("text", { x: x + 6, y: 16 }, label),
        svg("path", { d: this.#path(world.levels.keys(), world.first - 1, "L", "") }),
      );
    });
    const rules = ticks.flatMap(({ at, it }) => [
      svg("path", { class: "rule", d: `M${left} ${heightOf(at)}H${width - RIGHT}` }),
      svg("text", { class: "axis-label", x: left - 6, y: heightOf(at) + 4 }, it),
    ]);
    // One path holds all the points of a grade, so thousands of them cost little.
    const dots = [...GRADES, undefined].map((grade, index) => {
      const own = [...levels.keys()].filter((it) => levels[it].grade === grade);
      return svg("path", {
        class: "dots",
        d: this.#path(own, 0, "M", "h0"),
        "stroke-width": Math.max(3, Math.min(8, step * 1.2)),
        "--colour": grade ? `var(--grades-${index})` : "var(--muted)",
      });
    });
    const stems = ["spike", "walk-over", undefined].map((verdict) => {
      const lines = this.#points.map((point, index) => {
        const [end, isOwn] = [played[index], levels[index].plays?.verdict === verdict];
        return point && end !== undefined && isOwn ? `M${point.x} ${point.y}V${heightOf(end)}` : "";
      });
      const thickness = Math.max(verdict ? 2 : 1, Math.min(3, step / 2));
      return svg("path", {
        class: `stems ${verdict ?? ""}`,
        d: lines.join(""),
        "stroke-width": thickness,
      });
    });
    const hasPlays = played.some((it) => it !== undefined);
    const moves = levels.some((it) => it.length !== undefined) ? "Moves" : "Par";
    this.#heading.textContent = `${byPar ? (byDetours ? "Detours" : moves) : "Grade"} by level${hasPlays ? ", and as played" : ""}`;
    this.#picture.setAttribute("aria-label", this.#heading.textContent);
    this.#picture.replaceChildren(...bands, ...rules, ...stems, ...dots, this.#pointed, this.#ring);
    this.select(this.#selected);
  }

  /**
   * @param {Iterable<number>} indices
   * @param {number} offset Is added to each index.
   * @param {string} between The path command that leads to each point but the first.
   * @param {string} after The one that follows each point.
   */
  #path(indices, offset, between, after) {
    const points = [...indices].flatMap((index) => this.#points[index + offset] ?? []);
    const text = points.map(({ x, y }) => `${x.toFixed(1)} ${y.toFixed(1)}${after}`);
    return points.length > 0 ? `M${text.join(between)}` : "";
  }

  /** @param {MouseEvent} event */
  #nearest({ clientX, clientY }) {
    const { left, top } = this.#picture.getBoundingClientRect();
    let [number, least] = [0, Infinity];
    this.#points.forEach((point, index) => {
      const distance = point && Math.hypot(left + point.x - clientX, top + point.y - clientY);
      if (distance !== undefined && distance < least) [number, least] = [index + 1, distance];
    });
    return number;
  }

  /** @param {number} number The level under the pointer, or 0. */
  #point(number) {
    this.#put(this.#pointed, number);
    const told = number || this.#selected;
    const level = this.#levels[told - 1];
    const detours = level?.detours === undefined ? "" : ` · ${count(level.detours, "detour")}`;
    const played = level?.plays ? ` · ${surpriseInWords(level.plays)} the usual effort` : "";
    this.#readout.textContent = level
      ? `Level ${told} · ${figureOf(level)}${detours}${played}`
      : "";
  }

  /**
   * @param {SVGCircleElement} ring
   * @param {number} number
   */
  #put(ring, number) {
    const point = this.#points[number - 1];
    ring.toggleAttribute("hidden", !point);
    if (point) ring.setAttribute("transform", `translate(${point.x} ${point.y})`);
  }
}

/** @type {(values: (number | undefined)[]) => number} */
const highest = (values) => values.reduce((/** @type {number} */ a, b) => Math.max(a, b ?? 0), 4);

/**
 * Round numbers from 0 to the `most`, or just beyond it, in up to about so many `steps`.
 * @param {number} most
 * @param {number} steps
 */
function parTicks(most, steps) {
  const power = 10 ** Math.floor(Math.log10(most / steps));
  const step = power * ([1, 2, 5].find((it) => it * power >= most / steps) ?? 10);
  return Array.from({ length: Math.ceil(most / step) + 1 }, (_, index) => ({
    at: index * step,
    it: String(index * step),
  }));
}

// The art of levels. The renderer draws it, with the code that draws thumbnails, and
// `render/src/page.rs` says how. This only puts its parts together.
//
// A page holds the art of its own levels, or if it is served that of the first few hundred. For any
// other it asks the server, or its runtime.

/** @import { Art, Cell, Level } from "./types.js" */

import { svg, withRenderedArt } from "./dom.js";
import { askRuntimeForArt, hasRuntime, unzipped } from "./runtime.js";
import { post } from "./server.js";
import { targetOf } from "./tiles/rules.js";

/**
 * @typedef {[name: string, subject: string, least: number, most: number]} Span Values of a state.
 * @typedef {object} Tag
 * @property {string} [piece] That which the part moves with.
 * @property {string} [label]
 * @property {Span[]} [when] The part shows while all of these hold.
 * @property {[name: string, subject: string]} [counts] The state whose value is its text.
 */

/**
 * @typedef {{ view: number[], parts: [drawing: number, x: number, y: number, Tag][] }} Parts
 * @typedef {object} Answer
 * @property {Record<string, string>} definitions
 * @property {[layer: string, markup: string][]} drawings
 * @property {(Parts | null)[]} levels
 * @typedef {(Parts & Pick<Answer, "drawings">) | string} Drawn One level's art, or why it has none.
 */

/** The units of a cell in the drawings. */
const PITCH = 64;
/** The most levels in one request, and the most answers that are kept. */
const [BATCH, MAX_KEPT] = [16, 600];
const SECONDS = 20;
const NEVER = new AbortController().signal;

/** @type {Map<Level | string, Promise<Drawn>>} What the page came with. */
const held = new Map();
/** @type {Map<string, Promise<Drawn>>} What it has asked for, by the JSON of the level. */
const asked = new Map();
/** @type {{ level: object, resolve: (drawn: Drawn) => void }[]} */
const queue = [];
let isAsking = false;
/** @type {unknown} What the runtime needs, to draw in the page's skin. */
let skin;

/**
 * What the art of `level` depends on. Tiles are drawn solved, so all their shuffles share it.
 * @param {Level} level
 */
function subjectOf(level) {
  if (level.kind !== "tiles") return { ...level, solution: undefined };
  const [{ id, kind, width, height }, target] = [level, targetOf(level)];
  return { id, kind, width, height, tiles: target, target };
}

/** @type {(level: Level) => Level | string} */
const keyOf = (level) => (level.kind === "tiles" ? JSON.stringify(subjectOf(level)) : level);

/**
 * @param {Level[]} levels All that the page came with, in order.
 * @param {unknown} skinSource
 */
export function useHeldArt(levels, skinSource) {
  const art = JSON.parse(document.getElementById("art")?.textContent ?? "");
  const all = (typeof art === "string" ? unzipped(art).json() : Promise.resolve(art)).then(taken);
  levels.slice(0, art.levels?.length).forEach((level, index) =>
    held.set(
      keyOf(level),
      all.then((it) => it[index]),
    ),
  );
  skin = skinSource;
}

/**
 * Adds to the page what the drawings of an answer refer to, and gives each level's art.
 * @param {Answer} answer
 * @returns {Drawn[]}
 */
function taken({ definitions, drawings, levels }) {
  const missing = Object.keys(definitions).filter((id) => !document.getElementById(id));
  const markup = missing.map((id) => definitions[id]).join("");
  if (markup) document.querySelector(".definitions")?.append(withRenderedArt(svg("defs"), markup));
  return levels.map((it) => (it ? { ...it, drawings } : "it is not a valid level."));
}

/** @param {object} level */
function ask(level) {
  const json = JSON.stringify(level);
  if (asked.size > MAX_KEPT) asked.clear();
  /** @type {Promise<Drawn>} */
  const drawn = asked.get(json) ?? new Promise((resolve) => queue.push({ level, resolve }));
  asked.set(json, drawn);
  // A failure may pass, and so is not remembered.
  drawn.then((it) => typeof it === "string" && asked.delete(json));
  queueMicrotask(sendQueue);
  return drawn;
}

async function sendQueue() {
  if (isAsking) return;
  for (isAsking = true; queue.length > 0;) {
    const batch = queue.splice(0, BATCH);
    const levels = batch.map((it) => it.level);
    const answer = await (hasRuntime
      ? askRuntimeForArt({ levels, skin })
      : post("/api/art", { levels }, NEVER, SECONDS));
    const all = answer.levels ? taken(answer) : [];
    batch.forEach(({ resolve }, index) => resolve(all[index] ?? answer.reason));
  }
  isAsking = false;
}

/**
 * The picture of `level`. It and the groups of its pieces are there at once, and are filled in when
 * it is `ready`.
 * @param {Level} level
 * @param {Map<string, Cell>} corners Where the renderer draws each piece.
 * @param {(part: Element, tag: Tag) => void} [onState] Is given each part that only shows at times.
 * @returns {Art}
 */
export function assembled(level, corners = new Map(), onState) {
  const picture = svg("svg", { class: `tray of-${level.kind}` });
  const pieces = new Map(
    [...corners.keys()].map((id) => [id, picture.appendChild(svg("g", { class: "piece" }))]),
  );

  /** @param {Drawn} drawn */
  const fill = (drawn) => {
    if (typeof drawn === "string") return drawn;
    picture.setAttribute("viewBox", drawn.view.join(" "));
    for (const [index, x, y, tag] of drawn.parts) {
      const { piece = "", label, when } = tag;
      const [[layer, markup], group] = [drawn.drawings[index], pieces.get(piece)];
      const corner = corners.get(piece) ?? { x: 0, y: 0 };
      const transform = `translate(${x - corner.x} ${y - corner.y}) scale(${1 / PITCH})`;
      const part = svg("g", { class: layer, transform, role: label && "img", "aria-label": label });
      if (when) onState?.(part, tag);
      // All of a piece lies as high as its first part does.
      if (group && !group.hasChildNodes()) picture.append(group);
      (group ?? picture).append(withRenderedArt(part, markup));
    }
    return undefined;
  };
  return { picture, pieces, ready: (held.get(keyOf(level)) ?? ask(subjectOf(level))).then(fill) };
}

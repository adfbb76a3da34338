// The worlds of a long campaign, each of which has a page of its own in the picker.

/** @import { Level, Shelf } from "../types.js" */

import { html, icon } from "../dom.js";
import { progressOf } from "../progress.js";
import { isIncomplete } from "../solver.js";
import { NO_CHAPTER, isInChapters, starTally, tally } from "./chapters.js";
import { passes } from "./filter.js";

/** Up to so many levels are quickly scrolled through, and share one page. */
export const FEW_LEVELS = 30;

/** @typedef {{ name: string, address: string, indices: number[] }} World */

/**
 * None, unless the pack is long and in chapters.
 * @param {Shelf} shelf
 * @returns {World[]}
 */
export function worldsOf({ address, levels }) {
  if (levels.length <= FEW_LEVELS || !isInChapters(levels)) return [];
  /** @type {Map<string | undefined, World>} */
  const worlds = new Map();
  levels.forEach(({ chapter }, index) => {
    const [name, own] = [chapter ?? NO_CHAPTER, `${address}/world-${worlds.size + 1}`];
    if (!worlds.has(chapter)) worlds.set(chapter, { name, address: own, indices: [] });
    worlds.get(chapter)?.indices.push(index);
  });
  return worlds.size > 1 ? [...worlds.values()] : [];
}

/** @type {(level: Level) => boolean} */
const isWon = (level) => progressOf(level).stars !== undefined;

/**
 * A card for each world that has a level for the filter to show.
 * @param {World[]} worlds
 * @param {Level[]} levels Those of the whole pack.
 * @param {(level: Level) => Element} draw
 */
export const worldCards = (worlds, levels, draw) =>
  worlds.flatMap(({ name, address, indices }) => {
    const own = indices.map((index) => levels[index]);
    if (!own.some((it) => passes(it) || isIncomplete(it))) return [];
    const [won, first, last] = [own.filter(isWon).length, indices[0], indices[own.length - 1]];
    const span = first === last ? `Level ${first + 1}` : `Levels ${first + 1}–${last + 1}`;
    const text = html(
      "div",
      {},
      html("h2", {}, name),
      html("p", {}, last - first < own.length ? `${span} · ${starTally(own)}` : tally(own)),
      html("progress", {
        value: won,
        max: own.length,
        "aria-label": `${won} of ${own.length} won`,
      }),
    );
    const picture = draw(own.find((it) => !isWon(it)) ?? own[0]);
    return html(
      "li",
      {},
      html("a", { class: "world-card", href: address }, picture, text, icon("next")),
    );
  });

/**
 * The bar over one world's levels, with the ways to the list and to its neighbours.
 * @param {World[]} worlds
 * @param {World} open
 * @param {string} list The address of that.
 */
export function worldBar(worlds, open, list) {
  const place = worlds.indexOf(open);
  /** @type {(label: string, picture: "back" | "next", world?: World) => HTMLElement} */
  const link = (label, picture, world) =>
    html(
      "a",
      {
        class: "button bare",
        href: world?.address,
        "aria-disabled": !world && "true",
        "data-repeats": label,
      },
      icon(picture),
      html("span", {}, label),
    );
  return html(
    "div",
    { class: "world-bar" },
    html("a", { class: "button", href: list }, icon("list"), "Worlds"),
    html("h2", {}, open.name),
    link("Previous world", "back", worlds[place - 1]),
    link("Next world", "next", worlds[place + 1]),
  );
}

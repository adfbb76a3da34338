// A card for each level, world by world. Only the cards near the screen hold a picture.
//
// Watching thousands of cards would slow every frame. So they stand in blocks, and only the cards of
// a block that is near are watched, or have their contents laid out.

/** @import { Level } from "../types.js" */

import { html, icon } from "../dom.js";
import { thumbnail } from "../page/card.js";
import { inWords } from "../page/dates.js";
import { facts } from "./level.js";
import { nameOf, summary, worldsOf } from "./worlds.js";

/** The cards in a block. They fill its last row with any number of columns up to six. */
const BLOCK = 60;

/** @type {(target: EventTarget | null) => number} That of the card around `target`, or 0. */
export const numberAt = (target) =>
  Number(target instanceof Element && target.closest("[data-number]")?.getAttribute("data-number"));

export class Cards {
  /** @type {Level[]} */
  #levels = [];
  /** @type {{ key: string, element: HTMLElement }[]} In playing order. */
  #cards = [];
  /** @type {HTMLElement | undefined} */
  #selected;
  #painter = new IntersectionObserver((it) => this.#paint(it), { rootMargin: "500px" });
  #watcher = new IntersectionObserver((it) => this.#watch(it), { rootMargin: "1000px" });
  element = html("div", { class: "worlds" });

  /**
   * Keeps the cards of the levels that have not changed, with their pictures.
   * @param {Level[]} levels
   */
  show(levels) {
    const old = new Map(this.#cards.map(({ key, element }) => [key, element]));
    this.#levels = levels;
    this.#cards = levels.map((level, index) => {
      const key = JSON.stringify(level);
      const element = old.get(key) ?? card(level, index >= BLOCK);
      old.delete(key);
      element.dataset.number = String(index + 1);
      const [number, name] = element.querySelectorAll(".level-title > *");
      number.textContent = level.name ? String(index + 1) : "";
      name.textContent = level.name ?? `Level ${index + 1}`;
      return { key, element };
    });
    const worlds = worldsOf(levels);
    const sections = worlds.map((world) => {
      const own = this.#cards.slice(world.first - 1, world.first - 1 + world.levels.length);
      const blocks = Array.from({ length: Math.ceil(own.length / BLOCK) }, (_, index) =>
        html("ul", {}, ...own.slice(index * BLOCK, (index + 1) * BLOCK).map((it) => it.element)),
      );
      const title = html("h2", {}, nameOf(world, worlds));
      const heading = html("header", {}, title, html("p", {}, summary(world.levels)));
      return html("section", { class: "world" }, heading, ...blocks);
    });
    const isDated = levels.some((it) => it.date);
    this.element.classList.toggle("dated", isDated);
    this.element.replaceChildren(...sections);
    this.#painter.disconnect();
    this.#watcher.disconnect();
    this.element.querySelectorAll("ul").forEach((it) => this.#watcher.observe(it));
  }

  /**
   * The selected card is the only one that Tab stops at. The arrow keys reach the others.
   * @param {number} number
   */
  select(number) {
    this.#selected?.removeAttribute("aria-current");
    this.#selected?.setAttribute("tabindex", "-1");
    this.#selected = this.#cards[number - 1]?.element.querySelector("button") ?? undefined;
    this.#selected?.setAttribute("aria-current", "true");
    this.#selected?.setAttribute("tabindex", "0");
  }

  /** @param {ScrollLogicalPosition} block */
  reveal(block) {
    this.#selected?.focus({ preventScroll: true });
    this.#selected?.scrollIntoView({ block });
  }

  /**
   * The number of the card in the row above or below that of `number`.
   * @param {number} number
   * @param {number} direction -1 for above, and 1 for below.
   */
  inNextRow(number, direction) {
    const boxOf = (/** @type {number} */ it) => this.#cards[it - 1].element.getBoundingClientRect();
    const from = boxOf(number);
    let [best, row, least] = [number, from.top, Infinity];
    for (let other = number + direction; this.#cards[other - 1]; other += direction) {
      const { top, left } = boxOf(other);
      if (top === from.top) continue;
      if (best !== number && top !== row) break;
      const distance = Math.abs(left - from.left);
      if (distance < least) [best, row, least] = [other, top, distance];
    }
    return best;
  }

  /** @param {IntersectionObserverEntry[]} entries */
  #watch(entries) {
    for (const { target, isIntersecting } of entries) {
      for (const element of target.children) {
        element.classList.toggle("far", !isIntersecting);
        if (isIntersecting) {
          this.#painter.observe(element);
        } else {
          this.#painter.unobserve(element);
          element.querySelector(".art > svg")?.remove();
        }
      }
    }
  }

  /** @param {IntersectionObserverEntry[]} entries */
  #paint(entries) {
    for (const { target, isIntersecting } of entries) {
      const [frame, level] = [target.querySelector(".art"), this.#levels[numberAt(target) - 1]];
      if (!frame || !level || isIntersecting === frame.hasChildNodes()) continue;
      frame.replaceChildren(...(isIntersecting ? [thumbnail(level)] : []));
    }
  }
}

/**
 * @param {Level} level
 * @param {boolean} isFar
 */
function card(level, isFar) {
  const title = html("span", { class: "level-title" }, html("i"), html("b", { title: level.name }));
  const face = html(
    "button",
    { type: "button", class: "level-card", tabindex: -1 },
    html("span", { class: "art" }),
    title,
    level.date && html("time", { datetime: level.date }, inWords(level.date)),
    facts(level),
    html("span", { class: "grip", title: "Drag to reorder" }, icon("move")),
  );
  return html("li", { class: isFar && "far" }, face);
}

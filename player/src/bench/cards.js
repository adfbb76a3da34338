// A card for each level, world by world. Only the cards near the screen hold a picture.

/** @import { Level } from "../types.js" */

import { html, icon } from "../dom.js";
import { inWords } from "../page/dates.js";
import { facts, thumbnail } from "./level.js";
import { nameOf, summary, worldsOf } from "./worlds.js";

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
      const element = old.get(key) ?? card(level);
      old.delete(key);
      element.dataset.number = String(index + 1);
      const [number, name] = element.querySelectorAll(".level-title > *");
      number.textContent = level.name ? String(index + 1) : "";
      name.textContent = level.name ?? `Level ${index + 1}`;
      return { key, element };
    });
    const worlds = worldsOf(levels);
    const sections = worlds.map((world) => {
      const list = html("ul");
      const own = this.#cards.slice(world.first - 1, world.first - 1 + world.levels.length);
      own.forEach((it) => list.append(it.element));
      const title = html("h2", {}, nameOf(world, worlds));
      const heading = html("header", {}, title, html("p", {}, summary(world.levels)));
      return html("section", { class: "world" }, heading, list);
    });
    const isDated = levels.some((it) => it.date);
    this.element.classList.toggle("dated", isDated);
    this.element.replaceChildren(...sections);
    this.#painter.disconnect();
    this.#cards.forEach((it) => this.#painter.observe(it.element));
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
  #paint(entries) {
    for (const { target, isIntersecting } of entries) {
      const [frame, level] = [target.querySelector(".art"), this.#levels[numberAt(target) - 1]];
      if (!frame || !level || isIntersecting === frame.hasChildNodes()) continue;
      frame.replaceChildren(...(isIntersecting ? [thumbnail(level)] : []));
    }
  }
}

/** @param {Level} level */
function card(level) {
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
  return html("li", {}, face);
}

// A card for each level, world by world.
//
// Laying out thousands of cards takes seconds. So they stand in blocks, each of which has its full
// height even while it is empty. Only the blocks near the screen hold cards, and only the cards that
// are nearer still hold a picture. An edit leaves in place all that it has not changed.

/** @import { BenchLevel as Level, Snapshot } from "./pack.js" */
/** @import { World } from "./worlds.js" */

import { button, html, icon, setChildren } from "../dom.js";
import { thumbnail } from "../page/card.js";
import { inWords } from "../page/dates.js";
import { dayFaults } from "./days.js";
import { facts, surpriseTag } from "./level.js";
import { nameOf, summary, withEmptyWorlds } from "./worlds.js";

/** The cards in a block. They fill its last row with any number of columns up to six. */
const BLOCK = 60;

/** @type {(target: EventTarget | null) => number} That of the card around `target`, or 0. */
export const numberAt = (target) =>
  Number(target instanceof Element && target.closest("[data-number]")?.getAttribute("data-number"));

/** @typedef {{ list: Element, first: number, levels: Level[] }} Block `first` is a level's number. */

export class Cards {
  /** @type {Level[]} */
  #levels = [];
  /** @type {Map<Element, Block>} By their lists, in playing order. */
  #blocks = new Map();
  /** @type {WeakMap<Level, HTMLElement>} The cards that are in a block. */
  #cards = new WeakMap();
  /** @type {HTMLElement | undefined} */
  #selected;
  /** @type {Set<number>} The numbers of the selected levels, if there are several. */
  #picked = new Set();
  /** @type {Map<number, string>} */
  #dayFaults = new Map();
  /** @type {WeakMap<Element, World>} The empty worlds, by the room that each has for a card. */
  #rooms = new WeakMap();
  #painter = new IntersectionObserver((it) => this.#paint(it), { rootMargin: "500px" });
  #watcher = new IntersectionObserver((it) => this.#watch(it), { rootMargin: "1000px" });
  element = html("div", { class: "worlds" });

  /**
   * A level that is the very object that it was keeps its card, with its picture.
   * @param {Snapshot} snapshot
   * @param {object} actions
   * @param {(world: World) => HTMLElement[]} actions.of The buttons of a world.
   * @param {(world: World) => unknown} actions.fill Moves the selected levels to an empty one.
   */
  show(snapshot, actions) {
    const [{ levels }, worlds] = [snapshot, withEmptyWorlds(snapshot)];
    [this.#levels, this.#dayFaults] = [levels, dayFaults(snapshot)];
    this.#blocks.clear();
    const sections = worlds.map((world, index) => {
      const section = this.element.children[index] ?? html("section", { class: "world" });
      const old = section.querySelectorAll("ul");
      const lists = Array.from({ length: Math.ceil(world.levels.length / BLOCK) }, (_, place) => {
        const list = old[place] ?? html("ul");
        const own = world.levels.slice(place * BLOCK, (place + 1) * BLOCK);
        list.style.setProperty("--cards", String(own.length));
        this.#blocks.set(list, { list, first: world.first + place * BLOCK, levels: own });
        return list;
      });
      const title = html("h2", {}, nameOf(world, worlds));
      const buttons = html("div", { class: "world-actions" }, ...actions.of(world));
      const heading = html("header", {}, title, html("p", {}, summary(world.levels)), buttons);
      const isRoomy = lists.length === 0 && levels.length > 0;
      setChildren(section, [heading, ...(isRoomy ? [this.#room(world, actions.fill)] : lists)]);
      return section;
    });
    const isDated = levels.some((it) => it.date);
    this.element.classList.toggle("dated", isDated);
    setChildren(this.element, sections);

    this.#painter.disconnect();
    this.#watcher.disconnect();
    const inUse = [...this.#blocks.values()].filter(({ list }) => list.hasChildNodes());
    inUse.forEach((block) => this.#fill(block));
    this.#blocks.forEach(({ list }) => this.#watcher.observe(list));
  }

  /**
   * @param {World} world
   * @param {(world: World) => unknown} fill
   */
  #room(world, fill) {
    const label = "Drop levels here, or press to bring the selected ones";
    const room = button(label, undefined, () => fill(world), { class: "room" });
    this.#rooms.set(room, world);
    return room;
  }

  /** @param {Element} target */
  emptyWorldAt(target) {
    return this.#rooms.get(target);
  }

  /**
   * The current card is the only one that Tab stops at. The arrow keys reach the others.
   * @param {number} number
   * @param {number[]} picked All that are selected, if that is more than this one.
   */
  select(number, picked) {
    this.#picked = new Set(picked);
    for (const it of this.element.querySelectorAll("[data-number]")) this.#mark(it);
    this.#selected?.removeAttribute("aria-current");
    this.#selected?.setAttribute("tabindex", "-1");
    this.#selected = this.#cardAt(number)?.querySelector("button") ?? undefined;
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
    const boxOf = (/** @type {number} */ it) => this.#cardAt(it)?.getBoundingClientRect();
    const from = boxOf(number);
    if (!from) return number;
    let [best, row, least] = [number, from.top, Infinity];
    for (let other = number + direction, box; (box = boxOf(other)); other += direction) {
      const { top, left } = box;
      if (top === from.top) continue;
      if (best !== number && top !== row) break;
      const distance = Math.abs(left - from.left);
      if (distance < least) [best, row, least] = [other, top, distance];
    }
    return best;
  }

  /**
   * The card of a level, however far from the screen that is.
   * @param {number} number
   */
  #cardAt(number) {
    const block = [...this.#blocks.values()].findLast((it) => it.first <= number);
    if (block && !block.list.hasChildNodes()) this.#fill(block);
    return block?.list.children[number - block.first];
  }

  /** @param {Block} block */
  #fill({ list, first, levels }) {
    const cards = levels.map((level, index) => {
      const element = this.#cards.get(level) ?? card(level);
      this.#cards.set(level, element);
      this.#painter.observe(element);
      return this.#mark(numbered(element, level, first + index));
    });
    setChildren(list, cards);
  }

  /**
   * Shows on a card what depends on more than its own level.
   * @param {Element} element
   */
  #mark(element) {
    const [number, face, day] = [
      numberAt(element),
      element.firstElementChild,
      element.querySelector("time"),
    ];
    const fault = this.#dayFaults.get(number) ?? "";
    if (face) face.ariaPressed = this.#picked.size > 0 ? String(this.#picked.has(number)) : null;
    if (day?.lastElementChild && day.lastElementChild.textContent !== fault)
      day.lastElementChild.textContent = fault;
    return element;
  }

  /** @param {Block} block */
  #empty({ list, levels }) {
    // These must keep the keyboard's focus, and the finger that drags.
    if (list.querySelector("[aria-current], .lifted")) return;
    for (const element of list.children) this.#painter.unobserve(element);
    levels.forEach((level) => this.#cards.delete(level));
    list.replaceChildren();
  }

  /** @param {IntersectionObserverEntry[]} entries */
  #watch(entries) {
    for (const { target, isIntersecting } of entries) {
      const block = this.#blocks.get(target);
      if (!block || isIntersecting === target.hasChildNodes()) continue;
      if (isIntersecting) this.#fill(block);
      else this.#empty(block);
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

/** @param {Level} level */
function card(level) {
  const title = html("span", { class: "level-title" }, html("i"), html("b", { title: level.name }));
  const face = html(
    "button",
    { type: "button", class: "level-card", tabindex: -1 },
    html("span", { class: "art" }),
    title,
    level.date && html("time", { datetime: level.date }, inWords(level.date), html("em")),
    facts(level),
    level.plays?.verdict && surpriseTag(level.plays),
    html("span", { class: "grip", title: "Drag to reorder" }, icon("move")),
  );
  return html("li", {}, face);
}

/**
 * @param {HTMLElement} element The card of `level`.
 * @param {Level} level
 * @param {number} number
 */
function numbered(element, level, number) {
  if (numberAt(element) === number) return element;
  element.dataset.number = String(number);
  const [digits, name] = element.querySelectorAll(".level-title > *");
  digits.textContent = level.name ? String(number) : "";
  name.textContent = level.name ?? `Level ${number}`;
  return element;
}

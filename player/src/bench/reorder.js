// Moving a card: by dragging it, or with Shift and the arrow keys.

/** @import { Level } from "../types.js" */
/** @import { World } from "./worlds.js" */

import { count, html } from "../dom.js";
import { inWords } from "../page/dates.js";
import { numberAt } from "./cards.js";
import { worldsOf } from "./worlds.js";

/** @typedef {{ levels: number[], to: number, chapter: string | undefined }} Move */

/**
 * @typedef {object} Load What is dragged.
 * @property {Level[]} levels
 * @property {(target: Element, isAfter: boolean) => void} drop On a card, or in an empty world.
 */

/** How far the pointer goes before a press is a drag, and how near an edge it scrolls, in pixels. */
const [SLACK, EDGE] = [6, 70];

/** @type {(numbers: number[], gap: number) => number} The first's number, once they are in a gap. */
const numberIn = (numbers, gap) => gap - numbers.filter((it) => it < gap).length;

/**
 * The move that puts the levels with these `numbers` beside level `other`, whose world they join.
 * @param {Level[]} levels
 * @param {number[]} numbers
 * @param {number} other
 * @param {boolean} isAfter
 * @returns {Move | undefined} Nothing, if they are there already.
 */
export function beside(levels, numbers, other, isAfter) {
  const to = numberIn(numbers, other + Number(isAfter));
  const own = new Set(numbers.map((it) => levels[it - 1].chapter));
  // Among mixed chapters there is no other world to join.
  const chapter =
    worldsOf(levels).length > 1
      ? levels[other - 1].chapter
      : own.size > 1
        ? undefined
        : [...own][0];
  // The server cannot be told to take a chapter away, except by moving the level.
  const hasWorld = chapter === undefined || (own.size === 1 && own.has(chapter));
  const isThere = hasWorld && numbers.every((it, index) => it === to + index);
  return isThere ? undefined : { levels: numbers, to, chapter };
}

/** @type {(empty: World, numbers: number[]) => Move} */
export const into = ({ first, chapter }, numbers) => ({
  levels: numbers,
  to: numberIn(numbers, first),
  chapter,
});

/**
 * Where a key takes levels: past level `other`, or first just over a border between worlds.
 * @param {Level[]} levels
 * @param {number[]} numbers
 * @param {number} other
 */
export function past(levels, numbers, other) {
  const isAfter = other > numbers[0];
  const isNext = numbers.includes(isAfter ? other - 1 : other + 1);
  return (
    (isNext && beside(levels, numbers, other, !isAfter)) || beside(levels, numbers, other, isAfter)
  );
}

/**
 * Lets the cards in `list` be dragged. A finger takes a card by its grip, and elsewhere scrolls.
 * @param {HTMLElement} list
 * @param {(number: number) => Load | undefined} start Gives nothing if no card may be dragged now.
 */
export function allowDragging(list, start) {
  list.addEventListener("pointerdown", (press) => {
    const target = press.target instanceof Element ? press.target : undefined;
    const card = target?.closest("[data-number]");
    const isTaken = press.pointerType === "mouse" || target?.closest(".grip");
    const load = card && isTaken && press.isPrimary && press.button === 0 && start(numberAt(card));
    if (load) follow(list, card, press, load);
  });
}

/**
 * What is written under the levels while they are dragged.
 * @param {Level[]} levels
 */
function caption(levels) {
  const [{ date }, isDated] = [levels[0], levels.some((it) => it.date)];
  if (levels.length === 1) return date && `Its date stays ${inWords(date)}`;
  return count(levels.length, "level") + (isDated ? ", whose dates stay" : "");
}

/**
 * @param {HTMLElement} list
 * @param {Element} card
 * @param {PointerEvent} press
 * @param {Load} load
 */
function follow(list, card, press, { levels, drop }) {
  const [words, ended] = [caption(levels), new AbortController()];
  const ghost = html("div", { class: "dragged" });
  // The cards pass under the bar and the curve, so that is where the upper edge is.
  const ceiling =
    Math.min(press.clientY, document.querySelector(".curve")?.getBoundingClientRect().bottom ?? 0) -
    EDGE;
  let { clientX: x, clientY: y } = press;
  /** @type {{ card: Element, isAfter: boolean } | undefined} */
  let landing;

  const aim = () => {
    landing?.card.removeAttribute("data-drop");
    landing = landingAt(list, x, y);
    landing?.card.setAttribute("data-drop", landing.isAfter ? "after" : "before");
    ghost.style.translate = `${x}px ${y}px`;
  };
  const scroll = () => {
    if (ended.signal.aborted) return;
    const depth = Math.min(0, y - EDGE - ceiling) + Math.max(0, y - innerHeight + EDGE);
    if (depth !== 0) {
      scrollBy(0, depth / 2);
      aim();
    }
    requestAnimationFrame(scroll);
  };
  /** @param {PointerEvent} event */
  const move = (event) => {
    if (event.pointerId !== press.pointerId) return;
    ({ clientX: x, clientY: y } = event);
    if (!ghost.isConnected) {
      if (Math.hypot(x - press.clientX, y - press.clientY) < SLACK) return;
      ghost.append(card.querySelector(".art")?.cloneNode(true) ?? "");
      if (words) ghost.append(html("p", {}, words));
      document.body.append(ghost);
      card.classList.add("lifted");
      requestAnimationFrame(scroll);
    }
    aim();
  };
  const end = () => {
    ended.abort();
    ghost.remove();
    card.classList.remove("lifted");
    landing?.card.removeAttribute("data-drop");
  };
  /** @param {PointerEvent} event */
  const release = (event) => {
    if (event.pointerId !== press.pointerId) return;
    end();
    if (landing) drop(landing.card, landing.isAfter);
  };
  const { signal } = ended;
  addEventListener("pointermove", move, { signal });
  addEventListener("pointerup", release, { signal });
  addEventListener("pointercancel", end, { signal });
  addEventListener("keydown", (event) => event.key === "Escape" && end(), { signal });
}

/**
 * The card beside which one would land if it were dropped at this point of the screen.
 * @param {HTMLElement} list
 * @param {number} x
 * @param {number} y
 */
function landingAt(list, x, y) {
  const world = document.elementFromPoint(x, y)?.closest(".world");
  if (!world || !list.contains(world)) return undefined;
  const room = world.querySelector(".room");
  if (room) return { card: room, isAfter: false };
  const cards = world.querySelectorAll("[data-number]");
  // A world that has only just been scrolled to has none yet.
  if (cards.length === 0) return undefined;
  // The first card that the point is not beyond, in reading order.
  let [low, high] = [0, cards.length - 1];
  while (low < high) {
    const middle = (low + high) >> 1;
    const box = cards[middle].getBoundingClientRect();
    const isRowsLast = cards[middle + 1].getBoundingClientRect().top > box.top;
    if (y > box.bottom || (y >= box.top && x > box.right && !isRowsLast)) low = middle + 1;
    else high = middle;
  }
  const box = cards[low].getBoundingClientRect();
  const isOverHeading = low === 0 && y < box.top;
  return {
    card: cards[low],
    isAfter: !isOverHeading && (y > box.bottom || x > box.x + box.width / 2),
  };
}

// Moving a card: by dragging it, or with Shift and the arrow keys.

/** @import { Level } from "../types.js" */

import { html } from "../dom.js";
import { numberAt } from "./cards.js";
import { worldsOf } from "./worlds.js";

/** @typedef {{ to: number, chapter: string | undefined }} Destination */

/** How far the pointer goes before a press is a drag, and how near an edge it scrolls, in pixels. */
const [SLACK, EDGE] = [6, 70];

/**
 * Where level `number` goes if it is put beside level `other`, whose world it joins.
 * @param {Level[]} levels
 * @param {number} number
 * @param {number} other
 * @param {boolean} isAfter
 * @returns {Destination | undefined} Nothing, if it is there already.
 */
export function beside(levels, number, other, isAfter) {
  const gap = other + Number(isAfter);
  const to = gap > number ? gap - 1 : gap;
  // Among mixed chapters there is no other world to join.
  const { chapter } = levels[(worldsOf(levels).length > 1 ? other : number) - 1];
  // The server cannot be told to take a chapter away, except by moving the level.
  const isThere = to === number && [undefined, levels[number - 1].chapter].includes(chapter);
  return isThere ? undefined : { to, chapter };
}

/**
 * Where a key takes level `number`: past level `other`, or first just over a border between worlds.
 * @param {Level[]} levels
 * @param {number} number
 * @param {number} other
 */
export function past(levels, number, other) {
  const isAfter = other > number;
  const over = Math.abs(other - number) === 1 && beside(levels, number, other, !isAfter);
  return over || beside(levels, number, other, isAfter);
}

/**
 * Lets the cards in `list` be dragged. A finger takes a card by its grip, and elsewhere scrolls.
 * @param {HTMLElement} list
 * @param {() => ((number: number, other: number, isAfter: boolean) => void) | undefined} start
 *   Gives what to do on a drop, or nothing if no card may be dragged now.
 */
export function allowDragging(list, start) {
  list.addEventListener("pointerdown", (press) => {
    const target = press.target instanceof Element ? press.target : undefined;
    const card = target?.closest("[data-number]");
    const isTaken = press.pointerType === "mouse" || target?.closest(".grip");
    const drop = card && isTaken && press.isPrimary && press.button === 0 && start();
    if (drop) follow(list, card, press, drop);
  });
}

/**
 * @param {HTMLElement} list
 * @param {Element} card
 * @param {PointerEvent} press
 * @param {(number: number, other: number, isAfter: boolean) => void} drop
 */
function follow(list, card, press, drop) {
  const [number, ended] = [numberAt(card), new AbortController()];
  const ghost = html("div", { class: "dragged" });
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
    const depth = Math.min(0, y - EDGE) + Math.max(0, y - innerHeight + EDGE);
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
    if (landing) drop(number, numberAt(landing.card), landing.isAfter);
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

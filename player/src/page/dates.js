// The dates of daily puzzles, which are written as 2027-01-31 and belong to no time zone.

import { html } from "../dom.js";

const MINUTE = 60_000;

const FORMAT = new Intl.DateTimeFormat("en-GB", {
  weekday: "short",
  day: "numeric",
  month: "short",
  year: "numeric",
  timeZone: "UTC",
});

/** The date on the player's own calendar. */
export function today() {
  const now = new Date();
  return new Date(now.getTime() - now.getTimezoneOffset() * MINUTE).toISOString().slice(0, 10);
}

/**
 * As in "Sun 31 Jan 2027".
 * @param {string} date
 */
export const inWords = (date) => FORMAT.format(new Date(date)).replace(",", "");

/**
 * An element that shows `date`, as "Today" on that day. `redate` keeps it so.
 * @param {string} date
 */
export const dayTag = (date) => dated(html("time", { datetime: date }));

/** @param {Element} root Has each of its day tags go by the present day. */
export const redate = (root) => root.querySelectorAll("time").forEach(dated);

/** @param {HTMLTimeElement} tag */
function dated(tag) {
  const isToday = tag.dateTime === today();
  tag.textContent = isToday ? "Today" : inWords(tag.dateTime);
  tag.classList.toggle("today", isToday);
  return tag;
}

/**
 * Calls `act` whenever the player's calendar has come to another day.
 * @param {() => void} act
 * @param {AbortSignal} signal
 */
export function onNewDay(act, signal) {
  let [day, timer] = [today(), 0];
  const check = () => {
    clearTimeout(timer);
    // A timer stands still while the machine sleeps, so one that is set for midnight would be late.
    timer = setTimeout(check, MINUTE - (Date.now() % MINUTE));
    if (day === today()) return;
    day = today();
    act();
  };
  for (const type of ["visibilitychange", "pageshow", "focus", "pointerdown", "keydown"])
    addEventListener(type, check, { signal, capture: true });
  signal.addEventListener("abort", () => clearTimeout(timer));
  check();
}

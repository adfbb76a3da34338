// A level's card in the picker.

/** @import { Level } from "../types.js" */
import { assembled } from "../art.js";
import { count, html, icon } from "../dom.js";
import { progressOf } from "../progress.js";
import { draw } from "../sliding/kinds.js";
import { gradeTag, starRow } from "./badges.js";
import { dayTag } from "./dates.js";

const THUMBNAIL = 160;
/** What is so near the screen is made ready. */
export const NEAR = { rootMargin: "600px" };

/**
 * @param {Level} level
 * @returns {Element}
 */
export function thumbnail(level) {
  const { picture } = level.kind === "sudoku" ? assembled(level) : draw(level, THUMBNAIL);
  picture.setAttribute("aria-hidden", "true");
  return picture;
}

/**
 * Gives blanks for levels, each of which becomes its thumbnail once it comes near the screen.
 * @param {AbortSignal} signal
 */
export function lazyThumbnails(signal) {
  /** @type {Map<Element, Level>} */
  const blanks = new Map();
  const painter = new IntersectionObserver((entries) => {
    for (const { target } of entries.filter((it) => it.isIntersecting)) {
      const level = blanks.get(target);
      painter.unobserve(target);
      if (level) target.replaceWith(thumbnail(level));
    }
  }, NEAR);
  signal.addEventListener("abort", () => painter.disconnect());
  return (/** @type {Level} */ level) => {
    const blank = html("div", { class: "tray" });
    blanks.set(blank, level);
    painter.observe(blank);
    return blank;
  };
}

/**
 * As in "par 12".
 * @param {Level} level
 */
export function figureOf(level, none = "no par") {
  if (level.kind === "sudoku") return count(level.givens.replace(/[.0]/g, "").length, "given");
  if (level.par !== undefined) return `par ${level.par}`;
  return level.length === undefined ? none : count(level.length, "move");
}

/** @param {Level} level */
function factsOf(level) {
  const text = html("span", {}, level.unsolvable ? "unsolvable" : figureOf(level, ""));
  return html("div", { class: "facts" }, text, level.grade && gradeTag(level.grade));
}

/**
 * @param {Level} level
 * @param {{ title: string, href: string, picture: Element, namesChapter: boolean }} parts
 */
export function card(level, { title, href, picture, namesChapter }) {
  const { stars, isUnfinished } = progressOf(level);
  const name = html("span", { class: "name", title: level.name }, title);
  const heading = html("div", { class: "heading" }, name, starRow(stars ?? 0));
  const day = level.date && dayTag(level.date);
  const chapter = namesChapter && level.chapter && html("span", {}, level.chapter);
  if (day || chapter) heading.append(html("div", { class: "schedule" }, day, chapter));
  const states = html(
    "div",
    { class: "states" },
    stars !== undefined && html("span", { class: "won" }, icon("done"), "Won"),
    isUnfinished && html("span", { class: "unfinished" }, icon("pause"), "Unfinished"),
  );
  return html("a", { class: "card", href }, picture, heading, factsOf(level), states);
}

/**
 * Shows on the card of `level` what the solver has since found out.
 * @param {Element} link
 * @param {Level} level
 */
export function updateCard(link, level) {
  link.querySelector(".facts")?.replaceWith(factsOf(level));
  link.querySelector(".stars")?.replaceWith(starRow(progressOf(level).stars ?? 0));
}

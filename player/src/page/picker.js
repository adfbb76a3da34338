// The level picker.

/** @import { Grade, Level, Pack } from "../types.js" */

import { button, choice, count, html, icon } from "../dom.js";
import { complete, isIncomplete, isUnsolvable } from "../server.js";
import { draw } from "../sliding/kinds.js";
import { progressOf } from "../store.js";
import { drawSudoku } from "../sudoku/art.js";
import { GRADES, gradeTag, starRow } from "./badges.js";
import { chapterHeading, isInChapters, tally } from "./chapters.js";
import { inWords, today } from "./dates.js";
import { askForLevel } from "./new-level.js";
import { themeButton } from "./theme.js";

/** The cards that are added at a time, as the end of the list comes near. */
const BATCH = 48;
const THUMBNAIL = 160;

/** @type {Grade | "all"} The filter, which stays while levels are played. */
let wanted = "all";

/**
 * @typedef {object} PackEntry
 * @property {{ name: string, address: string, pack: Pack }[]} packs
 * @property {number} open The index of the pack to show.
 * @property {number} [left] The index of the level that the player comes back from.
 * @property {boolean} hasServer
 * @property {(level: Level) => void} addOwnLevel
 * @property {AbortSignal} signal
 */

/** @param {PackEntry} shelf */
export function picker({ packs, open, left, hasServer, addOwnLevel, signal }) {
  const { name, address, pack } = packs[open];
  const [cards, end] = [html("ul", { class: "cards" }), html("p", { class: "end" })];
  /** @type {number[]} The levels that pass the filter and have no card yet. */
  let waiting = [];
  /** @type {Level | undefined} That of the last card. */
  let last;
  const hasHeadings = isInChapters(pack.levels);
  let isGrading = hasServer && pack.levels.some(isIncomplete);

  const passes = (/** @type {number} */ index) =>
    wanted === "all" || pack.levels[index].grade === wanted;
  const explain = () => {
    const none = `There are no ${wanted === "all" ? "" : `${wanted} `}levels here.`;
    if (isGrading && wanted !== "all") end.textContent = "Still grading levels…";
    else end.textContent = cards.children.length > 0 ? "" : none;
  };
  /** @type {Map<Element, Level>} Where a thumbnail goes, once that comes near. */
  const blanks = new Map();
  const painter = new IntersectionObserver(
    (entries) => {
      for (const { target } of entries.filter((it) => it.isIntersecting)) {
        const level = blanks.get(target);
        painter.unobserve(target);
        if (level) target.replaceWith(thumbnail(level));
      }
    },
    { rootMargin: "600px" },
  );
  /** @param {Level} level */
  const later = (level) => {
    const blank = html("div", { class: "tray" });
    blanks.set(blank, level);
    painter.observe(blank);
    return blank;
  };

  /** @param {(level: Level) => Element} picture */
  const addBatch = (picture = thumbnail) => {
    for (const index of waiting.splice(0, BATCH)) {
      const level = pack.levels[index];
      if (hasHeadings && (!last || last.chapter !== level.chapter)) {
        cards.append(chapterHeading(level.chapter, pack.levels));
      }
      last = level;
      cards.append(card(level, index, address, picture(level), !hasHeadings));
    }
    explain();
    // The end may still be in sight, and then no change would be reported.
    watcher.disconnect();
    if (waiting.length > 0) watcher.observe(end);
  };
  const watcher = new IntersectionObserver(([it]) => it.isIntersecting && addBatch(), {
    rootMargin: "600px",
  });
  signal.addEventListener("abort", () => [watcher, painter].forEach((it) => it.disconnect()));
  const filter = (/** @type {Grade | "all"} */ grade) => {
    wanted = grade;
    waiting = [...pack.levels.keys()].filter(passes);
    cards.replaceChildren();
    last = undefined;
    addBatch();
  };
  filter(wanted);
  while (left !== undefined && waiting[0] <= left) addBatch(later);

  /** Solves the levels that lack a par or a grade, one at a time, and shows the results. */
  async function completeAll() {
    for (const [index, level] of pack.levels.entries()) {
      if (!isIncomplete(level)) continue;
      if ((await complete(level, signal))?.status === "failed" || signal.aborted) break;
      const facts = cards.querySelector(`[href="${address}/${index + 1}"] .facts`);
      facts?.replaceWith(factsOf(level));
      if (facts || !passes(index) || waiting.includes(index)) continue;
      waiting.push(index);
      watcher.observe(end);
    }
    isGrading = false;
    if (waiting.length === 0) explain();
  }
  if (isGrading) completeAll();

  /** @type {[Grade | "all", string][]} */
  const filters = [
    ["all", "All"],
    ...GRADES.map((it) => /** @type {[Grade, string]} */ ([it, it])),
  ];
  const day = today();
  const daily = pack.levels.findIndex((level) => level.date === day);
  const tabs = packs.map((it, index) =>
    html("a", { href: it.address, "aria-current": index === open && "page" }, it.name),
  );
  return html(
    "div",
    { class: "screen" },
    html(
      "header",
      { class: "bar" },
      html(
        "div",
        { class: "titles brand" },
        icon("ruby"),
        html("h1", {}, packs.length > 1 ? "slidegen" : name),
      ),
      themeButton(),
      hasServer &&
        button("New level", "add", () => askForLevel(addOwnLevel, signal), { class: "primary" }),
    ),
    html(
      "main",
      { class: "picker" },
      packs.length > 1 && html("nav", { "aria-label": "Packs" }, ...tabs),
      html(
        "div",
        { class: "filters" },
        choice("Show the grade", filters, wanted, filter),
        daily >= 0 &&
          html(
            "a",
            { class: "button primary daily", href: `${address}/${daily + 1}` },
            "Today’s puzzle",
          ),
        html("p", {}, tally(pack.levels)),
      ),
      cards,
      end,
    ),
  );
}

/** @param {Level} level */
function factsOf(level) {
  let figure = level.length === undefined ? "" : count(level.length, "move");
  if (level.par !== undefined) figure = `par ${level.par}`;
  if (level.kind === "sudoku") figure = count(level.givens.replace(/[.0]/g, "").length, "given");
  const text = html("span", {}, isUnsolvable(level) ? "unsolvable" : figure);
  return html("div", { class: "facts" }, text, level.grade && gradeTag(level.grade));
}

/**
 * @param {Level} level
 * @returns {Element}
 */
function thumbnail(level) {
  const picture = level.kind === "sudoku" ? drawSudoku(level) : draw(level, THUMBNAIL).picture;
  picture.setAttribute("aria-hidden", "true");
  return picture;
}

/**
 * @param {Level} level
 * @param {number} index
 * @param {string} address
 * @param {Element} picture
 * @param {boolean} namesChapter
 */
function card(level, index, address, picture, namesChapter) {
  const title = html(
    "span",
    { class: "name", title: level.name },
    level.name ?? `Level ${index + 1}`,
  );
  const heading = html("div", { class: "heading" }, title, starRow(progressOf(level).stars ?? 0));
  const isToday = level.date === today();
  const day =
    level.date && html("time", { datetime: level.date }, isToday ? "Today" : inWords(level.date));
  const chapter = namesChapter && level.chapter && html("span", {}, level.chapter);
  const schedule = (day || chapter) && html("div", { class: "schedule" }, day, chapter);
  if (schedule) heading.append(schedule);
  const link = { class: isToday ? "card today" : "card", href: `${address}/${index + 1}` };
  return html("li", {}, html("a", link, picture, heading, factsOf(level)));
}

// The level picker.

/** @import { Level, Shelf } from "../types.js" */
import { button, html, icon } from "../dom.js";
import { download } from "../levels.js";
import { complete, isIncomplete } from "../solver.js";
import { card, thumbnail, updateCard } from "./card.js";
import { chapterHeading, isInChapters, tally } from "./chapters.js";
import { today } from "./dates.js";
import { filterButtons, passes, wantedGrade } from "./filter.js";
import { askForLevel } from "./new-level.js";
import { OWN, optionsButton } from "./own-levels.js";
import { themeButton } from "./theme.js";

/** The cards that are added at a time, as the end of the list comes near. */
const BATCH = 48;
const NEAR = { rootMargin: "600px" };

/**
 * What the picker is given by the page around it.
 * @typedef {object} Page
 * @property {boolean} hasSolver
 * @property {boolean} hasBench
 * @property {(level: Level) => void} addOwnLevel
 * @property {() => void} refresh Shows the picker anew.
 * @property {AbortSignal} signal
 */

/**
 * @param {Shelf[]} shelves
 * @param {Shelf} open
 * @param {number | undefined} left The index of the level that the player comes back from.
 * @param {Page} page
 */
export function picker(shelves, open, left, page) {
  const { hasSolver, hasBench, addOwnLevel, signal } = page;
  const { name, address, levels } = open;
  const { cards, end, summary, refill } = cardList(open, left, page);

  const day = today();
  const daily = levels.findIndex((level) => level.date === day);
  const tabs = shelves.map((it) =>
    html("a", { href: it.address, "aria-current": it === open && "page" }, it.name),
  );
  const title = html("h1", {}, shelves.length > 1 ? "slidegen" : name);
  const header = html(
    "header",
    { class: "bar" },
    html("div", { class: "titles brand" }, icon("ruby"), title),
    themeButton(),
    hasBench && html("a", { class: "button", href: "/" }, "Bench"),
    hasSolver &&
      button("New level", "add", () => askForLevel(addOwnLevel, signal), { class: "primary" }),
  );
  const filters = html(
    "div",
    { class: "filters" },
    filterButtons(refill),
    daily >= 0 &&
      html("a", { class: "button primary", href: `${address}/${daily + 1}` }, "Today’s puzzle"),
    address === OWN && button("Download all", "download", () => download(...levels)),
    summary,
  );
  const nav = shelves.length > 1 && html("nav", { "aria-label": "Packs" }, ...tabs);
  return html(
    "div",
    { class: "screen" },
    header,
    html("main", { class: "picker" }, nav, filters, cards, end),
  );
}

/**
 * The cards of the levels that pass the filter, and the texts that count them.
 * @param {Shelf} shelf
 * @param {number | undefined} left
 * @param {Page} page
 */
function cardList({ address, levels }, left, page) {
  const [cards, end, summary] = [
    html("ul", { class: "cards" }),
    html("p", { class: "end" }),
    html("p"),
  ];
  const hasHeadings = isInChapters(levels);
  /** @type {number[]} The levels that pass the filter and have no card yet. */
  let waiting = [];
  /** @type {Level | undefined} That of the last card. */
  let last;
  let isGrading = page.hasSolver && levels.some(isIncomplete);

  const explain = () => {
    const grade = wantedGrade();
    const none = `There are no ${grade ? `${grade} ` : ""}levels here.`;
    if (isGrading && grade) end.textContent = "Still grading levels…";
    else end.textContent = cards.children.length > 0 ? "" : none;
  };
  const recount = () => (summary.textContent = tally(levels));

  /** @param {(level: Level) => Element} draw */
  const addBatch = (draw = thumbnail) => {
    for (const index of waiting.splice(0, BATCH)) {
      const level = levels[index];
      if (hasHeadings && (!last || last.chapter !== level.chapter))
        cards.append(chapterHeading(level.chapter, levels));
      last = level;
      const [title, href] = [level.name ?? `Level ${index + 1}`, `${address}/${index + 1}`];
      const link = card(level, { title, href, picture: draw(level), namesChapter: !hasHeadings });
      cards.append(html("li", {}, link, address === OWN && optionsButton(level, title, page)));
    }
    explain();
    // The end may still be in sight, and then no change would be reported.
    watcher.disconnect();
    if (waiting.length > 0) watcher.observe(end);
  };
  const watcher = new IntersectionObserver((entries) => {
    // A busy browser reports several changes at once.
    if (entries.at(-1)?.isIntersecting) addBatch();
  }, NEAR);
  page.signal.addEventListener("abort", () => watcher.disconnect());

  const refill = () => {
    waiting = [...levels.keys()].filter((index) => passes(levels[index]));
    cards.replaceChildren();
    last = undefined;
    addBatch();
    recount();
  };
  refill();
  const later = lazyThumbnails(page.signal);
  while (left !== undefined && waiting[0] <= left) addBatch(later);

  /** Solves the levels that lack a par or a grade, one at a time, and shows the results. */
  async function completeAll() {
    for (const [index, level] of levels.entries()) {
      if (!isIncomplete(level)) continue;
      if ((await complete(level, page.signal))?.status === "failed" || page.signal.aborted) break;
      const link = cards.querySelector(`[href="${address}/${index + 1}"]`);
      if (link) updateCard(link, level);
      if (link || !passes(level) || waiting.includes(index)) continue;
      waiting.push(index);
      watcher.observe(end);
    }
    isGrading = false;
    recount();
    if (waiting.length === 0) explain();
  }
  if (isGrading) completeAll();
  return { cards, end, summary, refill };
}

/**
 * Gives blanks for levels, each of which becomes its thumbnail once it comes near the screen.
 * @param {AbortSignal} signal
 */
function lazyThumbnails(signal) {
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

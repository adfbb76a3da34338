// The level picker.

/** @import { Level, Shelf } from "../types.js" */
/** @import { World } from "./worlds.js" */
import { button, html, icon } from "../dom.js";
import { download } from "../levels.js";
import { complete, isIncomplete } from "../solver.js";
import { NEAR, card, lazyThumbnails, thumbnail, updateCard } from "./card.js";
import { chapterHeading, isInChapters, tally } from "./chapters.js";
import { onNewDay, redate, today } from "./dates.js";
import { filterButtons, passes, wantedGrade } from "./filter.js";
import { limitsSwitch } from "./limits.js";
import { askForLevel } from "./new-level.js";
import { OWN, optionsButton } from "./own-levels.js";
import { themeButton } from "./theme.js";
import { FEW_LEVELS, worldBar, worldCards, worldsOf } from "./worlds.js";

/** The cards that are added at a time, as the end of the list comes near. */
const BATCH = 48;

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
 * @param {string} wanted The page's address, which may be that of a world.
 * @param {number | undefined} left The index of the level that the player comes back from.
 * @param {Page} page
 */
export function picker(shelves, open, wanted, left, page) {
  const { hasSolver, hasBench, addOwnLevel, signal } = page;
  const { name, address, levels } = open;
  const worlds = worldsOf(open);
  const world = worlds.find((it) => it.address === wanted);
  const { cards, end, summary, refill } =
    world || worlds.length === 0
      ? cardList(open, world, left, page)
      : worldList(open, worlds, page);

  const daily = html("a", { class: "button primary" }, "Today’s puzzle");
  const showDay = () => {
    const day = today();
    const index = levels.findIndex((level) => level.date === day);
    daily.hidden = index < 0;
    daily.href = `${address}/${index + 1}`;
    redate(cards);
  };
  showDay();
  onNewDay(showDay, signal);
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
    daily,
    !world && levels.length > FEW_LEVELS && numberField(open),
    levels.some((it) => it.limits) && limitsSwitch(),
    address === OWN && button("Download all", "download", () => download(...levels)),
    summary,
  );
  const nav = shelves.length > 1 && html("nav", { "aria-label": "Packs" }, ...tabs);
  return html(
    "div",
    { class: "screen" },
    header,
    html(
      "main",
      { class: "picker" },
      nav,
      world && worldBar(worlds, world, address),
      filters,
      cards,
      end,
    ),
  );
}

/**
 * Opens the level whose number is typed.
 * @param {Shelf} shelf
 */
function numberField({ address, levels }) {
  const field = html("input", {
    type: "number",
    min: 1,
    max: levels.length,
    required: true,
    placeholder: "Level",
    "aria-label": "Level number",
  });
  const form = html("form", { class: "number-field" }, field, html("button", {}, "Go"));
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    location.hash = `${address}/${field.valueAsNumber}`;
  });
  return form;
}

/**
 * As `cardList`, with a card for each world.
 * @param {Shelf} shelf
 * @param {World[]} worlds
 * @param {Page} page
 */
function worldList({ levels }, worlds, { signal }) {
  const cards = html("ul", { class: "world-list", "aria-label": "Worlds" });
  const [end, summary, draw] = [html("p", { class: "end" }), html("p"), lazyThumbnails(signal)];
  const refill = () => {
    cards.replaceChildren(...worldCards(worlds, levels, draw));
    end.textContent = cards.children.length > 0 ? "" : noLevels();
    summary.textContent = tally(levels);
  };
  refill();
  return { cards, end, summary, refill };
}

const noLevels = () => `There are no ${wantedGrade() ? `${wantedGrade()} ` : ""}levels here.`;

/**
 * The cards of the levels that pass the filter, and the texts that count them.
 * @param {Shelf} shelf
 * @param {World | undefined} world The only one to show.
 * @param {number | undefined} left
 * @param {Page} page
 */
function cardList({ address, levels }, world, left, page) {
  const [cards, end, summary] = [
    html("ul", { class: "cards" }),
    html("p", { class: "end" }),
    html("p"),
  ];
  const indices = world?.indices ?? [...levels.keys()];
  const own = indices.map((index) => levels[index]);
  const hasHeadings = !world && isInChapters(levels);
  /** @type {number[]} The levels that pass the filter and have no card yet. */
  let waiting = [];
  /** @type {Level | undefined} That of the last card. */
  let last;
  let isGrading = page.hasSolver && own.some(isIncomplete);

  const explain = () => {
    if (isGrading && wantedGrade()) end.textContent = "Still grading levels…";
    else end.textContent = cards.children.length > 0 ? "" : noLevels();
  };
  const recount = () => (summary.textContent = tally(own));

  /** @param {(level: Level) => Element} draw */
  const addBatch = (draw = thumbnail) => {
    for (const index of waiting.splice(0, BATCH)) {
      const level = levels[index];
      if (hasHeadings && (!last || last.chapter !== level.chapter))
        cards.append(chapterHeading(level.chapter, levels));
      last = level;
      const [title, href] = [level.name ?? `Level ${index + 1}`, `${address}/${index + 1}`];
      const namesChapter = !hasHeadings && !world;
      const link = card(level, { title, href, picture: draw(level), namesChapter });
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
    waiting = indices.filter((index) => passes(levels[index]));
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
    for (const index of indices) {
      const level = levels[index];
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

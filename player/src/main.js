// The page: it reads its data, and shows the screen that the address names.
//
// `#2` is the picker for the second pack, `#2/world-3` that for its third world, `#2/7` its seventh
// level, and `#2/7/arrange` arranges that. `#own` has the levels that were made in this browser.

/** @import { Context, Level, Pack, Shelf } from "./types.js" */
/** @import { Colours } from "./page/theme.js" */
import { useHeldArt } from "./art.js";
import { followAddress } from "./page/address.js";
import { guardDoubleClicks } from "./page/double-click.js";
import { nextIndex } from "./page/filter.js";
import { OWN, keepOwnLevel, ownLevels } from "./page/own-levels.js";
import { picker } from "./page/picker.js";
import { warnOfFullStorage } from "./page/storage-warning.js";
import { useThemes } from "./page/theme.js";
import { worldsOf } from "./page/worlds.js";
import { keyOf } from "./progress.js";
import { arrangeScreen } from "./sliding/arrange.js";
import { SlidingGame } from "./sliding/game.js";
import { storedRun } from "./sliding/stored-run.js";
import { SudokuGame } from "./sudoku/game.js";
import { useOwnPicture } from "./tiles/faces.js";

/** @type {Colours & { hasSolver: boolean, hasBench?: boolean, packs: Pack[], skin?: unknown }} */
const data = JSON.parse(document.getElementById("data")?.textContent ?? "");
const { hasSolver, hasBench = false, packs } = data;

/** Tells the screen that is shown when it is left. */
let leaving = new AbortController();
/** @type {{ address: string, index: number } | undefined} The level that is on the screen. */
let playing;
/** The address of the screen that is shown. */
let shown = "";
/** @type {string | undefined} The id of a level that was just made, and so starts afresh. */
let justMade;

/** @param {Level} level */
function addOwnLevel(level) {
  const address = `${OWN}/${keepOwnLevel(level) + 1}`;
  justMade = level.id;
  if (location.hash === address) show();
  else location.hash = address;
}

/** @returns {Shelf[]} */
function allShelves() {
  const shelves = packs.map(({ name = "Levels", levels }, index) => ({
    name,
    address: `#${index + 1}`,
    levels,
  }));
  const levels = hasSolver ? ownLevels() : [];
  return levels.length > 0 ? [...shelves, { name: "Your levels", address: OWN, levels }] : shelves;
}

function show() {
  leaving.abort();
  leaving = new AbortController();
  const shelves = allShelves();
  const [wanted, place, mode] = location.hash.split("/");
  const shelf = shelves.find((it) => it.address === wanted) ?? shelves[0];
  // A lone level needs no picking.
  const isLone = !wanted && packs.length === 1 && shelf.levels.length === 1;
  const index = isLone ? 0 : Number(place) - 1;
  const left = playing?.address === shelf.address ? playing.index : undefined;
  playing = shelf.levels[index] && { address: shelf.address, index };
  scrollTo(0, 0);
  if (playing) showLevel(shelf, index, mode === "arrange");
  else showPicker(shelves, shelf, left);
  shown = location.hash;
}

/**
 * @param {Shelf[]} shelves
 * @param {Shelf} open
 * @param {number | undefined} left The index of the level that the player comes back from.
 */
function showPicker(shelves, open, left) {
  const [root, { signal }] = [document.getElementById("page"), leaving];
  const focused = document.activeElement;
  const repeats = focused?.getAttribute("data-repeats");
  const page = { hasSolver, hasBench, addOwnLevel, refresh: show, signal };
  document.title = open.name;
  root?.replaceChildren(picker(shelves, open, location.hash, left, page));
  const tab = root?.querySelector("nav [aria-current]");
  tab?.scrollIntoView({ block: "nearest", inline: "center" });
  // The focus stays on a control that is still there, or goes to the card of what was just left.
  const kept = focused?.matches("nav a")
    ? tab
    : root?.querySelector(`.picker [data-repeats="${repeats}"][href]`);
  const from = left === undefined ? [shown] : [`${open.address}/${left + 1}`, homeOf(open, left)];
  const cards = [...(root?.querySelectorAll(".card, .world-card") ?? [])];
  const target = kept ?? cards.find((it) => from.includes(it.getAttribute("href") ?? ""));
  if (target instanceof HTMLElement) target.focus();
}

/** @type {(shelf: Shelf, index: number) => string} The address that has a level's card. */
const homeOf = (shelf, index) =>
  (worldsOf(shelf).find((it) => it.indices.includes(index)) ?? shelf).address;

/**
 * @param {Shelf} shelf
 * @param {number} index
 * @param {boolean} isArranging
 */
function showLevel(shelf, index, isArranging) {
  const { name, address, levels } = shelf;
  const [level, next, { signal }] = [levels[index], nextIndex(levels, index), leaving];
  const [title, here] = [level.name ?? `Level ${index + 1}`, `${address}/${index + 1}`];
  /** @type {Context} */
  const context = {
    hasSolver,
    title,
    packName: name,
    world: level.chapter,
    date: level.date,
    back: homeOf(shelf, index),
    next: next === undefined ? undefined : `${address}/${next + 1}`,
    arrange: `${here}/arrange`,
    earlier: levels.slice(0, index),
    startsAfresh: justMade === level.id,
    addOwnLevel,
    signal,
  };
  justMade = undefined;

  let screen;
  if (level.kind === "sudoku") {
    screen = new SudokuGame(level, context).screen;
  } else if (isArranging && hasSolver) {
    const frame = { hasSolver, title: "Arrange", packName: title, back: here, signal };
    const act = async (/** @type {Level} */ made) => void addOwnLevel(made);
    const options = { draft: `draft:${keyOf(level)}`, finishes: [{ label: "Play it", act }] };
    screen = arrangeScreen(storedRun(level).run.position.level, frame, options);
  } else {
    screen = new SlidingGame(level, context).screen;
  }
  document.title = `${title} · ${name}`;
  document.getElementById("page")?.replaceChildren(screen.element);
  screen.focus();
}

useThemes(data);
useHeldArt(
  packs.flatMap((pack) => pack.levels),
  data.skin,
);
useOwnPicture();
guardDoubleClicks();
warnOfFullStorage();
followAddress(show);
show();

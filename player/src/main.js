// The page: it reads its data, and shows the screen that the address names.
//
// `#2` is the picker for the second pack, `#2/7` its seventh level, and `#own` the levels that were
// generated or arranged in this browser.

/** @import { Context, Level, Pack } from "./types.js" */
/** @import { Themes } from "./page/theme.js" */

import { picker } from "./page/picker.js";
import { useThemes } from "./page/theme.js";
import { SlidingGame } from "./sliding/game.js";
import { positionOf } from "./sliding/kinds.js";
import { load, saveProgress, save } from "./store.js";
import { SudokuGame } from "./sudoku/game.js";

/** @type {{ hasServer: boolean, themes: Themes, packs: Pack[] }} */
const { hasServer, themes, packs } = JSON.parse(document.getElementById("data")?.textContent ?? "");

/**
 * Whether what the browser has kept still has the shape of a level.
 * @param {Level} level
 */
function isWhole(level) {
  try {
    if (level.kind === "sudoku") return /^[.\d]{81}$/.test(level.givens);
    const cells = level.width * level.height;
    const isFilled =
      level.kind === "tiles"
        ? level.tiles.length === cells
        : [level.blockers, level.gates, level.goals].every(Array.isArray);
    return cells > 0 && isFilled && positionOf(level).corners().size > 0;
  } catch {
    return false;
  }
}

/** @returns {Level[]} */
function ownLevels() {
  const stored = hasServer && load("own");
  return Array.isArray(stored) ? stored.filter(isWhole) : [];
}

/** @param {Level} level */
function addOwnLevel(level) {
  const levels = ownLevels();
  if (!levels.some((it) => it.id === level.id)) save("own", [...levels, level]);
  const address = `#own/${ownLevels().findIndex((it) => it.id === level.id) + 1}`;
  // A level that is made or arranged starts afresh, even if it has been met before.
  saveProgress(level, { game: undefined });
  if (location.hash === address) show();
  else location.hash = address;
}

/** Tells the screen that is shown when it is left. */
let leaving = new AbortController();
/** @type {{ address: string, index: number } | undefined} The level that is on the screen. */
let playing;

function show() {
  leaving.abort();
  leaving = new AbortController();
  const { signal } = leaving;
  const entries = packs.map((pack, index) => ({
    name: pack.name ?? "Levels",
    address: `#${index + 1}`,
    pack,
  }));
  const levels = ownLevels();
  if (levels.length > 0) entries.push({ name: "Your levels", address: "#own", pack: { levels } });

  const [wanted, place] = location.hash.split("/");
  const open = Math.max(
    0,
    entries.findIndex((it) => it.address === wanted),
  );
  const { name, address, pack } = entries[open];
  // A lone level needs no picking.
  const number = !wanted && packs.length === 1 && pack.levels.length === 1 ? 1 : Number(place);
  const level = pack.levels[number - 1];
  const root = document.getElementById("page");
  const left = playing?.address === address ? playing.index : undefined;
  const wasOnTab = document.activeElement?.matches("nav a");
  playing = level && { address, index: number - 1 };
  scrollTo(0, 0);
  if (!level) {
    document.title = name;
    root?.replaceChildren(picker({ packs: entries, open, left, hasServer, addOwnLevel, signal }));
    const tab = root?.querySelector("nav [aria-current]");
    tab?.scrollIntoView({ block: "nearest", inline: "center" });
    const card = left === undefined ? null : root?.querySelector(`[href="${address}/${left + 1}"]`);
    const target = wasOnTab ? tab : card;
    if (target instanceof HTMLElement) target.focus();
    return;
  }

  const title = level.name ?? `Level ${number}`;
  const next = number < pack.levels.length ? `${address}/${number + 1}` : undefined;
  /** @type {Context} */
  const context = { hasServer, title, packName: name, back: address, next, addOwnLevel, signal };
  const { screen: boardScreen } =
    level.kind === "sudoku" ? new SudokuGame(level, context) : new SlidingGame(level, context);
  document.title = `${title} · ${name}`;
  root?.replaceChildren(boardScreen.element);
  boardScreen.focus();
}

useThemes(themes);
addEventListener("hashchange", show);
show();

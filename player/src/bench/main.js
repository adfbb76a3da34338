// The bench: it fetches the pack, and shows the screen that the address names.
//
// `#7` selects level 7, and `#arrange/7/ID` arranges a new level from the one with that id.

/** @import { Level } from "../types.js" */
/** @import { Colours } from "../page/theme.js" */

import { followAddress } from "../page/address.js";
import { guardDoubleClicks } from "../page/double-click.js";
import { useThemes } from "../page/theme.js";
import { arrangeScreen } from "../sliding/arrange.js";
import { Overview } from "./overview.js";
import { OpenPack } from "./pack.js";

/** @type {Colours} */
const colours = JSON.parse(document.getElementById("data")?.textContent ?? "");
const root = document.getElementById("page");
const pack = new OpenPack();
const overview = new Overview(pack);
/** Tells the screen that is shown when it is left. */
let leaving = new AbortController();

/**
 * The number that the level with this `id` now has, or 0. Ids may repeat in a pack made by hand.
 * @param {string} id As it is written in an address.
 * @param {number} likely
 */
function numberOf(id, likely) {
  const ids = (pack.snapshot?.levels ?? []).map((it) => encodeURIComponent(it.id));
  return ids[likely - 1] === id ? likely : ids.indexOf(id) + 1;
}

/**
 * @param {number} number
 * @param {string} id
 * @param {AbortSignal} signal
 */
function arranging(number, id, signal) {
  const start = pack.snapshot?.levels[number - 1];
  if (!pack.snapshot || !start || start.kind === "sudoku") return undefined;
  /** @param {Level} puzzle */
  const act = async (puzzle) => {
    const { snapshot } = pack;
    if (!snapshot) return undefined;
    // The level that it started from may have gone meanwhile, and the draft must still find a place.
    const level = numberOf(id, number) || Math.min(number, snapshot.levels.length);
    const fault = await overview.make(snapshot, { action: "insert", level, puzzle });
    if (!fault && !signal.aborted) location.replace(`#${overview.number}`);
    return fault;
  };
  const title = start.name ?? `Level ${number}`;
  const context = {
    hasSolver: true,
    title,
    packName: pack.snapshot.name,
    back: `#${number}`,
    signal,
  };
  const draft = `bench:${start.hash ?? start.id}`;
  return arrangeScreen(start, context, { draft, finish: { label: "Insert", act } });
}

function show() {
  leaving.abort();
  leaving = new AbortController();
  const [name, place, id] = location.hash.slice(1).split("/");
  const screen = name === "arrange" && arranging(numberOf(id, Number(place)), id, leaving.signal);
  if (screen) {
    overview.leave();
    root?.replaceChildren(screen.element);
    scrollTo(0, 0);
    screen.focus();
  } else {
    root?.replaceChildren(overview.element);
    if (/^\d+$/.test(name)) overview.reach(Number(name), "center");
  }
}

useThemes(colours);
guardDoubleClicks();
root?.replaceChildren(overview.element);
pack.addEventListener("change", show, { once: true });
followAddress(show);
addEventListener("keydown", (event) => overview.undoOnKey(event));
// The designer may come back from a terminal, an editor or another tab.
addEventListener("focus", () => overview.refresh());
addEventListener("pageshow", (event) => event.persisted && overview.refresh());
overview.refresh();

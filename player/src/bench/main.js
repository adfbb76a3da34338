// The bench: it fetches the pack, and shows the screen that the address names.
//
// `#7` selects level 7. The addresses of the screens for one board are in `screens.js`.

/** @import { Colours } from "../page/theme.js" */
/** @import { Visit } from "./screens.js" */

import { followAddress } from "../page/address.js";
import { guardDoubleClicks } from "../page/double-click.js";
import { useThemes } from "../page/theme.js";
import { Overview } from "./overview.js";
import { OpenPack } from "./pack.js";
import { SCREENS } from "./screens.js";

/** @type {Colours} */
const colours = JSON.parse(document.getElementById("data")?.textContent ?? "");
const root = document.getElementById("page");
const pack = new OpenPack();
const overview = new Overview(pack);
/** Tells the screen that is shown when it is left. */
let leaving = new AbortController();

/** @param {string} text As it is written in an address, which anyone may have typed. */
const decoded = (text) => new URLSearchParams(`id=${text}`).get("id") ?? "";

async function show() {
  leaving.abort();
  const { signal } = (leaving = new AbortController());
  const [name, place, id] = location.hash.slice(1).split("/");
  const [open, { snapshot }] = [SCREENS.get(name), pack];
  const number = Number(open ? place : name) || overview.number;
  /** @type {Visit["deliver"]} */
  const deliver = async (shown, change) => {
    const fault = await overview.make(shown, change);
    if (!fault && !signal.aborted) location.replace(`#${overview.number}`);
    return fault;
  };
  const screen =
    open && snapshot && (await open({ pack, snapshot, number, id: decoded(id), deliver, signal }));
  if (signal.aborted) return;
  if (screen) {
    overview.leave();
    root?.replaceChildren(screen.element);
    scrollTo(0, 0);
    screen.focus();
  } else {
    root?.replaceChildren(overview.element);
    overview.enter(name ? number : undefined);
  }
}

useThemes(colours);
guardDoubleClicks();
root?.replaceChildren(overview.element);
pack.addEventListener("change", show, { once: true });
followAddress(show);
addEventListener("keydown", (event) => overview.retraceOnKey(event));
// The designer may come back from a terminal, an editor or another tab.
addEventListener("focus", () => overview.refresh());
addEventListener("pageshow", (event) => event.persisted && overview.refresh());
overview.refresh();

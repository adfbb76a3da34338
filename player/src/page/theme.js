// Light and dark. The colours are those of the thumbnails' themes, and come with the page's data.

/** @import { SkinWords } from "../wording.js" */

import { button } from "../dom.js";
import { load, save } from "../store.js";
import { useSkinWords } from "../wording.js";

/** @typedef {Record<"dark" | "light", Record<string, string>>} Themes */
/** @typedef {{ themes: Themes, skinColours: Record<string, string>, skinWords: SkinWords }} Colours */

/** @type {Themes} */
let themes = { dark: {}, light: {} };

const systemIsLight = () => matchMedia("(prefers-color-scheme: light)");

/** The player's choice, or else the system's. */
function current() {
  const chosen = load("theme");
  if (chosen === "dark" || chosen === "light") return chosen;
  return systemIsLight().matches ? "light" : "dark";
}

function apply() {
  const root = document.documentElement;
  root.dataset.theme = current();
  for (const [name, colour] of Object.entries(themes[current()]))
    root.style.setProperty(`--${name}`, colour);
}

/** @param {Colours} given */
export function useThemes(given) {
  themes = given.themes;
  useSkinWords(given.skinWords);
  // Boards have the skin's colours. The rest of the page keeps its theme's.
  const lines = Object.entries(given.skinColours).map(([name, colour]) => `--${name}: ${colour};`);
  const sheet = new CSSStyleSheet();
  sheet.replaceSync(`.tray, .sudoku { ${lines.join("")} }`);
  document.adoptedStyleSheets = [sheet];
  systemIsLight().addEventListener("change", apply);
  apply();
}

export function themeButton() {
  const toggle = () => {
    save("theme", current() === "dark" ? "light" : "dark");
    apply();
  };
  return button("Switch between light and dark", "theme", toggle, {
    class: "bare",
    "data-repeats": "theme",
  });
}

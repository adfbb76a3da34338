// "Your levels": those that were generated or arranged in this browser.

/** @import { Level } from "../types.js" */
import { button, html } from "../dom.js";
import { download, isWhole } from "../levels.js";
import { load, save } from "../store.js";
import { showDialog } from "./dialog.js";

/** Their address. */
export const OWN = "#own";

/** @returns {Level[]} */
export function ownLevels() {
  const stored = load("own");
  return Array.isArray(stored) ? stored.filter(isWhole) : [];
}

/**
 * Adds `level`, unless it is there already, and gives its index.
 * @param {Level} level
 */
export function keepOwnLevel(level) {
  const levels = ownLevels();
  const index = levels.findIndex((it) => it.id === level.id);
  if (index < 0) save("own", [...levels, level]);
  return index < 0 ? levels.length : index;
}

/**
 * The button that renames, downloads or deletes one of them.
 * @param {Level} level
 * @param {string} title
 * @param {{ refresh: () => void, signal: AbortSignal }} page
 */
export function optionsButton(level, title, { refresh, signal }) {
  /** @param {Level[]} successors What takes the level's place. */
  const replace = (...successors) => {
    save(
      "own",
      ownLevels().flatMap((it) => (it.id === level.id ? successors : [it])),
    );
    refresh();
  };

  const confirmDeleting = () => {
    const keep = button("Keep it", undefined, () => dialog.close(), { autofocus: true });
    const remove = button("Delete it", "erase", () => replace(), { class: "primary" });
    const text = html("p", {}, `“${title}” is kept nowhere else, unless you have downloaded it.`);
    const actions = html("div", { class: "actions" }, keep, remove);
    const dialog = showDialog("Delete this level?", signal, text, actions);
  };

  const open = () => {
    const name = html("input", { value: level.name, placeholder: title, maxlength: 80 });
    const named = () => ({ ...level, name: name.value.trim() || undefined });
    const form = html(
      "form",
      {},
      html("label", {}, "Name", name),
      html("button", { class: "primary" }, "Rename"),
    );
    form.addEventListener("submit", (event) => {
      event.preventDefault();
      replace(named());
    });
    const remove = button("Delete", "erase", () => {
      dialog.remove();
      confirmDeleting();
    });
    const offer = button("Download", "download", () => download(named()));
    const close = button("Close", undefined, () => dialog.close(), { class: "link" });
    const dialog = showDialog(
      title,
      signal,
      form,
      html("div", { class: "actions" }, offer, remove),
      close,
    );
  };

  return button(`Rename, download or delete ${title}`, "pencil", open, { class: "bare options" });
}

// The dialogs that ask for the details of a change. Each is for the pack as it was when it opened.

/** @import { Grade } from "../types.js" */
/** @import { Change, OpenPack, Place, Snapshot } from "./pack.js" */

import { button, capital, html } from "../dom.js";
import { GRADES } from "../page/badges.js";
import { showDialog } from "../page/dialog.js";
import { gapInWords } from "./days.js";
import { difficultyKeyOf } from "./level.js";
import { levelsInWords } from "./news.js";
import { beside } from "./reorder.js";

/**
 * @typedef {object} Asking
 * @property {Place} place That of the current level.
 * @property {number[]} numbers Those of all that are selected.
 * @property {OpenPack} pack
 * @property {(change: Change) => unknown} make
 * @property {AbortSignal} signal
 */

/**
 * Asks for one value.
 * @param {{ title: string, label: string, help: string, verb: string }} words
 * @param {HTMLInputElement | HTMLSelectElement} field
 * @param {AbortSignal} signal
 * @param {(value: string) => unknown} act
 */
function ask({ title, label, help, verb }, field, signal, act) {
  const cancel = button("Cancel", undefined, () => dialog.close());
  const form = html(
    "form",
    { class: "bench-form" },
    html("label", {}, html("span", {}, label), field),
    html("p", {}, help),
    html("div", { class: "actions" }, cancel, html("button", { class: "primary" }, verb)),
  );
  const dialog = showDialog(title, signal, form);
  if (field instanceof HTMLInputElement) field.select();
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    dialog.close();
    act(field.value);
  });
}

/** @param {Asking} asking */
export function askForName({ place: { level, number }, make, signal }) {
  const help = "Leave it empty for no name.";
  const words = { title: `Rename level ${number}`, label: "Name", help, verb: "Save" };
  ask(words, html("input", { value: level.name, autocomplete: "off" }), signal, (name) => {
    if (name.trim() !== (level.name ?? "")) make({ action: "rename", levels: [number], name });
  });
}

/** @param {Asking} asking */
export function askForPlace({ place: { snapshot }, numbers, make, signal }) {
  const others = snapshot.levels.map((_, index) => index + 1).filter((it) => !numbers.includes(it));
  const [max, [value]] = [others.length + 1, numbers];
  const help = `From 1 to ${max}. A level joins the world in which it lands, and keeps its date.`;
  const words = {
    title: `Move ${levelsInWords(numbers)}`,
    label: "New number",
    help,
    verb: "Move",
  };
  ask(
    words,
    html("input", { type: "number", min: 1, max, value, required: true }),
    signal,
    (text) => {
      const [to, isAfter] = [Number(text), Number(text) > value];
      const other = others[isAfter ? to - 2 : to - 1];
      const isThere = to === value && numbers.every((it, index) => it === value + index);
      const move = other && !isThere && beside(snapshot.levels, numbers, other, isAfter);
      if (move) make({ action: "move", ...move });
    },
  );
}

/** @param {Asking} asking */
export function askForDifficulty({ place: { level, number }, make, signal }) {
  const help = "The new level follows this world’s recipe, and keeps the place and date.";
  const words = { title: `Replace level ${number}`, help, verb: "Replace" };
  const key = difficultyKeyOf(level);
  if (key === "grade") {
    const options = GRADES.map((it) => html("option", { selected: it === level.grade }, it));
    ask({ ...words, label: "Grade" }, html("select", {}, ...options), signal, (grade) =>
      make({ action: "replace", levels: [number], grade: /** @type {Grade} */ (grade) }),
    );
  } else {
    const limits = { min: key === "par" ? 1 : 0, max: 9999, required: true };
    const field = html("input", { type: "number", value: level[key] ?? level.length, ...limits });
    ask({ ...words, label: capital(key) }, field, signal, (value) =>
      make({ action: "replace", levels: [number], [key]: Number(value) }),
    );
  }
}

/** @param {Asking} asking */
export function askForDate({ place: { snapshot, level, number }, make, signal }) {
  const free = snapshot.days.empty.slice(0, 3).map(gapInWords).join("; ");
  const help = `A level that has that day gets this one’s. Leave it empty for no date.`;
  const words = {
    title: `Date level ${number}`,
    label: "Date",
    help: free ? `${help} No level is on ${free}.` : help,
    verb: "Save",
  };
  const field = html("input", { type: "date", value: level.date, max: "9999-12-31" });
  ask(words, field, signal, (date) => {
    if (date !== (level.date ?? ""))
      make({ action: "date", levels: [number], date: date || undefined });
  });
}

/**
 * @typedef {object} AskingOfWorld
 * @property {string} chapter
 * @property {Snapshot} snapshot
 * @property {(change: Change) => unknown} make
 * @property {AbortSignal} signal
 */

/** @param {AskingOfWorld} asking */
export function askForWorldName({ chapter, make, signal }) {
  const help = "It keeps its levels, its recipe and your game’s keys.";
  const words = { title: `Rename ${chapter}`, label: "Name", help, verb: "Save" };
  const field = html("input", { value: chapter, autocomplete: "off", required: true });
  ask(words, field, signal, (name) => {
    if (name.trim() !== chapter) make({ action: "rename_world", chapter, name: name.trim() });
  });
}

/** @param {AskingOfWorld} asking */
export function askForWorldPlace({ chapter, snapshot: { worlds }, make, signal }) {
  const help = "Its levels go with it, and keep their dates.";
  const words = { title: `Move ${chapter}`, label: "New place", help, verb: "Move" };
  const places = ["First", ...worlds.filter((it) => it !== chapter).map((it) => `After ${it}`)];
  const own = worlds.indexOf(chapter);
  const options = places.map((it, index) =>
    html("option", { value: index, selected: index === own }, it),
  );
  ask(words, html("select", {}, ...options), signal, (index) => {
    if (Number(index) !== own) make({ action: "move_world", chapter, to: Number(index) + 1 });
  });
}

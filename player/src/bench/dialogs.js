// The dialogs that ask for the details of a change. Each is for the pack as it was when it opened.

/** @import { Grade, Level } from "../types.js" */
/** @import { Change, OpenPack, Place } from "./pack.js" */

import { button, capital, html } from "../dom.js";
import { GRADES } from "../page/badges.js";
import { thumbnail } from "../page/card.js";
import { showDialog } from "../page/dialog.js";
import { difficultyKeyOf, facts } from "./level.js";
import { sentence } from "./notice.js";
import { beside } from "./reorder.js";

/**
 * @typedef {object} Asking
 * @property {Place} place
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
    if (name.trim() !== (level.name ?? "")) make({ action: "rename", level: number, name });
  });
}

/** @param {Asking} asking */
export function askForPlace({ place: { snapshot, number }, make, signal }) {
  const max = snapshot.levels.length;
  const help = `From 1 to ${max}. It joins the world in which it lands.`;
  const words = { title: `Move level ${number}`, label: "New number", help, verb: "Move" };
  const field = html("input", { type: "number", min: 1, max, value: number, required: true });
  ask(words, field, signal, (value) => {
    const destination = beside(snapshot.levels, number, Number(value), Number(value) > number);
    if (destination) make({ action: "move", level: number, ...destination });
  });
}

/** @param {Asking} asking */
export function askForDifficulty({ place: { level, number }, make, signal }) {
  const help = "The new level follows this world’s recipe, and keeps the place and date.";
  const words = { title: `Replace level ${number}`, help, verb: "Replace" };
  const key = difficultyKeyOf(level);
  if (key === "grade") {
    const options = GRADES.map((it) => html("option", { selected: it === level.grade }, it));
    ask({ ...words, label: "Grade" }, html("select", {}, ...options), signal, (grade) =>
      make({ action: "replace", level: number, grade: /** @type {Grade} */ (grade) }),
    );
  } else {
    const limits = { min: key === "par" ? 1 : 0, max: 9999, required: true };
    const field = html("input", { type: "number", value: level[key] ?? level.length, ...limits });
    ask({ ...words, label: capital(key) }, field, signal, (value) =>
      make({ action: "replace", level: number, [key]: Number(value) }),
    );
  }
}

/** @param {Asking} asking */
export function offerVariants({ place, pack, make, signal }) {
  const [list, line] = [html("ul", { class: "variants" }), html("p", { role: "status" })];
  const again = button("Find others", "restart", () => search());
  const close = button("Close", undefined, () => dialog.close());
  const actions = html("div", { class: "actions" }, close, again);
  const dialog = showDialog(`More like level ${place.number}`, signal, line, list, actions);
  dialog.classList.add("variants-dialog");
  let searching = new AbortController();
  dialog.addEventListener("close", () => searching.abort());

  /** @param {Level} puzzle */
  const offer = (puzzle) => {
    const take = (/** @type {"insert" | "substitute"} */ action) => () => {
      dialog.close();
      make({ action, level: place.number, puzzle });
    };
    return html(
      "li",
      {},
      html("span", { class: "art" }, thumbnail(puzzle)),
      facts(puzzle),
      button("Insert after", undefined, take("insert")),
      button("Use instead", undefined, take("substitute")),
    );
  };
  async function search() {
    searching.abort();
    const own = (searching = new AbortController());
    list.replaceChildren();
    line.textContent = "Looking for variants…";
    const { status, levels = [], reason } = await pack.inspect("variants", place, own.signal);
    if (own.signal.aborted) return;
    if (status === "stale") return dialog.close();
    list.replaceChildren(...levels.map(offer));
    const found = levels.length > 0 ? "None of these is in the pack." : "No new variant was found.";
    const lines = [status === "done" && found, reason && sentence(reason)];
    line.textContent = lines.filter(Boolean).join(" ");
  }
  search();
}

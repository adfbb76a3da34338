// The bench's main screen: the curve, the cards and the selected level, and the edits made from them.

/** @import { Asking } from "./dialogs.js" */
/** @import { Change, OpenPack, Place, Reply, Snapshot } from "./pack.js" */

import { button, count, enable, html, icon } from "../dom.js";
import { themeButton } from "../page/theme.js";
import { Cards, numberAt } from "./cards.js";
import { Curve } from "./curve.js";
import { askForDifficulty, askForName, askForPlace, offerVariants } from "./dialogs.js";
import { difficultyKeyOf } from "./level.js";
import { Inspector } from "./inspector.js";
import { Notice, sentence } from "./notice.js";
import { STALE, placeIn } from "./pack.js";
import { allowDragging, beside, past } from "./reorder.js";
import { summary } from "./worlds.js";

const HELP = "Drag a card to move it, or select it and press Shift with an arrow key.";

/** @type {Record<Change["action"], (level?: number, now?: number) => [string, string]>} */
const WORDS = {
  replace: (level) => [`Making a new level ${level}…`, `Replaced level ${level}.`],
  substitute: (level) => [`Replacing level ${level}…`, `Replaced level ${level}.`],
  remove: (level) => [`Removing level ${level}…`, `Removed level ${level}.`],
  rename: (level) => [`Renaming level ${level}…`, `Renamed level ${level}.`],
  move: (level, now) => [`Moving level ${level}…`, `Moved level ${level} to ${now}.`],
  insert: (_, now) => ["Proving the new level…", `Inserted level ${now}.`],
  undo: () => ["Undoing…", "Took back the last edit."],
};

export class Overview {
  #pack;
  /** @type {Snapshot | undefined} The one that is on the screen. */
  #snapshot;
  #number = 1;
  #isBusy = false;
  /** Closes the dialogs when the screen is left. */
  #shown = new AbortController();
  #notice = new Notice();
  #cards = new Cards();
  #curve = new Curve((number) => this.reach(number, "center"));
  #inspector;
  #title = html("h1", {}, "slidegen");
  #summary = html("span");
  #help = html("p", { class: "bench-help" });
  #undo = button("Undo", "undo", () => this.#takeBack(), { "data-repeats": "undo" });

  /** @param {OpenPack} pack */
  constructor(pack) {
    this.#pack = pack;
    this.#inspector = new Inspector(pack);
    const titles = html("div", { class: "titles" }, this.#title, html("p", {}, this.#summary));
    const play = html(
      "a",
      { class: "button primary", href: "/play" },
      icon("play"),
      html("span", {}, "Play pack"),
    );
    const levels = html("div", {}, this.#help, this.#cards.element);
    this.element = html(
      "div",
      { class: "screen bench" },
      html("header", { class: "bar" }, titles, themeButton(), this.#undo, play),
      html("main", { hidden: true }, this.#curve.element, levels, this.#inspector.element),
      this.#notice.element,
    );
    enable(this.#undo, false);
    pack.addEventListener("change", () => this.#showPack());
    this.#listenToCards();
  }

  /** Fetches the pack, if anything else has changed it. */
  async refresh() {
    if (this.#isBusy) return;
    const { status, reason } = await this.#pack.refresh();
    if (status === "done") return;
    this.#notice.say(sentence(reason), "trouble", () => {
      this.#notice.clear();
      this.refresh();
    });
  }

  /**
   * Selects a level, or the nearest that there is, and brings its card into sight.
   * @param {number} number
   * @param {ScrollLogicalPosition} [block]
   */
  reach(number, block = "nearest") {
    this.#select(number);
    this.#cards.reveal(block);
  }

  leave() {
    this.#shown.abort();
    this.#shown = new AbortController();
  }

  /** @param {KeyboardEvent} event */
  undoOnKey(event) {
    const isUndo = (event.ctrlKey || event.metaKey) && !event.shiftKey && event.key === "z";
    if (isUndo && this.element.isConnected && !document.querySelector("dialog[open]"))
      this.#takeBack();
  }

  /**
   * Makes a change, says what came of it, and selects the level concerned.
   * @param {Snapshot} snapshot
   * @param {Change} change
   * @returns {Promise<string | undefined>} Why it was not made.
   */
  async make(snapshot, change) {
    if (this.#isBusy) return "Another edit is still running.";
    this.#setBusy(true);
    this.#notice.say(WORDS[change.action](change.level)[0], "busy");
    const reply = await this.#pack.edit(snapshot, change);
    this.#setBusy(false);
    if (reply.status !== "done") return this.#explain(reply, () => this.make(snapshot, change));

    const now = reply.numbers?.[0] ?? firstDifference(snapshot, this.#snapshot) ?? this.#number;
    const warnings = (reply.warnings ?? []).map(sentence);
    const text = [WORDS[change.action](change.level, now)[1], ...warnings].join(" ");
    this.#notice.say(text, warnings.length > 0 ? "trouble" : "done");
    this.reach(now);
    return undefined;
  }

  /** The number of the selected level. */
  get number() {
    return this.#number;
  }

  /**
   * @param {Reply} reply
   * @param {() => unknown} retry
   */
  #explain({ status, reason }, retry) {
    let text = status === "stale" ? STALE : sentence(reason);
    if (status === "refused") text += " The pack is as it was.";
    this.#notice.say(text, "trouble", status === "failed" ? retry : undefined);
    return text;
  }

  #takeBack() {
    if (this.#snapshot?.canUndo) this.make(this.#snapshot, { action: "undo" });
  }

  /** @param {boolean} isBusy */
  #setBusy(isBusy) {
    this.#isBusy = isBusy;
    enable(this.#undo, !isBusy && Boolean(this.#snapshot?.canUndo));
    const actions = this.element.querySelectorAll(".level-actions button");
    actions.forEach((it) => it instanceof HTMLElement && enable(it, !isBusy));
  }

  #showPack() {
    const [old, now] = [this.#snapshot, this.#pack.snapshot];
    if (!now) return;
    this.#snapshot = now;
    this.#title.textContent = now.name;
    document.title = `${now.name} · Bench`;
    const chapters = new Set(now.levels.flatMap((it) => it.chapter ?? [])).size;
    const worlds = chapters > 0 ? `${count(chapters, "world")} · ` : "";
    this.#summary.textContent = worlds + summary(now.levels);
    this.#help.textContent = now.levels.length > 0 ? HELP : "This pack has no levels.";
    this.element.querySelector("main")?.removeAttribute("hidden");
    this.#cards.show(now.levels);
    this.#curve.show(now.levels);
    const id = old?.levels[this.#number - 1]?.id;
    this.#select(now.levels.findIndex((it) => it.id === id) + 1 || this.#number);
    if (old && !this.#isBusy) {
      this.#notice.say("The pack was changed elsewhere. This is how it now is.", "trouble");
    }
  }

  /** @param {number} wanted */
  #select(wanted) {
    if (!this.#snapshot) return;
    this.#number = Math.max(1, Math.min(wanted, this.#snapshot.levels.length));
    const place = placeIn(this.#snapshot, this.#number);
    this.#cards.select(this.#number);
    this.#curve.select(this.#number);
    this.#inspector.show(place, place ? this.#actionsFor(place) : []);
    this.#setBusy(this.#isBusy);
  }

  /** @param {Place} place */
  #actionsFor(place) {
    const { snapshot, number, level } = place;
    const make = (/** @type {Change} */ change) => this.make(snapshot, change);
    const open = (/** @type {(asking: Asking) => void} */ dialog) => () =>
      dialog({ place, pack: this.#pack, make, signal: this.#shown.signal });
    const leaveFor = (/** @type {string} */ address) => () => {
      // So that the browser's Back button returns to this level.
      history.replaceState(null, "", `#${number}`);
      location.assign(address);
    };
    const arrange = leaveFor(`#arrange/${number}/${encodeURIComponent(level.id)}`);
    const figure = difficultyKeyOf(level);
    const same = { title: `Make another level of the same ${figure}` };
    const fresh = { title: "Arrange a new level from this one, and insert it" };
    return [
      button("Play", "play", leaveFor(`/play#1/${number}`)),
      button("Replace", "restart", () => make({ action: "replace", level: number }), same),
      button(`Other ${figure}`, "solve", open(askForDifficulty)),
      button("More like this", "add", open(offerVariants)),
      ...(level.kind === "sudoku" ? [] : [button("Arrange", "block", arrange, fresh)]),
      button("Rename", "pencil", open(askForName)),
      button("Move", "move", open(askForPlace)),
      button("Remove", "erase", () => make({ action: "remove", level: number })),
    ];
  }

  #listenToCards() {
    const list = this.#cards.element;
    list.addEventListener("click", ({ target }) => {
      if (!numberAt(target)) return;
      this.#inspector.fold(false);
      this.reach(numberAt(target));
    });
    list.addEventListener("keydown", (event) => this.#onKey(event));
    allowDragging(list, () => {
      const snapshot = this.#snapshot;
      if (!snapshot || this.#isBusy) return undefined;
      return (level, other, isAfter) => {
        if (snapshot !== this.#snapshot) return;
        const destination = beside(snapshot.levels, level, other, isAfter);
        if (destination) this.make(snapshot, { action: "move", level, ...destination });
      };
    });
  }

  /** @param {KeyboardEvent} event */
  #onKey(event) {
    const [snapshot, level] = [this.#snapshot, numberAt(event.target)];
    if (!snapshot || !level || event.altKey || event.ctrlKey || event.metaKey) return;
    /** @type {Record<string, (() => number) | undefined>} */
    const keys = {
      ArrowLeft: () => level - 1,
      ArrowRight: () => level + 1,
      ArrowUp: () => this.#cards.inNextRow(level, -1),
      ArrowDown: () => this.#cards.inNextRow(level, 1),
      Home: () => 1,
      End: () => snapshot.levels.length,
    };
    const other = keys[event.key]?.();
    if (other === undefined) return;
    event.preventDefault();
    if (!snapshot.levels[other - 1]) return;
    if (!event.shiftKey) return this.reach(other);
    const destination = past(snapshot.levels, level, other);
    if (destination) this.make(snapshot, { action: "move", level, ...destination });
  }
}

/**
 * The number of the first level that is not as it was.
 * @param {Snapshot} old
 * @param {Snapshot | undefined} now
 */
function firstDifference(old, now) {
  const differs = (/** @type {object} */ level, /** @type {number} */ index) =>
    level !== old.levels[index] && JSON.stringify(level) !== JSON.stringify(old.levels[index]);
  return (now?.levels.findIndex(differs) ?? -1) + 1 || undefined;
}

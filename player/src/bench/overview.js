// The bench's main screen: the curve, the cards and the selected levels, and the edits made from them.

/** @import { Asking } from "./dialogs.js" */
/** @import { Change, OpenPack, Reply, Snapshot } from "./pack.js" */

import { button, count, enable, html, icon } from "../dom.js";
import { themeButton } from "../page/theme.js";
import { forOneLevel, forSeveralLevels, forWorld } from "./actions.js";
import { Cards, numberAt } from "./cards.js";
import { Curve } from "./curve.js";
import { dayReport } from "./days.js";
import { openDrafts, showDrafts } from "./drafts.js";
import { Inspector } from "./inspector.js";
import { SEARCHES, onceMade, whileRunning } from "./news.js";
import { Notice, sentence } from "./notice.js";
import { STALE, placeIn } from "./pack.js";
import { allowDragging, beside, into, past } from "./reorder.js";
import { addressOf } from "./screens.js";
import { Selection } from "./selection.js";
import { resumeOffer } from "./variants.js";
import { summary } from "./worlds.js";

const HELP = "Drag a card to move it, or press Shift with an arrow. Ctrl-click selects several.";
const WAYS = /** @type {const} */ (["undo", "redo"]);

export class Overview {
  #pack;
  /** @type {Snapshot | undefined} The one that is on the screen. */
  #snapshot;
  #selection = new Selection();
  #isBusy = false;
  /** Closes the dialogs when the screen is left. */
  #shown = new AbortController();
  #notice = new Notice();
  #cards = new Cards();
  #curve = new Curve((number) => this.#reach(number, "center"));
  #inspector;
  #title = html("h1", {}, "slidegen");
  #summary = html("span");
  #help = html("p");
  #drafts = button("Drafts", "block", () => this.#showDrafts(), { hidden: true });
  #days = html("div", { class: "days" });
  #ways = {
    undo: button("Undo", "undo", () => this.#retrace("undo"), { "data-repeats": "undo" }),
    redo: button("Redo", "redo", () => this.#retrace("redo"), { "data-repeats": "redo" }),
  };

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
    const help = html("div", { class: "bench-help" }, this.#help, this.#drafts);
    const levels = html("div", {}, this.#curve.element, this.#days, help, this.#cards.element);
    const { undo, redo } = this.#ways;
    this.element = html(
      "div",
      { class: "screen bench" },
      html("header", { class: "bar" }, titles, themeButton(), undo, redo, play),
      html("main", { hidden: true }, levels, this.#inspector.element),
      this.#notice.element,
    );
    for (const it of [undo, redo])
      it.lastChild?.appendChild(html("small", { "aria-hidden": "true" }));
    this.#setBusy(false);
    pack.addEventListener("change", () => this.#showPack());
    this.#listenToCards();
  }

  /** The number of the current level. */
  get number() {
    return this.#selection.current;
  }

  /** Fetches the pack, if anything else has changed it. */
  async refresh() {
    if (this.#isBusy) return;
    const { status, reason } = await this.#pack.refresh();
    if (status === "done") return;
    const retry = () => {
      this.#notice.clear();
      this.refresh();
    };
    this.#notice.say(sentence(reason), "trouble", button("Retry", "restart", retry));
  }

  /** @param {number} [number] The level to show, now that the screen is shown. */
  enter(number) {
    if (number) this.#reach(number, "center");
    this.#countDrafts();
    const asking = this.#asking();
    if (asking) resumeOffer(asking);
  }

  leave() {
    this.#shown.abort();
    this.#shown = new AbortController();
  }

  /**
   * A key that is held down counts once, since each step changes the designer's files.
   * @param {KeyboardEvent} event
   */
  retraceOnKey(event) {
    const [key, isCommand] = [event.key.toLowerCase(), event.ctrlKey || event.metaKey];
    if (!isCommand || !["z", "y"].includes(key)) return;
    if (!this.element.isConnected || document.querySelector("dialog[open]")) return;
    event.preventDefault();
    if (!event.repeat) this.#retrace(key === "y" || event.shiftKey ? "redo" : "undo");
  }

  /**
   * Makes a change, says what came of it, and selects the levels concerned.
   * @param {Snapshot} snapshot
   * @param {Change} change
   * @returns {Promise<string | undefined>} Why it was not made.
   */
  async make(snapshot, change) {
    if (this.#isBusy) return "Another edit is still running.";
    this.#setBusy(true);
    const [{ action }, cancelling] = [change, new AbortController()];
    const cancel = button("Cancel", undefined, () => cancelling.abort());
    this.#notice.say(whileRunning(change), "busy", SEARCHES.includes(action) ? cancel : undefined);
    const reply = await this.#pack.edit(snapshot, change, cancelling.signal);
    this.#setBusy(false);
    if (reply.status !== "done") {
      return this.#explain(reply, cancelling.signal.aborted, () => this.make(snapshot, change));
    }
    const numbers = reply.numbers ?? [];
    const warnings = (reply.warnings ?? []).map(sentence);
    const text = [onceMade(change, snapshot, numbers), ...warnings].join(" ");
    this.#notice.say(text, warnings.length > 0 ? "trouble" : "done");
    const first = numbers[0] ?? firstDifference(snapshot, this.#snapshot) ?? this.number;
    this.#selection.set(...(["move", "replace"].includes(action) ? numbers : [first]));
    this.#showSelection("nearest");
    return undefined;
  }

  /**
   * @param {Reply} reply
   * @param {boolean} isCancelled
   * @param {() => unknown} retry
   */
  #explain({ status, reason }, isCancelled, retry) {
    let text = status === "stale" ? STALE : isCancelled ? "Cancelled." : sentence(reason);
    if (status === "refused") text += " The pack is as it was.";
    const again =
      status === "failed" && !isCancelled ? button("Retry", "restart", retry) : undefined;
    this.#notice.say(text, isCancelled && status !== "stale" ? "done" : "trouble", again);
    return text;
  }

  /** @param {"undo" | "redo"} way */
  #retrace(way) {
    if (this.#snapshot?.[way]) this.make(this.#snapshot, { action: way });
  }

  /** @param {boolean} isBusy */
  #setBusy(isBusy) {
    this.#isBusy = isBusy;
    for (const way of WAYS) enable(this.#ways[way], !isBusy && Boolean(this.#snapshot?.[way]));
    const actions = this.element.querySelectorAll(".level-actions button, .world-actions button");
    actions.forEach((it) => it instanceof HTMLElement && enable(it, !isBusy));
  }

  #showPack() {
    const [old, now] = [this.#snapshot, this.#pack.snapshot];
    if (!now) return;
    this.#snapshot = now;
    this.#title.textContent = now.name;
    document.title = `${now.name} · Bench`;
    const worlds = now.worlds.length > 0 ? `${count(now.worlds.length, "world")} · ` : "";
    this.#summary.textContent = worlds + summary(now.levels);
    this.#help.textContent = now.levels.length > 0 ? HELP : "This pack has no levels.";
    for (const way of WAYS) {
      const [control, what] = [this.#ways[way], now[way] ?? ""];
      control.title = what && `${way === "undo" ? "Take back" : "Redo"} ${what}`;
      control.querySelector("small")?.replaceChildren(what);
    }
    this.element.querySelector("main")?.removeAttribute("hidden");
    this.#days.replaceChildren(...dayReport(now, (number) => this.#reach(number, "center")));
    this.#countDrafts();
    const make = (/** @type {Change} */ change) => this.make(now, change);
    this.#cards.show(now, {
      of: (world) => forWorld(world, now, make, () => this.#shown.signal),
      fill: (world) => make({ action: "move", ...into(world, this.#selection.numbers) }),
    });
    this.#curve.show(now.levels);
    const id = old?.levels[this.number - 1]?.id;
    this.#selection.set(now.levels.findIndex((it) => it.id === id) + 1 || this.number);
    // The first pack comes before the address has been read, which must not be written over.
    this.#showSelection(undefined, old !== undefined);
    if (old && !this.#isBusy) {
      this.#notice.say("The pack was changed elsewhere. This is how it now is.", "trouble");
    }
  }

  #countDrafts() {
    const drafts = this.#snapshot ? openDrafts(this.#snapshot).length : 0;
    this.#drafts.hidden = drafts === 0;
    this.#drafts.lastElementChild?.replaceChildren(count(drafts, "draft"));
  }

  #showDrafts() {
    if (!this.#snapshot) return;
    const dialog = showDrafts(
      this.#snapshot,
      ({ number, start }) => location.assign(addressOf("arrange", number, start)),
      this.#shown.signal,
    );
    dialog.addEventListener("close", () => this.#countDrafts());
  }

  /**
   * Makes a level current, or the nearest that there is, and brings its card into sight.
   * @param {number} number
   * @param {ScrollLogicalPosition} [block]
   */
  #reach(number, block = "nearest") {
    this.#selection.visit(number);
    this.#showSelection(block);
  }

  /**
   * @param {ScrollLogicalPosition} [block] Where to scroll the current card to, if at all.
   * @param {boolean} [isNoted] Whether the address is to name it, for a reload and for Back.
   */
  #showSelection(block, isNoted = true) {
    const [selection, held] = [this.#selection, this.#snapshot?.levels.length ?? 0];
    if (!(this.number >= 1 && this.number <= held)) selection.set(Math.max(1, held));
    this.#cards.select(this.number, selection.isSeveral ? selection.numbers : []);
    this.#curve.select(this.number);
    const asking = this.#asking();
    const pick = (/** @type {boolean} */ isSeveral) => () => {
      selection.set(this.number);
      selection.isPicking = isSeveral;
      this.#showSelection("nearest");
    };
    if (!asking) this.#inspector.show(undefined, []);
    else if (!selection.isSeveral)
      this.#inspector.show(asking.place, forOneLevel(asking, pick(true)));
    else this.#inspector.showSeveral(asking, forSeveralLevels(asking, pick(false)));
    this.#setBusy(this.#isBusy);
    if (block) this.#cards.reveal(block);
    if (isNoted && this.element.isConnected) noteInAddress(this.number);
  }

  /** @returns {Asking | undefined} */
  #asking() {
    const place = this.#snapshot && placeIn(this.#snapshot, this.number);
    if (!place) return undefined;
    const make = (/** @type {Change} */ change) => this.make(place.snapshot, change);
    const [{ numbers }, pack, shown] = [this.#selection, this.#pack, () => this.#shown.signal];
    return {
      place,
      numbers,
      pack,
      make,
      get signal() {
        return shown();
      },
    };
  }

  #listenToCards() {
    const list = this.#cards.element;
    list.addEventListener("click", (event) => {
      if (!numberAt(event.target)) return;
      this.#inspector.fold(false);
      this.#selection.click(numberAt(event.target), event);
      this.#showSelection("nearest");
    });
    list.addEventListener("keydown", (event) => this.#onKey(event));
    allowDragging(list, (number) => {
      const [snapshot, numbers] = [this.#snapshot, this.#selection.carriedWith(number)];
      if (!snapshot || this.#isBusy) return undefined;
      return {
        levels: numbers.map((it) => snapshot.levels[it - 1]),
        drop: (target, isAfter) => {
          const world = this.#cards.emptyWorldAt(target);
          const move = world
            ? into(world, numbers)
            : beside(snapshot.levels, numbers, numberAt(target), isAfter);
          if (move && snapshot === this.#snapshot) this.make(snapshot, { action: "move", ...move });
        },
      };
    });
  }

  /** @param {KeyboardEvent} event */
  #onKey(event) {
    const [snapshot, level] = [this.#snapshot, numberAt(event.target)];
    if (!snapshot || !level || event.altKey || event.ctrlKey || event.metaKey) return;
    if (event.key === "Escape") {
      this.#selection.set(level);
      return this.#showSelection();
    }
    const numbers = event.shiftKey ? this.#selection.carriedWith(level) : [level];
    const [first, last] = [numbers[0], numbers[numbers.length - 1]];
    /** @type {Record<string, (() => number) | undefined>} */
    const keys = {
      ArrowLeft: () => first - 1,
      ArrowRight: () => last + 1,
      ArrowUp: () => this.#cards.inNextRow(first, -1),
      ArrowDown: () => this.#cards.inNextRow(last, 1),
      Home: () => 1,
      End: () => snapshot.levels.length,
    };
    const other = keys[event.key]?.();
    if (other === undefined) return;
    event.preventDefault();
    if (!snapshot.levels[other - 1]) return;
    if (!event.shiftKey) return this.#reach(other);
    const move = past(snapshot.levels, numbers, other);
    if (move) this.make(snapshot, { action: "move", ...move });
  }
}

/** @param {number} number */
function noteInAddress(number) {
  try {
    history.replaceState(null, "", `#${number}`);
  } catch {
    // Safari refuses when this is asked too often, as by an arrow key that is held down.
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

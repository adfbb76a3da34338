// The selected level: its picture, what can be done to it, and its measures. Of several, only a summary.

/** @import { Asking } from "./dialogs.js" */
/** @import { OpenPack, Place } from "./pack.js" */

import { button, html } from "../dom.js";
import { thumbnail } from "../page/card.js";
import { inWords } from "../page/dates.js";
import { facts } from "./level.js";
import { measureList, remarks } from "./measures.js";
import { sentence } from "./notice.js";
import { summary } from "./worlds.js";

/** A level that is only passed on the way to another is not measured. */
const SETTLING_MS = 200;

export class Inspector {
  #pack;
  #shown = new AbortController();
  #head = html("header");
  #close = button("Close", "close", () => this.fold(true), { class: "bare fold" });
  #actions = html("div", { class: "level-actions" });
  #measures = html("div", { class: "measures" });
  element = html(
    "aside",
    { class: "inspector", "aria-label": "Selected level" },
    this.#head,
    this.#actions,
    this.#measures,
  );

  /** @param {OpenPack} pack */
  constructor(pack) {
    this.#pack = pack;
  }

  /**
   * @param {Place | undefined} place
   * @param {HTMLElement[]} actions
   */
  show(place, actions) {
    this.#shown.abort();
    this.#shown = new AbortController();
    this.element.hidden = !place;
    this.element.classList.remove("several");
    if (!place) return;
    const [{ level, number }, { signal }] = [place, this.#shown];
    const where = [
      level.name && `Level ${number}`,
      level.chapter,
      level.date && inWords(level.date),
    ];
    const titles = html(
      "div",
      {},
      html("h2", {}, level.name ?? `Level ${number}`),
      html("p", {}, where.filter(Boolean).join(" · ")),
      facts(level),
    );
    this.#head.replaceChildren(
      html("span", { class: "art" }, thumbnail(level)),
      titles,
      this.#close,
    );
    this.#actions.replaceChildren(...actions);
    this.#measures.replaceChildren(html("p", {}, "Measuring…"));
    setTimeout(() => signal.aborted || this.#measure(place, signal), SETTLING_MS);
  }

  /**
   * @param {Asking} asking
   * @param {HTMLElement[]} actions
   */
  showSeveral({ place: { snapshot }, numbers }, actions) {
    this.#shown.abort();
    this.element.classList.add("several");
    const all = summary(numbers.map((number) => snapshot.levels[number - 1]));
    const titles = html("div", {}, html("h2", {}, "Selected"), html("p", {}, all));
    this.#head.replaceChildren(titles, this.#close);
    this.#actions.replaceChildren(...actions);
    this.#measures.replaceChildren();
  }

  /**
   * On a narrow screen it lies over the cards, and so is shown only when it is asked for.
   * @param {boolean} isFolded
   */
  fold(isFolded) {
    this.element.classList.toggle("open", !isFolded);
  }

  /**
   * @param {Place} place
   * @param {AbortSignal} signal
   */
  async #measure(place, signal) {
    this.#measures.replaceChildren(html("p", {}, "Measuring…"));
    const { status, measures = {}, reason } = await this.#pack.inspect("measure", place, signal);
    if (signal.aborted) return;
    const notes = [...remarks(measures, place.level.kind), ...(reason ? [sentence(reason)] : [])];
    this.#measures.replaceChildren(
      measureList({ ...measures, plays: place.level.plays }),
      ...notes.map((it) => html("p", { class: "remark" }, it)),
    );
    if (status === "done") return;
    this.#measures.append(button("Measure again", "restart", () => this.#measure(place, signal)));
  }
}

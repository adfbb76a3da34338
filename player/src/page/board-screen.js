// The layout around every board: a title, statistics, tool buttons and a status line.

/** @import { Frame, Level } from "../types.js" */
/** @import { Answer } from "../solver.js" */

import { button, capital, count, enable, html, icon } from "../dom.js";
import { progressOf } from "../progress.js";
import { worded } from "../wording.js";
import { gradeTag, starRow } from "./badges.js";
import { dayTag, onNewDay, redate } from "./dates.js";
import { themeButton } from "./theme.js";

/** A key that is held down, or quick clicks, may undo many moves, but not spend many hints. */
const REPEATING_KEYS = ["z", "y"];

export class BoardScreen {
  #summary = html("div", { class: "summary" });
  #tools = html("div", { class: "tools", role: "group", "aria-label": "Tools" });
  #talk = html("div", { role: "status" });
  #resting = html("p");
  #news = html("div", { class: "unseen", "aria-live": "polite" });
  #tags = html("div", { class: "tags" });
  #panel = html("div", { class: "talk" }, this.#talk, this.#resting);
  #figures = html("dl", { class: "figures" });
  #side;

  /**
   * @param {Frame} context
   * @param {HTMLElement} board
   */
  constructor(context, board) {
    this.context = context;
    this.board = board;
    const { title, packName, world, date, signal } = context;
    const subtitle = html(
      "p",
      {},
      html("span", { class: (world || date) && "pack-name" }, packName),
      world && html("span", {}, world),
      date && dayTag(date),
    );
    if (date) onNewDay(() => redate(subtitle), signal);
    this.#side = html("aside", {}, this.#tools, this.#panel, this.#news);
    const back = html(
      "a",
      { class: "button bare", href: context.back },
      icon("back"),
      html("span", {}, "All levels"),
    );
    const next =
      context.next &&
      html(
        "a",
        { class: "button bare", href: context.next, "data-repeats": "next" },
        icon("next"),
        html("span", {}, "Skip to the next level"),
      );
    const titles = html(
      "div",
      { class: "titles" },
      html("div", {}, html("h1", {}, title), this.#tags),
      subtitle,
    );
    this.element = html(
      "div",
      { class: "screen" },
      html("header", { class: "bar" }, back, titles, themeButton(), next),
      html(
        "main",
        { class: "play" },
        this.#summary,
        html("div", { class: "stage" }, board),
        this.#side,
      ),
    );
    this.element.addEventListener("mousedown", (event) => this.#keepFocusOnBoard(event));
  }

  /**
   * A button that is clicked does not take the focus, or Space and Enter would press it again. One
   * that is tabbed to, or that a screen reader presses, does.
   * @param {MouseEvent} event
   */
  #keepFocusOnBoard(event) {
    if (event.detail === 0 || !(event.target instanceof Element)) return;
    if (!event.target.closest("button")) return;
    event.preventDefault();
    this.focus();
  }

  focus() {
    const target = this.board.querySelector("[tabindex='0']") ?? this.board;
    if (target instanceof HTMLElement) target.focus({ preventScroll: true });
  }

  /** @param {HTMLElement[]} parts */
  setSummary(...parts) {
    this.#summary.replaceChildren(...parts);
  }

  /**
   * @param {Record<string, number | string>} figures
   * @param {number} stars Those that a win can still earn.
   * @param {Level} level
   */
  setFigures(figures, stars, level) {
    /** @type {(name: string, value: Node | string) => HTMLElement} */
    const figure = (name, value) =>
      html("div", { "data-figure": name }, html("dt", {}, name), html("dd", {}, value));
    const numbers = Object.entries(figures).map(([name, value]) =>
      figure(name, value.toLocaleString("en")),
    );
    this.#figures.replaceChildren(...numbers, figure("Stars", starRow(stars)));
    if (!this.#figures.parentNode) this.#summary.prepend(this.#figures);
    const { stars: earned, best } = progressOf(level);
    const label = `Won with ${count(earned ?? 0, "star")}${best ? `, in ${count(best, "move")}` : ""}`;
    const won = html(
      "span",
      { class: "won", role: "img", "aria-label": label, title: label },
      icon("done"),
    );
    this.#tags.replaceChildren(
      earned === undefined ? "" : won,
      level.grade ? gradeTag(level.grade) : "",
    );
  }

  /** @param {string} [text] How the board was solved, if it is. The way on is offered with it. */
  showWin(text) {
    const { next } = this.context;
    this.board.classList.toggle("won", text !== undefined);
    const onward = next ? html("a", { class: "button", href: next }, "Next level") : undefined;
    if (text) this.say(text, onward);
  }

  /** @param {HTMLElement[]} buttons More for the row of tools. */
  setTools(...buttons) {
    this.#tools.append(...buttons);
  }

  /** @param {HTMLElement} part What goes above the tools, nearest to the board. */
  addInput(part) {
    this.#side.prepend(part);
  }

  /** @param {HTMLElement} part What goes below the talk. */
  add(part) {
    this.#side.append(part);
  }

  /** @param {string} text */
  explainKeys(text) {
    this.add(html("p", { class: "keys" }, worded(text)));
  }

  /**
   * @param {string} text
   * @param {HTMLElement} [action] A button that acts on it.
   */
  say(text, action) {
    if (this.#talk.contains(document.activeElement)) this.focus();
    this.#talk.classList.remove("waiting");
    // The panel grows to fit any text. Were it to shrink again, controls would move under a finger.
    const isOverControls = this.#side.querySelector(".talk ~ :not([hidden]) button");
    const height = isOverControls ? this.#panel.getBoundingClientRect().height : 0;
    this.#panel.style.setProperty("--grown", `${height}px`);
    this.#talk.replaceChildren(...(text ? [html("p", {}, worded(text)), action ?? ""] : []));
  }

  /** @param {string} text What to say now, and to show whenever there is nothing else to say. */
  rest(text) {
    this.#resting.textContent = worded(text);
    this.say(text);
  }

  /**
   * Says why the server gave nothing, and offers to `retry` if that may help.
   * @param {Answer} answer
   * @param {() => void} retry
   */
  report({ status, reason = "" }, retry) {
    this.say(capital(reason), status === "failed" ? button("Retry", "restart", retry) : undefined);
  }

  /** @param {string} text What only a screen reader need say. */
  announce(text) {
    this.#news.textContent = worded(text);
  }

  /**
   * Shows `text` and disables `buttons` until `work` is done.
   * @template T
   * @param {string} text
   * @param {HTMLElement[]} buttons
   * @param {Promise<T>} work
   */
  async wait(text, buttons, work) {
    this.say(text);
    this.#talk.classList.add("waiting");
    for (const it of buttons) enable(it, false);
    const result = await work;
    for (const it of buttons) enable(it, true);
    if (this.#talk.textContent === text) this.say("");
    return result;
  }

  /**
   * Handles keys while this screen is shown and no dialog is open.
   * @param {(event: KeyboardEvent) => boolean} onKey Says whether it has used the key.
   * @param {Record<string, HTMLElement>} shortcuts The button that each letter presses.
   */
  listen(onKey, shortcuts) {
    for (const [key, target] of Object.entries(shortcuts)) {
      target.setAttribute("aria-keyshortcuts", key);
      if (REPEATING_KEYS.includes(key)) target.dataset.repeats = key;
    }
    /** @param {KeyboardEvent} event */
    const take = (event) => {
      if (!this.element.isConnected || event.altKey || document.querySelector("dialog[open]"))
        return;
      if (event.target instanceof Element && event.target.matches("select, .kits input")) return;
      const isCommand = event.ctrlKey || event.metaKey;
      const letter = event.key.toLowerCase();
      const key = letter === "z" && isCommand && event.shiftKey ? "y" : letter;
      const target = !isCommand || REPEATING_KEYS.includes(key) ? shortcuts[key] : undefined;

      if (target?.isConnected && (!event.repeat || REPEATING_KEYS.includes(key))) target.click();
      if (target?.isConnected || (!isCommand && onKey(event))) event.preventDefault();
    };
    document.addEventListener("keydown", take, { signal: this.context.signal });
  }
}

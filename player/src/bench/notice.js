// The line in which the bench says what it is doing, and what came of it.

import { button, capital, html } from "../dom.js";

/**
 * The server's reasons are clauses.
 * @param {string} [clause]
 */
export const sentence = (clause = "it failed") => capital(clause).replace(/([^.?…])$/, "$1.");

const SHOWN_MS = 6000;

export class Notice {
  #text = html("p", { role: "status" });
  #controls = html("div");
  #timer = 0;
  element = html("div", { class: "notice" }, this.#text, this.#controls);

  /**
   * @param {string} text
   * @param {"busy" | "done" | "trouble"} tone Only what is done goes away by itself.
   * @param {HTMLElement} [control] A button that acts on it.
   */
  say(text, tone, control) {
    this.clear();
    this.#text.textContent = text;
    this.element.dataset.tone = tone;
    if (tone === "done") this.#timer = setTimeout(() => this.clear(), SHOWN_MS);
    if (control) this.#controls.append(control);
    if (tone !== "trouble") return;
    this.#controls.append(button("Dismiss", "close", () => this.clear(), { class: "bare" }));
  }

  clear() {
    clearTimeout(this.#timer);
    delete this.element.dataset.tone;
    this.#text.textContent = "";
    this.#controls.replaceChildren();
  }
}

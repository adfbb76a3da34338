// The time that a game has taken. It outlasts the page, and counts only while the board can be seen.

import { load, save } from "../store.js";

export class Clock {
  #name;
  #mayRun;
  #tick;
  #signal;
  /** @type {number | undefined} The milliseconds until it last looked, once it has been started. */
  #used;
  /** @type {number | undefined} When that was, if it has run since. */
  #since;
  /** @type {number | undefined} */
  #timer;

  /**
   * @param {string} name What it is stored under.
   * @param {() => boolean} mayRun Whether the game is being played. It is asked on each `update`.
   * @param {() => void} tick Called when it has updated itself, as on each full second.
   * @param {AbortSignal} signal
   */
  constructor(name, mayRun, tick, signal) {
    this.#name = name;
    this.#mayRun = mayRun;
    this.#tick = tick;
    this.#signal = signal;
    const dialogs = new MutationObserver(this.#wake);
    dialogs.observe(document.body, { childList: true });
    document.addEventListener("visibilitychange", this.#wake, { signal });
    addEventListener("pagehide", () => this.update(), { signal });
    signal.addEventListener("abort", () => {
      dialogs.disconnect();
      this.update();
    });
  }

  get isStarted() {
    return this.#used !== undefined;
  }

  /** The whole seconds that it has counted. */
  get seconds() {
    return Math.floor((this.#used ?? 0) / 1000);
  }

  start() {
    if (!this.isStarted) save(this.#name, (this.#used = 0));
  }

  reset() {
    this.#used = this.#since = undefined;
    save(this.#name, undefined);
  }

  /** Counts the time until now, and from now on if it may. */
  update() {
    const now = performance.now();
    if (this.#since === undefined) {
      // Meanwhile the game may have gone on in another tab.
      const stored = load(this.#name);
      this.#used = typeof stored === "number" && stored >= 0 ? stored : undefined;
    } else {
      save(this.#name, (this.#used = (this.#used ?? 0) + now - this.#since));
    }
    clearTimeout(this.#timer);
    const isSeen =
      !this.#signal.aborted && !document.hidden && !document.querySelector("dialog[open]");
    this.#since = this.isStarted && isSeen && this.#mayRun() ? now : undefined;
    if (this.#since !== undefined)
      this.#timer = setTimeout(this.#wake, Math.ceil(1000 - ((this.#used ?? 0) % 1000)));
  }

  #wake = () => {
    this.update();
    this.#tick();
  };
}

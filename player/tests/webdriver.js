// As much of a W3C WebDriver client as the tests need. Playwright cannot stand in for it, since it
// drives only its own builds of Firefox and WebKit.

import assert from "node:assert/strict";
import { setTimeout as pause } from "node:timers/promises";
import { isDeepStrictEqual } from "node:util";

/** In milliseconds, and long enough for a loaded machine. Only a failing test waits them out. */
const [WAIT_LIMIT, COMMAND_LIMIT] = [30_000, 120_000];

const KEYS = {
  ArrowLeft: "\uE012",
  ArrowUp: "\uE013",
  ArrowRight: "\uE014",
  ArrowDown: "\uE015",
};

/** Calls `read` until what it gives `isRight` or the time is up, and gives the last result. */
async function poll(read, isRight) {
  const end = Date.now() + WAIT_LIMIT;
  for (;;) {
    const value = await read();
    if (isRight(value) || Date.now() > end) return value;
    await pause(25);
  }
}

/** Waits until `probe` gives something, and gives that. */
export const until = async (what, probe) =>
  (await poll(probe, Boolean)) || assert.fail(`waited in vain for ${what}`);

/** Waits until `read` gives `expected`. */
export async function becomes(read, expected) {
  assert.deepEqual(await poll(read, (it) => isDeepStrictEqual(it, expected)), expected);
}

async function post(address, body) {
  const response = await fetch(address, {
    method: "POST",
    headers: { "Content-Type": "application/json" },
    body: JSON.stringify(body),
    signal: AbortSignal.timeout(COMMAND_LIMIT),
  });
  const { value } = await response.json();
  if (!response.ok) throw new Error(`${address}: ${value.error}: ${value.message}`);
  return value;
}

export class Session {
  static async start(server, capabilities) {
    const session = await post(`${server}/session`, {
      capabilities: { alwaysMatch: capabilities },
    });
    const page = new Session(`${server}/session/${session.sessionId}`);
    await page.#send("window/rect", { width: 1200, height: 960 });
    return page;
  }

  constructor(address) {
    this.address = address;
  }

  #send(command, body = {}) {
    return post(`${this.address}/${command}`, body);
  }

  goto(url) {
    return this.#send("url", { url });
  }

  reload() {
    return this.#send("refresh");
  }

  /** Calls `code` in the page. */
  evaluate(code, ...args) {
    return this.#send("execute/sync", { script: `return (${code})(...arguments)`, args });
  }

  /** Waits for an element that matches `selector` and is labelled `name`, and gives its middle. */
  find(selector, name = "") {
    const middle = (selector, name) => {
      const element = [...document.querySelectorAll(selector)].find(
        (it) => !name || (it.getAttribute("aria-label") ?? it.textContent).trim() === name,
      );
      if (!element) return null;
      element.scrollIntoView({ block: "nearest", behavior: "instant" });
      const box = element.getBoundingClientRect();
      return box.width > 0 && { x: box.x + box.width / 2, y: box.y + box.height / 2 };
    };
    return until(`${selector} ${name}`, () => this.evaluate(middle, selector, name));
  }

  async click(selector, name) {
    await this.drag([await this.find(selector, name)]);
  }

  /** Presses the mouse at the first point and lets go at the last. One point makes a click. */
  drag(points) {
    const [start, ...rest] = points.map(({ x, y }) => ({
      type: "pointerMove",
      duration: 0,
      x: Math.round(x),
      y: Math.round(y),
    }));
    const [down, up] = ["pointerDown", "pointerUp"].map((type) => ({ type, button: 0 }));
    const actions = [start, down, ...rest, up];
    return this.#send("actions", { actions: [{ type: "pointer", id: "mouse", actions }] });
  }

  /** Presses each of `keys`: a character, or the name of an arrow key. */
  type(...keys) {
    const actions = keys.flatMap((key) =>
      ["keyDown", "keyUp"].map((type) => ({ type, value: KEYS[key] ?? key })),
    );
    return this.#send("actions", { actions: [{ type: "key", id: "keyboard", actions }] });
  }
}

// What the browser keeps. Where it is full or stores nothing, as in some private windows, values
// last until the page is closed.

const PREFIX = "slidegen:";

/** @type {Map<string, string | null>} */
const unsaved = new Map();
let onFailure = () => {};

/** @param {() => void} tell Called whenever something cannot be stored. */
export function whenSavingFails(tell) {
  onFailure = tell;
}

/**
 * @param {string} name
 * @returns {unknown}
 */
export function load(name) {
  try {
    const text = unsaved.has(name) ? unsaved.get(name) : localStorage.getItem(PREFIX + name);
    return JSON.parse(text ?? "null");
  } catch {
    return null;
  }
}

/**
 * @param {string} name
 * @param {unknown} value Nothing, to forget it.
 */
export function save(name, value) {
  const text = value === undefined ? null : JSON.stringify(value);
  try {
    if (text === null) localStorage.removeItem(PREFIX + name);
    else localStorage.setItem(PREFIX + name, text);
    unsaved.delete(name);
  } catch {
    unsaved.set(name, text);
    if (text !== null) onFailure();
  }
}

/**
 * Calls `check` whenever another tab may have changed what is kept under `name`.
 * @param {string} name
 * @param {() => void} check
 * @param {AbortSignal} signal
 */
export function watch(name, check, signal) {
  addEventListener("storage", (event) => event.key === PREFIX + name && check(), { signal });
  // A tab that was asleep has heard nothing.
  for (const type of ["focus", "pageshow"]) addEventListener(type, check, { signal });
}

/**
 * Calls `show` as part of each change to the address. `hashchange` would not do: it waits in a queue,
 * and a busy browser hands the next key or click to the old screen first.
 * @param {() => void} show
 */
export function followAddress(show) {
  addEventListener("popstate", show);
}

// The WebAssembly module that an exported page may hold, in place of a server.

/** @import { Slidegen } from "../../runtime/js/slidegen.js" */

/** The name that the page's import map gives the module's binding. */
const BINDING = "slidegen";

/** Twice the server's limits, since a phone may be doing the work. */
const SECONDS = { prove: 20, hint: 20, new_level: 30 };
const LATE = {
  prove: "the search gave up.",
  hint: "the search gave up.",
  new_level: "no such level was found in time. Try again, or an easier grade.",
};

const packed = globalThis.document?.getElementById("runtime")?.textContent;

export const hasRuntime = Boolean(packed);

/** @type {Promise<WebAssembly.Module> | undefined} It is compiled when it is first needed. */
let compiled;
/**
 * Each starts when it is first asked. They are two, so that drawing never waits for a search.
 * @type {{ solver?: Promise<Slidegen>, painter?: Promise<Slidegen> }}
 */
const runtimes = {};

/** @param {string} text Gzipped bytes, in base 64. */
export function unzipped(text) {
  const zipped = Uint8Array.from(atob(text), (it) => it.charCodeAt(0));
  return new Response(new Response(zipped).body?.pipeThrough(new DecompressionStream("gzip")));
}

/** @returns {Promise<Slidegen>} */
async function start() {
  compiled ??= unzipped(packed ?? "")
    .arrayBuffer()
    .then((bytes) => WebAssembly.compile(bytes));
  return (await import(BINDING)).start(await compiled);
}

/** @type {(error: unknown) => object} */
const failure = (error) => ({
  status: "failed",
  reason: `${error instanceof Error ? error.message : error}.`,
});

/** @type {(keys: object) => Promise<any>} The answer, or else one whose status is `failed`. */
export const askRuntimeForArt = (keys) =>
  (runtimes.painter ??= start())
    .then((slidegen) => slidegen.call(/** @type {any} */ ({ call: "page_art", ...keys })))
    .catch(failure);

/**
 * @param {keyof typeof SECONDS} call
 * @param {object} keys
 * @param {AbortSignal} signal Withdraws the request, since the runtime works on one at a time.
 * @returns {Promise<any>} The answer, or else one whose status is `failed`.
 */
export async function askRuntime(call, keys, signal) {
  const seed = call === "new_level" ? String(Math.random()) : undefined;
  const patience = new AbortController();
  const timer = setTimeout(() => patience.abort(), 1000 * SECONDS[call]);
  try {
    const request = /** @type {any} */ ({ call, seed, ...keys });
    const slidegen = await (runtimes.solver ??= start());
    return await slidegen.call(request, { signal: AbortSignal.any([signal, patience.signal]) });
  } catch (error) {
    if (patience.signal.aborted) return { status: "limit", reason: LATE[call] };
    return failure(error);
  } finally {
    clearTimeout(timer);
  }
}

// slidegen in JavaScript: hints, rules and new levels from its WebAssembly module.

/** @import { Cell, Crate, Door, Entry, Level, Move, Pack, Piece, Slide } from "./pack.js" */

/**
 * @typedef {NonNullable<Level["grade"]>} Grade
 * @typedef {Move[] | string} Moves A list, or text such as `a:R b:DD`.
 * @typedef {{ technique: string, text: string, pattern: number[], placement?: Entry }} Step
 */

/**
 * @typedef {{ max_states?: number, max_memory?: number, proof?: "shortest" | "solvable" }} Limits
 * @typedef {{ generator?: number, max_memory?: number }} Making Another `generator` version is refused.
 * @typedef {{ status: "unsolvable" | "limit", reason?: string, undo?: number, at_least?: number }} Unsolved
 * @typedef {{ status: "solved", id: string, par?: number, length?: number, at_least?: number, solution?: Slide[], moves?: string, answer?: string }} Solution
 * @typedef {{ status: "solved", moves: Move[], to_go: number, shortest: boolean, steps?: Step[] }} Hint
 * @typedef {{ status: "solved", level: Level, reason?: string, steps?: Step[] }} Proven
 */

/**
 * @typedef {{ state?: string, gestures?: boolean }} Resumed The `state` is that of an earlier `play`.
 * @typedef {Cell & { path: string, layer?: boolean }} Place Where a piece's top-left corner comes by a path.
 * @typedef {{ piece: string, places: Place[], exits: Place[] }} Reach
 * @typedef {{ piece?: string, door?: number, crate?: number }} Holder Doors and crates go by index.
 * @typedef {{ event: "left" | "layer" | "shown" | "parted" | "opened" | "shut" | "coin" } & Holder & Partial<Cell>} Happening
 * @typedef {Holder & { exits?: number, needs: string[] }} Shut
 * @typedef {{ won: boolean, count: number, stars?: number, moves_left?: number, state: string }} Progress
 * @typedef {{ pieces: Piece[], doors?: Door[], crates?: Crate[], coins?: Cell[], tiles?: number[], grid?: string }} Standing
 * @typedef {Progress & Standing & { legal: Move[], reach?: Reach[], events: Happening[], shut: Shut[] }} Position
 */

/**
 * The keys of each call, and its answer.
 * @typedef {object} Calls
 * @property {[{ level: Level, moves?: Moves, reach?: boolean, remove?: string, unlock?: string } & Resumed, Position]} play
 * @property {[{ level: Level, after?: Moves } & Resumed & Limits, Hint | Unsolved]} hint
 * @property {[{ level: Level, after?: Moves, explain?: boolean, metric?: string, algorithm?: string } & Limits, Solution | Unsolved]} solve
 * @property {[{ level: Level } & Limits, Proven | Unsolved | { status: "invalid", reason: string }]} prove
 * @property {[{ recipe: string, seed?: string } & Making, Pack]} generate
 * @property {[{ preset?: string, recipe?: string, seed: string, grade?: Grade, size?: string, avoid?: string[] } & Making, (Proven | Unsolved) & { generator: number }]} new_level
 */

/** @typedef {URL | string | Response | BufferSource | WebAssembly.Module} Source The module, or where it is. */

/** An answer with an `error`. The runtime goes on working after one. */
export class SlidegenError extends Error {
  name = "SlidegenError";
}

/**
 * Starts the runtime in a worker, where a long call does not freeze the page.
 * @param {Source} [source] By default, `slidegen.wasm` beside this file.
 * @returns {Promise<Slidegen>}
 */
export const start = async (source) => new Slidegen(await compile(source));

/**
 * Loads the runtime on this thread, for calls that answer at once.
 * @param {Source} [source] By default, `slidegen.wasm` beside this file.
 * @returns {Promise<SlidegenSync>}
 */
export const load = async (source) => new SlidegenSync(await compile(source));

/** The runtime on this thread. */
export class SlidegenSync {
  /** @param {WebAssembly.Module} module */
  constructor(module) {
    /** Answers a request's JSON text with text. An `error` is just an answer here. */
    this.callText = answerer(module);
  }

  /**
   * @template {keyof Calls} Call
   * @param {{ call: Call } & Calls[Call][0]} request
   * @returns {Calls[Call][1]}
   */
  call(request) {
    return parsed(this.callText(JSON.stringify(request)));
  }
}

/** The runtime in a worker, which answers calls in turn. */
export class Slidegen {
  #module;
  /** @type {Thread | undefined} */
  #thread;
  /** @type {Promise<unknown>} Settles when every call so far has. */
  #queue = Promise.resolve();

  /** @param {WebAssembly.Module} module */
  constructor(module) {
    this.#module = module;
  }

  /**
   * @template {keyof Calls} Call
   * @param {{ call: Call } & Calls[Call][0]} request
   * @param {{ signal?: AbortSignal }} [options] A signal cancels the call, which then rejects.
   * @returns {Promise<Calls[Call][1]>}
   */
  async call(request, options) {
    return parsed(await this.callText(JSON.stringify(request), options));
  }

  /**
   * Answers a request's JSON text with text. An `error` is just an answer here.
   * @param {string} request
   * @param {{ signal?: AbortSignal }} [options]
   * @returns {Promise<string>}
   */
  callText(request, { signal } = {}) {
    return new Promise((resolve, reject) => {
      signal?.throwIfAborted();
      let isRunning = false;
      const cancel = () => {
        reject(signal?.reason);
        if (isRunning) this.stop();
      };
      signal?.addEventListener("abort", cancel);
      const answered = this.#queue.then(() => {
        signal?.throwIfAborted();
        isRunning = true;
        return (this.#thread ??= new Thread(this.#module)).ask(request);
      });
      this.#queue = answered.then(resolve, reject).then(() => {
        signal?.removeEventListener("abort", cancel);
      });
      answered.then(
        () => (isRunning = false),
        () => isRunning && this.stop(),
      );
    });
  }

  /** Ends the worker and frees its memory. A running call rejects, and the next starts another. */
  stop() {
    this.#thread?.stop();
    this.#thread = undefined;
  }
}

/** @type {((name: string) => any) | undefined} Unlike `import`, no bundler tries to follow this. */
const builtIn = /** @type {any} */ (globalThis).process?.getBuiltinModule;

/** A browser's worker or Node's, with one request at a time. */
class Thread {
  /** @type {Worker & { on?: Function, ref?: Function, unref?: Function }} */
  #worker;
  /** @type {{ resolve: (answer: string) => void, reject: (error: Error) => void } | undefined} */
  #asker;

  /** @param {WebAssembly.Module} module */
  constructor(module) {
    // A worker from source text needs no second file, which bundlers and pages on disk would lose.
    const script = (/** @type {string} */ port) => `(${serve})(${port}, ${answerer})`;
    const answer = (/** @type {string} */ text) => this.#asker?.resolve(text);
    const fail = (/** @type {{ message?: string }} */ { message = "it did not start" }) =>
      this.#asker?.reject(new SlidegenError(`the worker failed: ${message}`));
    if (builtIn && !globalThis.Worker) {
      const port = 'process.getBuiltinModule("node:worker_threads").parentPort';
      this.#worker = new (builtIn("node:worker_threads").Worker)(script(port), { eval: true });
      this.#worker.on?.("message", answer).on("error", fail);
    } else {
      workerAddress ??= URL.createObjectURL(
        new Blob([script("self")], { type: "text/javascript" }),
      );
      this.#worker = new Worker(workerAddress);
      this.#worker.onmessage = ({ data }) => answer(data);
      this.#worker.onerror = fail;
    }
    this.#worker.postMessage(module);
  }

  /** @type {(request: string) => Promise<string>} */
  async ask(request) {
    // An idle worker must not keep Node from exiting.
    this.#worker.ref?.();
    try {
      return await new Promise((resolve, reject) => {
        this.#asker = { resolve, reject };
        this.#worker.postMessage(request);
      });
    } finally {
      this.#worker.unref?.();
    }
  }

  stop() {
    this.#worker.terminate();
    this.#asker?.reject(new SlidegenError("the runtime was stopped"));
  }
}

/** @type {string | undefined} */
let workerAddress;

/**
 * The worker's program: its first message is the module, and each other a request. Like `answerer`
 * it is copied as text, and so may use nothing else in this file.
 * @param {MessagePort} port
 * @param {typeof answerer} makeAnswerer
 */
function serve(port, makeAnswerer) {
  /** @type {((request: string) => string) | undefined} */
  let answer;
  port.addEventListener("message", ({ data }) => {
    if (answer) port.postMessage(answer(data));
    else answer = makeAnswerer(data);
  });
}

/**
 * @param {WebAssembly.Module} module
 * @returns {(request: string) => string}
 */
function answerer(module) {
  /** @type {any} The exports of an instance. One that has trapped is dropped. */
  let runtime;
  return (request) => {
    try {
      runtime ??= new WebAssembly.Instance(module).exports;
      // A zero would end the text early. Neither character may be in JSON.
      const bytes = new TextEncoder().encode(String(request).replaceAll("\0", "\x01"));
      const asked = runtime.slidegen_reserve(bytes.length) >>> 0;
      new Uint8Array(runtime.memory.buffer).set(bytes, asked);
      const answered = runtime.slidegen_call(asked) >>> 0;
      const rest = new Uint8Array(runtime.memory.buffer, answered);
      const answer = new TextDecoder().decode(rest.subarray(0, rest.indexOf(0)));
      runtime.slidegen_free(asked);
      runtime.slidegen_free(answered);
      // An instance never gives memory back. This much is more than the tables of tiles need.
      if (runtime.memory.buffer.byteLength > 160e6) runtime = undefined;
      return answer;
    } catch (error) {
      if (error instanceof TypeError) throw error;
      const cause = runtime?.slidegen_has_panicked()
        ? "slidegen met a fault of its own; please report the request"
        : "out of memory; lower `max_memory`, or ask for less";
      runtime = undefined;
      return JSON.stringify({ error: cause });
    }
  };
}

/** @type {Map<string, Promise<WebAssembly.Module>>} By address, so that each is fetched once. */
const modules = new Map();

/** @type {(source?: Source) => Promise<WebAssembly.Module>} */
async function compile(source) {
  source ??= defaultAddress();
  if (source instanceof WebAssembly.Module) return source;
  if (source instanceof Response) return compileFrom(source.url, bodyOf(source));
  if (typeof source !== "string" && !(source instanceof URL)) return WebAssembly.compile(source);
  const address = String(source);
  let module = modules.get(address);
  if (!module) {
    modules.set(address, (module = compileFrom(address, read(address))));
    // The network may be back by the next try.
    module.catch(() => modules.delete(address));
  }
  return module;
}

function defaultAddress() {
  try {
    // Vite and webpack look for just this expression, and copy the file.
    return new URL("./slidegen.wasm", import.meta.url);
  } catch {
    throw loadError("slidegen.wasm", "this bundle does not know its own address");
  }
}

/** @type {(address: string) => Promise<Uint8Array<ArrayBuffer>>} */
async function read(address) {
  if (!builtIn || /^(https?|data|blob):/.test(address)) return bodyOf(await fetch(address));
  const path = address.startsWith("file:") ? new URL(address) : address;
  return builtIn("node:fs/promises").readFile(path);
}

/** @type {(response: Response) => Promise<Uint8Array<ArrayBuffer>>} */
async function bodyOf(response) {
  if (!response.ok) throw new Error(`status ${response.status}`);
  // Streaming would need the server to know the media type.
  return new Uint8Array(await response.arrayBuffer());
}

/** @type {(address: string, reading: Promise<Uint8Array<ArrayBuffer>>) => Promise<WebAssembly.Module>} */
async function compileFrom(address, reading) {
  const bytes = await reading.catch((error) => {
    throw loadError(address, error.message);
  });
  // Many servers answer an unknown address with their front page.
  if (String.fromCharCode(...bytes.subarray(0, 4)) !== "\0asm")
    throw loadError(address, "it is not WebAssembly");
  return WebAssembly.compile(bytes);
}

/** @type {(address: string, cause: string) => SlidegenError} */
const loadError = (address, cause) =>
  new SlidegenError(
    `cannot load ${address}: ${cause}. If your bundler leaves it out, as esbuild does, copy ` +
      "node_modules/slidegen/slidegen.wasm to your site and give its address to `start` or `load`",
  );

/** @type {(text: string) => any} */
function parsed(text) {
  const answer = JSON.parse(text);
  if ("error" in answer) throw new SlidegenError(answer.error);
  return answer;
}

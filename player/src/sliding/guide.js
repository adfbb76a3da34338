// Hints and solutions for a sliding puzzle. They hold no state of the game: each is for one point of
// its history, and goes when the game leaves that.

/** @import { SlidingGame } from "./game.js" */
/** @import { Route } from "./route-finder.js" */
import { button, capital, count, enable } from "../dom.js";
import { DEAD_END } from "./loss.js";
import { describeMove } from "./moves.js";
import { RouteFinder, costOf, indexOn, startsFree } from "./route-finder.js";
import { SolutionList } from "./solution.js";

/** The milliseconds between two moves of a solution that plays, and before one that starts over. */
const BETWEEN_MOVES = 140;
const BEFORE_REPLAY = 500;

export class Guide {
  #game;
  #finder;
  /** @type {number | undefined} The timer of the solution's next move, while it plays. */
  #playing;
  /** Withdraws the question to the solver, once the board has changed. */
  #asking = new AbortController();
  /** Whether the player has turned to the solution, and taken no step of their own since. */
  isWatched = false;

  /** @param {SlidingGame} game */
  constructor(game) {
    this.#game = game;
    this.#finder = new RouteFinder(game.level, game.context);
    this.list = new SolutionList(
      (made) => this.#jump(made),
      () => this.#togglePlay(),
      () => game.screen.focus(),
      () => this.close(),
    );
    this.hint = button("Hint", "hint", () => this.#hint(), { title: "Hints cost no stars" });
    const title = "Reading the solution costs no stars";
    this.solve = button("Solve", "solve", () => this.#solve(), { title });
    this.buttons = this.#finder.canHelp ? [this.hint, this.solve] : [];
    game.context.signal.addEventListener("abort", () => {
      this.pause();
      this.#asking.abort();
    });
  }

  /** Drops what no longer holds, now that the game has changed. */
  update() {
    const [{ run, board }, { route }] = [this.#game, this.list];
    this.#asking.abort();
    board.suggest(run.position);
    this.#enableButtons();
    if (!route) return;
    const made = run.trail.lineage().includes(route.base) ? indexOn(route, run.position) : -1;
    if (made < 0 || this.#game.limits.whyLost()) this.close();
    else this.list.mark(made);
  }

  pause() {
    clearTimeout(this.#playing);
    this.#playing = undefined;
    this.list.showPlaying(false);
  }

  close() {
    this.list.close();
    this.#watch(false);
  }

  /** @param {boolean} isWatched */
  #watch(isWatched) {
    this.isWatched = isWatched;
    this.#game.limits.update();
  }

  #enableButtons() {
    const { run, limits } = this.#game;
    for (const it of this.buttons) enable(it, !run.position.isSolved() && !limits.whyLost());
  }

  /**
   * The route from here, if there is one and the player has not moved on while it was sought.
   * @param {() => void} retry
   * @returns {Promise<Route | undefined>}
   */
  async #route(retry) {
    const { screen, run } = this.#game;
    this.pause();
    this.#asking.abort();
    const { signal } = (this.#asking = new AbortController());
    const route = await screen.wait("Thinking…", this.buttons, this.#finder.route(run, signal));
    this.#enableButtons();
    if (signal.aborted) return undefined;
    if ("base" in route) return route;
    const { undo = 0 } = route;
    const way = run.trail.undone(undo);
    if (undo > 0 && way) {
      const label = `Undo ${count(undo, "move")}`;
      screen.say(DEAD_END, this.#game.backButton(label, way, retry));
    } else {
      screen.report({ reason: "there is no solution from here.", ...route }, retry);
    }
    return undefined;
  }

  async #hint() {
    const route = await this.#route(() => this.#hint());
    if (!route) return;
    const game = this.#game;
    const { run, screen, board } = game;
    if (route.base !== run.trail) {
      const undos = count(Math.max(1, run.trail.count - route.base.count), "move");
      const text = `You have left the stored solution. Undo ${undos} to get back on it.`;
      return screen.say(
        text,
        game.backButton("Go back", route.base, () => this.#hint()),
      );
    }
    const [move] = route.moves;
    board.suggest(run.position, move);
    game.input.choose(move.piece);
    const words = describeMove(run.position, move);
    const order = move.piece ? `Move ${words}.` : `${capital(words)}.`;
    let advice = startsFree(route) ? `Finish your move, for free: ${words}.` : order;
    if (run.trail.after([move]).count < run.trail.count)
      advice = `Take back your last move, and it will not count: ${words}. Then`;
    const doubt = route.isShortest ? "." : " this way; there may be a shorter one.";
    const make = button("Make this move", undefined, () => game.play([move]));
    screen.say(`${advice} ${count(costOf(route), "move")} to go${doubt}`, make);
  }

  async #solve() {
    this.list.close();
    this.#watch(true);
    const route = await this.#route(() => this.#solve());
    this.#watch(route !== undefined);
    if (!route) return;
    const { run, board } = this.#game;
    board.suggest(run.position);
    this.list.open(route, route.base === run.trail);
    this.list.mark(indexOn(route, run.position));
  }

  /** @param {number} made */
  #jump(made) {
    const { route } = this.list;
    this.pause();
    this.isWatched = true;
    if (route) this.#game.apply(() => this.#game.run.jump(route, made));
  }

  #togglePlay() {
    const [game, { route }] = [this.#game, this.list];
    if (!route || this.#playing !== undefined) return this.pause();
    let made = indexOn(route, game.run.position);
    const startsOver = made < 0 || made === route.moves.length;
    if (startsOver) this.#jump((made = 0));
    const next = () => {
      if (this.list.route !== route || made === route.moves.length) {
        this.pause();
        return game.celebrate();
      }
      const duration = game.apply(() => game.run.play([route.moves[made++]], true));
      this.#playing = setTimeout(next, duration + BETWEEN_MOVES);
    };
    this.list.showPlaying(true);
    this.#playing = setTimeout(next, startsOver ? BEFORE_REPLAY : 0);
  }
}

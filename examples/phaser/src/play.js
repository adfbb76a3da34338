// One level: dragging, the timer, hints, undo and the end.

import Phaser from "phaser";

import { Board, CELL, STEPS, cornerOf } from "./board.js";
import { Drag } from "./drag.js";
import { saveStars } from "./saves.js";
import { ACCENT, GOLD, HEIGHT, PANEL, WIDTH, button, label, starRow } from "./widgets.js";

/** @import { Level, Position, Slide, Slidegen, SlidegenSync } from "slidegen" */

export class Play extends Phaser.Scene {
  /** @type {Round | undefined} */
  round;

  /**
   * @param {SlidegenSync} rules
   * @param {Slidegen} solver
   */
  constructor(rules, solver) {
    super("play");
    this.rules = rules;
    this.solver = solver;
  }

  /** @param {{ index: number }} data */
  create({ index }) {
    this.round = new Round(this, this.cache.json.get("pack").levels, index);
  }

  /** @type {(time: number, delta: number) => void} No time passes while the page is hidden. */
  update(_, delta) {
    this.round?.tick(delta / 1000);
  }
}

/** One try at a level. */
class Round {
  /** @type {Drag | undefined} */
  drag;
  /** @type {Phaser.GameObjects.Container | undefined} The piece that shows a hint. */
  ghost;
  /** @type {"ready" | "playing" | "over"} The clock starts at the first touch. */
  phase = "ready";

  /**
   * @param {Play} scene
   * @param {Level[]} levels
   * @param {number} index
   */
  constructor(scene, levels, index) {
    this.scene = scene;
    this.index = index;
    this.hasNext = index + 1 < levels.length;
    this.level = levels[index];
    this.seconds = this.level.limits?.seconds ?? Infinity;
    this.board = new Board(scene, this.level);
    /** Every position so far, so that a move can be undone. */
    this.positions = [
      scene.rules.call({ call: "play", level: this.level, reach: true, gestures: true }),
    ];

    label(scene, WIDTH / 2, 60, `Level ${index + 1}`, 48);
    this.moves = label(scene, 48, 118, "", 28).setOrigin(0, 0.5);
    this.clock = label(scene, WIDTH - 48, 118, "", 28).setOrigin(1, 0.5);
    scene.add.rectangle(48, 152, WIDTH - 96, 10, PANEL).setOrigin(0, 0.5);
    this.bar = scene.add.rectangle(48, 152, WIDTH - 96, 10, GOLD).setOrigin(0, 0.5);
    button(scene, 136, 1120, "Levels", () => scene.scene.start("menu", { near: index }));
    button(scene, 360, 1120, "Undo", () => this.undo());
    button(scene, 584, 1120, "Hint", () => this.hint(), ACCENT);
    scene.input.on("pointerdown", this.takeUp, this).on("pointermove", this.follow, this);
    scene.input.on("pointerup", this.letGo, this).on("pointerupoutside", this.letGo, this);
    this.show();
  }

  /** @returns {Position} */
  get now() {
    return this.positions[this.positions.length - 1];
  }

  show() {
    this.ghost?.destroy();
    this.board.show(this.now.pieces);
    this.moves.setText(`Moves ${this.now.count} · Par ${this.level.par}`);
  }

  /** @param {number} passed Seconds. */
  tick(passed) {
    const limit = this.level.limits?.seconds;
    if (!limit) return;
    if (this.phase === "playing") this.seconds = Math.max(0, this.seconds - passed);
    const left = Math.ceil(this.seconds);
    this.clock.setText(`${Math.floor(left / 60)}:${String(left % 60).padStart(2, "0")}`);
    this.bar.setScale(this.seconds / limit, 1);
    if (this.phase === "playing" && left === 0) this.end("Time is up", 0);
  }

  /** @param {Phaser.Input.Pointer} pointer */
  takeUp(pointer) {
    const finger = this.board.cellAt(pointer);
    const [x, y] = [finger.x, finger.y].map(Math.floor);
    const piece = this.now.pieces.find(({ cells }) => cells.some((it) => it.x === x && it.y === y));
    const reach = this.now.reach?.find((it) => it.piece === piece?.id);
    if (!reach || this.phase === "over") return;
    [this.drag, this.phase] = [new Drag(reach, finger), "playing"];
  }

  /** @param {Phaser.Input.Pointer} pointer */
  follow(pointer) {
    if (!this.drag) return;
    const { x, y } = this.drag.follow(this.board.cellAt(pointer));
    this.board.pieces.get(this.drag.reach.piece)?.setPosition(x * CELL, y * CELL);
    if (this.drag.exit) this.letGo();
  }

  letGo() {
    if (!this.drag) return;
    const [{ reach, place, exit }, { pieces, state }] = [this.drag, this.now];
    const move = { piece: reach.piece, path: (exit ?? place).path };
    this.drag = undefined;
    if (move.path) {
      const { level } = this;
      this.positions.push(
        this.scene.rules.call({ call: "play", level, state, reach: true, moves: [move] }),
      );
    }
    this.show();
    const hasLeft = exit && this.now.events.some((it) => it.event === "left");
    const gone = pieces.find((it) => hasLeft && it.id === move.piece);
    if (gone) {
      const step = STEPS[move.path.slice(-1)];
      const drawn = this.board.draw(gone).setPosition(place.x * CELL, place.y * CELL);
      const [x, y] = [drawn.x + step.x * CELL * 1.5, drawn.y + step.y * CELL * 1.5];
      const onComplete = () => drawn.destroy();
      this.scene.tweens.add({ targets: drawn, x, y, alpha: 0, duration: 260, onComplete });
    }
    if (this.now.won) this.end("Cleared!", this.now.stars ?? 3);
  }

  undo() {
    if (this.positions.length > 1) this.positions.pop();
    this.show();
  }

  /** Sends a ghost of the next piece along its path. */
  async hint() {
    const asked = this.now;
    const hint = await this.scene.solver.call({
      call: "hint",
      level: this.level,
      state: asked.state,
    });
    if (asked !== this.now || !this.board.layer.active) return;
    if (hint.status !== "solved") {
      this.moves.setText(hint.undo ? `Stuck: undo ${hint.undo}` : "No hint was found");
      return;
    }
    const { piece: id, path } = /** @type {Slide} */ (hint.moves[0]);
    const piece = asked.pieces.find((it) => it.id === id);
    if (!piece) return;
    this.ghost?.destroy();
    const ghost = (this.ghost = this.board.draw(piece, "ghost").setAlpha(0.4));
    let { x, y } = cornerOf(piece);
    const start = { x: x * CELL, y: y * CELL, duration: 1, delay: 500 };
    const steps = [...path].map((letter) => {
      [x, y] = [x + STEPS[letter].x, y + STEPS[letter].y];
      return { x: x * CELL, y: y * CELL, duration: 240 };
    });
    const chain = this.scene.tweens.chain({ targets: ghost, tweens: [...steps, start], loop: -1 });
    ghost.once("destroy", () => chain.stop());
  }

  /** @type {(title: string, stars: number) => void} */
  end(title, stars) {
    const { scene, index } = this;
    [this.phase, this.drag] = ["over", undefined];
    if (this.now.won) saveStars(this.level.id, stars);
    // The veil takes the presses that would reach the buttons under it.
    scene.add.rectangle(0, 0, WIDTH, HEIGHT, 0x0b0d1c, 0.75).setOrigin(0).setInteractive();
    scene.add.graphics().fillStyle(0x1e2340).fillRoundedRect(100, 380, 520, 440, 36);
    label(scene, WIDTH / 2, 464, title, 56);
    starRow(scene, WIDTH / 2, 590, stars, 56).forEach((targets, at) => {
      const scale = { from: 0, to: 1 };
      scene.tweens.add({ targets, scale, ease: "Back.out", duration: 300 + 200 * at });
    });
    const goesOn = this.now.won && this.hasNext;
    const onward = () => scene.scene.restart({ index: index + Number(goesOn) });
    button(scene, 246, 740, "Levels", () => scene.scene.start("menu", { near: index }));
    button(scene, 474, 740, goesOn ? "Next" : "Again", onward, ACCENT);
  }
}

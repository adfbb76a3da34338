// The list of levels. Each opens once the one before it is won.

import Phaser from "phaser";

import { starsOf } from "./saves.js";
import { WIDTH, button, label, starRow } from "./widgets.js";

const [COLUMNS, PAGE] = [4, 20];

export class Menu extends Phaser.Scene {
  constructor() {
    super("menu");
  }

  preload() {
    if (this.cache.json.has("pack")) return;
    this.load.json("pack", "pack/pack.json");
    this.load.multiatlas("levels", "sprites/atlas.json", "sprites");
  }

  /** @param {{ near?: number }} data The page is that of the level with this index. */
  create({ near = 0 }) {
    /** @type {import("slidegen").Pack} */
    const { levels } = this.cache.json.get("pack");
    const first = near - (near % PAGE);
    label(this, WIDTH / 2, 76, "Block Jam", 64);
    levels.slice(first, first + PAGE).forEach((level, at) => {
      const [x, y] = [108 + (at % COLUMNS) * 168, 226 + Math.floor(at / COLUMNS) * 190];
      const index = first + at;
      const isOpen = index === 0 || starsOf(levels[index - 1].id) !== undefined;
      const picture = this.add.image(x, y, "levels", `${level.id}.png`).setDisplaySize(150, 150);
      const number = label(this, x - 52, y + 92, `${index + 1}`, 24);
      starRow(this, x + 26, y + 92, starsOf(level.id) ?? 0, 12);
      if (!isOpen) return [picture, number].forEach((it) => it.setAlpha(0.3));
      picture.setName(`Level ${index + 1}`).setInteractive({ useHandCursor: true });
      picture.on("pointerdown", () => this.scene.start("play", { index }));
    });
    const turn = (/** @type {number} */ by) => () => this.scene.restart({ near: first + by });
    if (first > 0) button(this, 130, 1150, "Back", turn(-PAGE));
    if (first + PAGE < levels.length) button(this, WIDTH - 130, 1150, "More", turn(PAGE));
  }
}

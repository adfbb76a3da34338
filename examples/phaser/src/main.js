import Phaser from "phaser";
import { load, start } from "slidegen";
import light from "slidegen/light.wasm?url";

import { Menu } from "./menu.js";
import { Play } from "./play.js";
import { HEIGHT, WIDTH } from "./widgets.js";

// The rules answer at once, as a drag needs. A hint may take a moment, and so has a worker.
const [rules, solver] = await Promise.all([load(light), start(light)]);

export const game = new Phaser.Game({
  width: WIDTH,
  height: HEIGHT,
  backgroundColor: "#14172b",
  scale: { mode: Phaser.Scale.FIT, autoCenter: Phaser.Scale.CENTER_BOTH },
  scene: [new Menu(), new Play(rules, solver)],
});

// Text, buttons and stars.

/** @import Phaser from "phaser" */

export const [WIDTH, HEIGHT] = [720, 1200];
export const [PANEL, ACCENT, GOLD] = [0x2b3157, 0x2f7cf6, 0xffc933];

/** @type {(scene: Phaser.Scene, x: number, y: number, text: string, size: number) => Phaser.GameObjects.Text} */
export const label = (scene, x, y, text, size) =>
  scene.add
    .text(x, y, text, { fontFamily: "system-ui, sans-serif", fontSize: size, fontStyle: "bold" })
    .setOrigin(0.5);

/** @type {(scene: Phaser.Scene, x: number, y: number, text: string, press: () => void, colour?: number) => Phaser.GameObjects.Container} */
export function button(scene, x, y, text, press, colour = PANEL) {
  const face = scene.add.graphics().fillStyle(colour).fillRoundedRect(-100, -42, 200, 84, 24);
  const whole = scene.add.container(x, y, [face, label(scene, 0, 0, text, 32)]).setName(text);
  return whole.setSize(200, 84).setInteractive({ useHandCursor: true }).on("pointerdown", press);
}

/** @type {(scene: Phaser.Scene, x: number, y: number, won: number, size: number) => Phaser.GameObjects.Star[]} */
export const starRow = (scene, x, y, won, size) =>
  [0, 1, 2].map((at) =>
    scene.add.star(x + (at - 1) * size * 2.2, y, 5, size / 2, size, at < won ? GOLD : 0x454c7a),
  );

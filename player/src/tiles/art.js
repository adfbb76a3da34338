// The picture of a tile level. The renderer draws the tray and bare tiles, and this adds what the
// player has chosen for them to show.

/** @import { Art, Cell, TileLevel } from "../types.js" */

import { assembled } from "../art.js";
import { cellAt, key } from "../cells.js";
import { svg } from "../dom.js";
import { lettering, panel, translation } from "../drawing.js";
import { face, label } from "./faces.js";
import { targetOf } from "./rules.js";

/**
 * @param {TileLevel} level
 * @param {number} pixels About how large it will be shown. Small tiles are left bare.
 * @returns {Art}
 */
export function drawTiles(level, pixels) {
  const { width, height, tiles } = level;
  const pitch = pixels / Math.max(width, height);
  const size = Math.min(0.45, 0.95 / label(tiles.length - 1).length);
  const isPrinted = face() === "picture" && pitch >= 14;
  const homes = new Map(targetOf(level).map((tile, index) => [`${tile}`, cellAt(width, index)]));
  const hole = homes.get("0");
  homes.delete("0");

  const art = assembled(level, homes);
  art.picture.classList.toggle("printed", isPrinted);
  tiles.forEach((tile, index) => {
    const [group, home, cell] = [
      art.pieces.get(`${tile}`),
      homes.get(`${tile}`),
      cellAt(width, index),
    ];
    if (!group || !home) return;
    group.classList.add("tile");
    group.classList.toggle("home", (group.dataset.home = key(home)) === key(cell));
    group.style.transform = translation(cell);
  });
  art.ready.then(() => {
    for (const [tile, home] of homes) {
      const text = size * pitch >= 5 && lettering("label", label(+tile), { x: 0.5, y: 0.47 }, size);
      const tick = pitch >= 26 && svg("path", { class: "tick", d: "M.695.195l.04.04.075-.075" });
      const parts = isPrinted ? [...print(level, home), tag(+tile, pitch)] : [text, tick];
      art.pieces.get(tile)?.append(...parts.filter((it) => it !== false));
    }
    if (!isPrinted || !hole) return;
    const last = svg(
      "g",
      { class: "last-tile", transform: `translate(${key(hole)})` },
      ...print(level, hole),
    );
    art.picture.querySelector(".piece")?.before(last);
  });
  return art;
}

/**
 * The part of the picture that belongs on the cell `home`.
 * @param {TileLevel} level
 * @param {Cell} home
 */
function print({ width, height }, home) {
  const scene = svg("use", { href: "#picture", x: -home.x, y: -home.y, width, height });
  return [svg("g", { class: "print" }, scene), panel("glaze", { x: 0, y: 0 }, 0.035, 0.1)];
}

/**
 * A tile's number in its corner, for while a hint or a solution speaks of it.
 * @param {number} tile
 * @param {number} pitch About how many pixels it is across.
 */
function tag(tile, pitch) {
  const text = label(tile);
  const size = Math.min(Math.max(0.22, 26 / pitch), 0.45, 1 / text.length);
  const centre = { x: 0.1 + 0.35 * size * text.length, y: 0.1 + 0.45 * size };
  return svg(
    "g",
    { class: "name-tag", "aria-hidden": "true" },
    lettering("name", text, centre, size),
  );
}

// Drawing a tile level. A tile's hue tells its home row, and its shade its home column.

/** @import { Art, Cell, TileLevel } from "../types.js" */

import { allCells, cellAt, key } from "../cells.js";
import { svg } from "../dom.js";
import { gradientColour, bevel, lettering, panel, socket, translation, tray } from "../drawing.js";
import { skinned } from "../skin.js";
import { face, label } from "./faces.js";
import { targetOf } from "./rules.js";

const ORIGIN = { x: 0, y: 0 };

/**
 * @param {TileLevel} level
 * @param {number} pixels About how large it will be shown. Small tiles are drawn plainly.
 * @returns {Art}
 */
export function drawTiles(level, pixels) {
  const { width, height, tiles } = level;
  const pitch = pixels / Math.max(width, height);
  const size = Math.min(0.45, 0.95 / label(tiles.length - 1).length);
  const homes = new Map(targetOf(level).map((tile, index) => [tile, cellAt(width, index)]));
  const pieces = new Map();
  tiles.forEach((tile, index) => {
    const [home, cell] = [homes.get(tile), cellAt(width, index)];
    if (!tile || !home) return;
    const hue = gradientColour("tiles", 4, home.y / (height - 1));
    const colour = `color-mix(in srgb, ${hue}, var(--shadow) ${(25 * home.x) / width}%)`;
    const group = svg("g", { class: "piece tile", "--colour": colour, "data-home": key(home) });
    group.classList.toggle("home", key(home) === key(cell));
    group.style.transform = translation(cell);
    const art = skinned(level, "tile", [ORIGIN], home.y * width + home.x);
    if (face() === "picture" && pitch >= 14) {
      group.append(...print(level, home));
    } else {
      if (pitch < 14) group.append(panel("plain", ORIGIN, 0.03, 0));
      else if (art) group.append(art);
      else group.append(...bevel((kind, ...edges) => panel(kind, ORIGIN, ...edges)));
      if (size * pitch >= 5)
        group.append(lettering("label", label(tile), { x: 0.5, y: 0.47 }, size));
      if (pitch >= 26) group.append(svg("path", { class: "tick", d: "M.695.195l.04.04.075-.075" }));
    }
    if (pitch >= 14) group.append(panel("halo", ORIGIN, 0.015, 0.17));
    pieces.set(String(tile), group);
  });
  const picture = tray(level);
  if (pitch >= 14) picture.append(...allCells(level).map((cell) => socket(level, cell)));
  const hole = homes.get(0);
  if (face() === "picture" && pitch >= 14 && hole) {
    picture.append(
      svg("g", { class: "last-tile", transform: `translate(${key(hole)})` }, ...print(level, hole)),
    );
  }
  picture.append(svg("g", {}, ...pieces.values()));
  return { picture, pieces };
}

/**
 * The part of the picture that belongs on the cell `home`.
 * @param {TileLevel} level
 * @param {Cell} home
 */
function print({ width, height }, home) {
  const scene = svg("use", { href: "#picture", x: -home.x, y: -home.y, width, height });
  return [svg("g", { class: "print" }, scene), panel("glaze", ORIGIN, 0.035, 0.1)];
}

// What tiles show: numbers, letters or a picture. The choice holds for every level.

import { button, choice, html, svg } from "../dom.js";
import { load, save } from "../store.js";

/** @typedef {"numbers" | "letters" | "picture"} Face */

/** @type {[Face, string][]} */
const FACES = [
  ["numbers", "Numbers"],
  ["letters", "Letters"],
  ["picture", "Picture"],
];

let current = FACES.find(([face]) => face === load("face"))?.[0] ?? "numbers";

export const face = () => current;

/** @type {(tile: number) => string} */
const letters = (tile) =>
  tile ? letters(Math.floor((tile - 1) / 26)) + String.fromCharCode(65 + ((tile - 1) % 26)) : "";

/** @type {(tile: number) => string} */
export const label = (tile) => (current === "letters" ? letters(tile) : String(tile));

/** The longest side at which a player's own picture is kept, so that it fits the browser's storage. */
const MAX_PIXELS = 1024;

/** @type {{ viewBox: string, parts: Node[] } | undefined} */
let builtIn;

/** Puts the player's own picture, if they have one, in place of the built-in one. */
export function useOwnPicture() {
  const picture = document.getElementById("picture");
  if (!picture) return false;
  builtIn ??= { viewBox: picture.getAttribute("viewBox") ?? "", parts: [...picture.childNodes] };
  const { href, width, height } = Object(load("picture"));
  const isOwn =
    typeof href === "string" && href.startsWith("data:image/") && width > 0 && height > 0;
  picture.setAttribute("viewBox", isOwn ? `0 0 ${width} ${height}` : builtIn.viewBox);
  picture.replaceChildren(...(isOwn ? [svg("image", { href, width, height })] : builtIn.parts));
  return isOwn;
}

/**
 * A copy of the picture in `file` that is small enough to keep.
 * @param {File} file
 */
async function shrunk(file) {
  const image = html("img", { src: URL.createObjectURL(file) });
  await image.decode().finally(() => URL.revokeObjectURL(image.src));
  const sides = [image.naturalWidth, image.naturalHeight].map((side) => side || MAX_PIXELS);
  const scale = Math.min(1, MAX_PIXELS / Math.max(...sides));
  const [width, height] = sides.map((side) => Math.ceil(side * scale));
  const canvas = html("canvas", { width, height });
  const pen = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
  // JPEG would turn what is clear to black.
  pen.fillStyle = "#fff";
  pen.fillRect(0, 0, width, height);
  pen.drawImage(image, 0, 0, width, height);
  return { href: canvas.toDataURL("image/jpeg", 0.85), width, height };
}

/**
 * The buttons that choose the face, and a picture of the player's own. That never leaves the browser.
 * @param {() => void} redraw
 * @param {(text: string) => void} say
 */
export function facePicker(redraw, say) {
  const file = html("input", { type: "file", accept: "image/*", hidden: true });
  const own = button("Use your own picture…", undefined, () => file.click(), { class: "link" });
  const usual = button("Use the built-in one", undefined, () => keep(undefined), { class: "link" });
  const offer = () => {
    own.hidden = current !== "picture";
    usual.hidden = !useOwnPicture() || own.hidden;
  };
  /** @param {unknown} picture */
  const keep = (picture) => {
    save("picture", picture);
    offer();
  };
  file.addEventListener("change", () => {
    const [chosen] = file.files ?? [];
    if (chosen)
      shrunk(chosen).then(keep, () =>
        say(`${chosen.name} is not a picture that this browser can show.`),
      );
    file.value = "";
  });
  const faces = choice("Tiles show", FACES, current, (chosen) => {
    save("face", (current = chosen));
    offer();
    redraw();
  });
  offer();
  return html("div", { class: "faces" }, faces, own, usual, file);
}

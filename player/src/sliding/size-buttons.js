import { button, enable, html } from "../dom.js";

/**
 * The buttons that add and take away a board's last column and row.
 * @param {[number, number]} sides The fewest and the most cells of a side.
 * @param {(width: number, height: number) => void} resize
 */
export function sizeButtons([fewest, most], resize) {
  const size = [0, 0];
  const steppers = [
    ["Width", "Narrower", "Wider"],
    ["Height", "Shorter", "Taller"],
  ].map(([name, ...labels], side) => {
    const [less, more] = labels.map((label, isMore) => {
      const change = () => {
        const [width, height] = size.with(side, size[side] + (isMore ? 1 : -1));
        resize(width, height);
      };
      return button(label, isMore ? "add" : "subtract", change, {
        class: "bare",
        "data-repeats": label,
      });
    });
    const text = html("span");
    return { name, less, more, text, element: html("div", {}, less, text, more) };
  });

  /** @param {{ width: number, height: number }} board */
  const show = ({ width, height }) => {
    size.splice(0, 2, width, height);
    steppers.forEach(({ name, less, more, text }, side) => {
      text.textContent = `${name} ${size[side]}`;
      enable(less, size[side] > fewest);
      enable(more, size[side] < most);
    });
  };
  const attributes = { class: "sizes", role: "group", "aria-label": "Size" };
  return { element: html("div", attributes, ...steppers.map((it) => it.element)), show };
}

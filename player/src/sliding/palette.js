// The tools of Arrange, of which one is chosen. Where a kind has many mechanics, a menu says which of
// them has its two tools on show.

/** @import { Kit, Tool } from "./arrange.js" */

import { button, html } from "../dom.js";
import { worded } from "../wording.js";

/**
 * @template L
 * @param {Tool<L>[]} tools Those that always show.
 * @param {Kit<L>[]} kits
 * @param {(tool: Tool<L>) => void} choose
 */
export function palette(tools, kits, choose) {
  const element = html("div", { class: "tools palette", role: "group", "aria-label": "Tool" });
  /** @type {Map<Tool<L>, HTMLElement>} */
  const buttons = new Map();
  /** @param {Tool<L>} chosen */
  const show = (chosen) =>
    buttons.forEach((it, tool) => it.setAttribute("aria-pressed", String(tool === chosen)));
  /** @param {Tool<L>} tool */
  const take = (tool) => {
    show(tool);
    choose(tool);
  };
  /** @param {Tool<L>} tool */
  const buttonOf = (tool) => {
    const made = buttons.get(tool) ?? button(worded(tool.name), tool.icon, () => take(tool));
    buttons.set(tool, made);
    return made;
  };

  const options = kits.map(({ name }) => html("option", {}, name));
  const menu = html("select", { "aria-label": "Mechanic" }, ...options);
  const field = html("input", { inputmode: "numeric", autocomplete: "off" });
  const pair = html("div", { class: "pair" });
  const showKit = () => {
    const kit = kits[menu.selectedIndex];
    pair.replaceChildren(buttonOf(kit.add), buttonOf(kit.take));
    field.hidden = !kit.field;
    field.value = kit.field?.first ?? "";
    field.ariaLabel = field.title = kit.field?.label ?? "";
    return kit;
  };
  menu.addEventListener("change", () => take(showKit().add));

  element.append(...tools.map(buttonOf));
  if (kits.length > 0) {
    element.append(html("div", { class: "kits" }, menu, field), pair);
    showKit();
  }
  show(tools[0]);
  return { element, text: () => field.value };
}

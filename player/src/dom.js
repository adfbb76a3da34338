// Making elements. Text only ever becomes a text node or an attribute, never markup.

/** @typedef {Record<string, string | number | boolean | undefined>} Attributes */
/** @typedef {Node | string | false | undefined} Child */

/**
 * @template {HTMLElement | SVGElement} E
 * @param {E} element
 * @param {Attributes} attributes A name that starts with `--` is a CSS variable.
 * @param {Child[]} children
 */
function filled(element, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) {
    if (value === undefined || value === false) continue;
    if (name.startsWith("--")) element.style.setProperty(name, String(value));
    else element.setAttribute(name, value === true ? "" : String(value));
  }
  for (const child of children) if (child) element.append(child);
  return element;
}

/**
 * @template {keyof HTMLElementTagNameMap} T
 * @param {T} tag
 * @param {Attributes} [attributes]
 * @param {Child[]} children
 */
export function html(tag, attributes = {}, ...children) {
  return filled(document.createElement(tag), attributes, children);
}

/**
 * @template {keyof SVGElementTagNameMap} T
 * @param {T} tag
 * @param {Attributes} [attributes]
 * @param {Child[]} children
 */
export function svg(tag, attributes = {}, ...children) {
  return filled(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);
}

/**
 * As `replaceChildren`, but those that are in their place already stay, and need no new layout.
 * @param {Element} parent
 * @param {Element[]} children
 */
export function setChildren(parent, children) {
  const wanted = new Set(children);
  for (const child of [...parent.children]) if (!wanted.has(child)) child.remove();
  let next = parent.firstElementChild;
  for (const child of children) {
    if (child === next) next = next.nextElementSibling;
    else parent.insertBefore(child, next);
  }
}

/**
 * The one way in for markup, which is only for what the renderer has drawn. That holds none of a
 * level's text.
 * @param {SVGElement} parent
 * @param {string} markup
 */
export function withRenderedArt(parent, markup) {
  // eslint-disable-next-line no-restricted-properties
  parent.insertAdjacentHTML("beforeend", markup);
  return parent;
}

/** The strokes of each icon, on a square of 24. */
const ICONS = {
  back: "M15 5l-7 7 7 7",
  next: "M9 5l7 7-7 7",
  undo: "M8 5L4 9l4 4M4 9h10a5.5 5.5 0 0 1 0 11h-3",
  redo: "M16 5l4 4-4 4M20 9H10a5.5 5.5 0 0 0 0 11h3",
  restart: "M4.5 14a8 8 0 1 0 1-6.5M5 3.5v4.5h4.5",
  hint: "M9.5 18h5M10.5 21h3M9 15c0-2-3-3-3-6a6 6 0 0 1 12 0c0 3-3 4-3 6z",
  solve: "M5 21V4M5 5h13l-3 4 3 4H5",
  play: "M8 5l11 7-11 7z",
  pause: "M8 5v14M16 5v14",
  pencil: "M4 20l1-4L16 5l3 3L8 19zM14 7l3 3",
  add: "M12 5v14M5 12h14",
  subtract: "M5 12h14",
  close: "M6 6l12 12M18 6L6 18",
  done: "M5 12.5l5 5L19 7",
  download: "M12 4v11M7 11l5 5 5-5M5 20h14",
  theme: "M12 4a8 8 0 1 0 0 16 8 8 0 0 0 0-16v16M12 8.5l3.5-3.5M12 13l6-6M12 17.5l7.5-7.5",
  move: "M12 3v18M3 12h18M9 6l3-3 3 3M9 18l3 3 3-3M6 9l-3 3 3 3M18 9l3 3-3 3",
  block: "M4 4h8v8h8v8H4z",
  blocker: "M4 5h16v14H4zM4 12h16M12 5v7M8 12v7M16 12v7",
  ruby: "M8 5h8l4 5-8 10-8-10zM4 10h16",
  goal: "M4 9V4h5M15 4h5v5M20 15v5h-5M9 20H4v-5M12 11v2",
  gate: "M8 4l12 12-4 4L4 8zM16 4l4 4L8 20l-4-4z",
  axis: "M3 12h18M7 8l-4 4 4 4M17 8l4 4-4 4",
  outline: "M9 4h11v16H4V9h5z",
  exit: "M14 8V4H4v16h10v-4M9 12h12M17.5 8.5L21 12l-3.5 3.5",
  rock: "M3 16l2-8 5-4h6l4 5 1 8-3 3H6zM5 8l5 3 3-2 7 0",
  wall: "M5 4v15h15M10 4v.01M15 4v.01M20 4v.01M20 9v.01M20 14v.01",
  hole: "M3 12a9 6 0 0 0 18 0 9 6 0 0 0-18 0M5 15.5a8 5 0 0 1 14 0",
  colour: "M12 3c3 4 6 7.5 6 11.5a6 6 0 0 1-12 0C6 10.5 9 7 12 3z",
  lock: "M5 11h14v9H5zM8 11V8a4 4 0 0 1 8 0v3",
  unlock: "M5 11h14v9H5zM8 11V7a4 4 0 0 1 7.7-1.5",
  key: "M3 12a4 4 0 1 0 8 0 4 4 0 0 0-8 0M11 12h10v4M17 12v3",
  layers: "M4 4h16v16H4zM9 9h6v6H9z",
  link: "M10 8H7a4 4 0 0 0 0 8h3M14 8h3a4 4 0 0 1 0 8h-3M8 12h8",
  snow: "M12 3v18M4.2 7.5l15.6 9M4.2 16.5l15.6-9M9.5 4.5L12 7l2.5-2.5M9.5 19.5L12 17l2.5 2.5",
  brush: "M4 4h13v5H4zM17 6.5h3V12h-9v3M9.5 15h3v6h-3z",
  crate: "M4 4h16v16H4zM4 4l16 16M20 4L4 20",
  bomb: "M4 14a6.5 6.5 0 1 0 13 0 6.5 6.5 0 0 0-13 0M15 9.5l3-3M19 3v1.5M21.5 5.5H20",
  rough: "M4 4h16v16H4zM8 8.5v.01M14.5 8v.01M11.5 12.5v.01M8 16v.01M16 15.5v.01",
  arrow: "M4 9.5h8V5l8 7-8 7v-4.5H4z",
  portal: "M12 12a2 2 0 0 1 4 0 4 4 0 0 1-9 0 6.5 6.5 0 0 1 13-1M4 14a8.5 8.5 0 0 0 13 5",
  coin: "M5 12a7 7 0 1 0 14 0 7 7 0 0 0-14 0M12 9.5v5",
  erase: "M9 5h11v14H9l-6-7zM12 9.5l5 5M17 9.5l-5 5",
  calendar: "M4 6h16v14H4zM4 11h16M8 3v4M16 3v4",
  list: "M9 6h11M9 12h11M9 18h11M4.5 6v.01M4.5 12v.01M4.5 18v.01",
  sweep: "M4 7h16M9 7V4h6v3M6 7l1 13h10l1-13M10 11v5M14 11v5",
  star: "M12 3l2.7 5.8 6.3.8-4.6 4.4 1.2 6.3L12 17.2l-5.6 3.1 1.2-6.3L3 9.6l6.3-.8z",
};

/** @typedef {keyof typeof ICONS} Icon */

/** @param {Icon} name */
export function icon(name) {
  const attributes = { class: "icon", viewBox: "0 0 24 24", "aria-hidden": "true" };
  return svg("svg", attributes, svg("path", { d: ICONS[name] }));
}

/**
 * @param {string} label
 * @param {Icon | undefined} picture
 * @param {() => unknown} act
 * @param {Attributes} [attributes]
 */
export function button(label, picture, act, attributes = {}) {
  const children = [picture && icon(picture), html("span", {}, label)];
  const element = html("button", { type: "button", ...attributes }, ...children);
  element.addEventListener("click", () => isEnabled(element) && act());
  return element;
}

/**
 * Unlike `disabled`, this leaves the keyboard's focus where it is.
 * @param {HTMLElement} element
 * @param {boolean} isOn
 */
export function enable(element, isOn) {
  element.setAttribute("aria-disabled", String(!isOn));
}

/** @param {HTMLElement} element */
const isEnabled = (element) => element.getAttribute("aria-disabled") !== "true";

/**
 * Buttons of which one is chosen.
 * @template {string} V
 * @param {string} label
 * @param {[V, string, Icon?][]} options Each one's value, label and icon.
 * @param {V} first
 * @param {(value: V) => void} choose
 */
export function choice(label, options, first, choose) {
  const buttons = options.map(([value, text, picture]) =>
    button(text, picture, () => {
      show(value);
      choose(value);
    }),
  );
  /** @param {V} chosen */
  const show = (chosen) =>
    buttons.forEach((it, index) =>
      it.setAttribute("aria-pressed", `${options[index][0] === chosen}`),
    );
  show(first);
  return html("div", { class: "choice", role: "group", "aria-label": label }, ...buttons);
}

/** @type {(number: number, noun: string) => string} */
export const count = (number, noun) =>
  `${number.toLocaleString("en")} ${noun}${number === 1 ? "" : "s"}`;

/** @type {(text: string) => string} */
export const capital = (text) => text.charAt(0).toUpperCase() + text.slice(1);

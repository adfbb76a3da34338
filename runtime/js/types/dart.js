// Dart gets extension types, which read the decoded JSON in place.

/** @import { Key, Shape } from "./schema.js" */
import { flattened, unions } from "./schema.js";

const PLAIN = new Map(Object.entries({ string: "String", integer: "int", boolean: "bool" }));

/** @type {(text: string | undefined, indent?: string) => string} */
const comment = (text, indent = "") => (text ? `${indent}/// ${text}\n` : "");

/** @type {(key: Key) => string[]} A key's type, and the expression that reads it. */
function reading({ name, type, isList, isRequired }) {
  const [value, plain] = [`json['${name}']`, PLAIN.get(type)];
  const make = type === "Cell" ? "_cell" : `${type}.new`;
  if (type === "any") return ["Object?", value];
  if (isList)
    return [`List<${plain ?? type}>`, plain ? `_list(${value})` : `_objects(${value}, ${make})`];
  if (!plain) return [`${type}?`, `_object(${value}, ${make})`];
  if (isRequired) return [plain, `${value} as ${plain}`];
  return type === "boolean" ? [plain, `${value} == true`] : [`${plain}?`, `_optional(${value})`];
}

/** @type {(key: Key) => string} */
function getter(key) {
  const [type, value] = reading(key);
  const name = key.name.replace(/_(.)/g, (_, letter) => letter.toUpperCase());
  return `${comment(key.description, "  ")}  ${type} get ${name} => ${value};\n`;
}

/** @type {(shape: Shape) => string} Cells are records, so that equal ones compare as equal. */
function record({ description, keys }) {
  const fields = keys.map((it) => `${reading(it)[0]} ${it.name}`).join(", ");
  const values = keys.map((it) => `${it.name}: ${reading(it)[1]}`).join(", ");
  return `${comment(description)}typedef Cell = ({${fields}});\nCell _cell(Json json) => (${values});\n`;
}

/** @type {(shape: Shape) => string} */
function extensionType({ name, description, keys }) {
  // The calls take a level as JSON.
  const head = `extension type ${name}(Json json)${name === "Level" ? " implements Json" : ""}`;
  return `${comment(description)}${head} {\n${keys.map(getter).join("")}}\n`;
}

const types = flattened(unions).map((it) => (it.name === "Cell" ? record : extensionType)(it));

export const dart = ["// dart format off\n", ...types].join("\n");

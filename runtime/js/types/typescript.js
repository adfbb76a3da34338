// TypeScript gets a type for each kind, so that a check of `kind` narrows a level.

/** @import { Key, Shape, Union } from "./schema.js" */
import { shapes, unions } from "./schema.js";

/** `Limits` are those of a search. */
const NAMES = new Map(Object.entries({ integer: "number", any: "unknown", Limits: "LevelLimits" }));

/** @type {(text?: string) => string} */
const comment = (text) => (text ? `/** ${text} */\n` : "");

/** @type {(key: Key) => string} */
function property({ name, type, isList, isRequired, values, description }) {
  const named = type.endsWith("Piece") ? `AnyOf<${type}, Piece>` : (NAMES.get(type) ?? type);
  const item = values?.map((it) => `"${it}"`).join(" | ") ?? named;
  return `${comment(description)}${name}${isRequired ? "" : "?"}: (${item})${isList ? "[]" : ""};`;
}

/** @type {(shape: Shape) => string} */
const shapeType = ({ name, description, keys }) =>
  `${comment(description)}export type ${NAMES.get(name) ?? name} = {
    ${keys.map(property).join("\n")}
  };`;

/** @type {(union: Union) => string} */
function unionType({ name, description, members }) {
  const union = members.join(" | ");
  // A move is told by `"path" in move`, and a level may have keys of the game's own.
  const type = name === "Move" ? union : `AnyOf<${union}>`;
  const own = name === "Level" ? " & Record<string, unknown>" : "";
  return `${comment(description)}export type ${name} = ${type}${own};`;
}

const ANY_OF = `type KeyOfAny<T> = T extends unknown ? keyof T : never;

/** A union in which the keys of any member may be read, and are undefined in the others. */
type AnyOf<T, All = T> = T extends unknown
  ? T & { [Key in Exclude<KeyOfAny<All>, keyof T>]?: undefined }
  : never;

// Without this, a declaration file exports its helpers too.
export {};`;

export const typescript = [...unions.map(unionType), ...shapes.map(shapeType), ANY_OF].join("\n\n");

// The pack's JSON Schema, as the list of shapes that each language's types are written from.

import { readFileSync } from "node:fs";

/**
 * @typedef {object} Key
 * @property {string} name
 * @property {string} type `string`, `integer`, `boolean`, `any`, or the name of a shape.
 * @property {boolean} isList
 * @property {boolean} isRequired
 * @property {string[]} [values] The only strings that it may be.
 * @property {string} [description]
 * @typedef {{ name: string, description?: string, keys: Key[] }} Shape
 */

const path = new URL("../../../docs/pack.schema.json", import.meta.url);
const { Level, ...definitions } = JSON.parse(readFileSync(path, "utf8")).$defs;

// A pack's recipe has no definition of its own, and the schema leaves its batches open.
const { recipe } = definitions.Pack.properties;
definitions.Pack.properties.recipe = { $ref: "Recipe", description: recipe.description };
definitions.Recipe = {
  description: "How a pack was made.",
  required: ["batches"],
  properties: { ...recipe.properties, batches: { type: "array", items: { $ref: "Batch" } } },
};
definitions.Batch = {
  description: "The levels that one run made.",
  required: ["generator"],
  properties: { generator: { type: "integer", description: "The generator's version." } },
};

// No pack holds this move, but the runtime's calls do.
definitions.Entry = {
  description: "A digit written into a Sudoku.",
  required: ["cell", "digit"],
  properties: {
    cell: { type: "integer", description: "A Sudoku's cell, from 0 to 80." },
    digit: { type: "integer", description: "The digit for that cell, or 0 to rub one out." },
  },
};

/** The bindings use the schema's names for things of every kind, such as any piece. */
const RENAMED = new Map(Object.entries({ Piece: "BlockPiece", Move: "Slide" }));

/** @type {(reference: string) => string} */
function nameOf(reference) {
  const name = reference.replace("#/$defs/", "");
  return RENAMED.get(name) ?? name;
}

/** @type {(name: string, property: any, isRequired: boolean) => Key} */
function key(name, property, isRequired) {
  const isList = property.type === "array";
  const item = isList ? property.items : property;
  const isAny = Object.keys(item).every((it) => it === "description");
  if (!item.$ref && !isAny && !["string", "integer", "boolean"].includes(item.type))
    throw new Error(`the bindings have no type for the key "${name}": ${JSON.stringify(item)}`);
  const type = item.$ref ? nameOf(item.$ref) : (item.type ?? "any");
  const values = item.const ? [item.const] : item.enum;
  return { name, type, isList, isRequired, values, description: property.description };
}

/** @type {Shape[]} */
export const shapes = Object.entries(definitions).map(([name, definition]) => ({
  name: nameOf(name),
  description: definition.description,
  keys: Object.entries(definition.properties).map(([name, property]) =>
    key(name, property, definition.required.includes(name)),
  ),
}));

/** @typedef {{ name: string, description: string, members: string[] }} Union */

/** @type {Union[]} */
export const unions = [
  {
    name: "Level",
    description: "A level. Its `kind` tells which keys it has.",
    members: Level.oneOf.map((/** @type {any} */ it) => nameOf(it.$ref)),
  },
  {
    name: "Piece",
    description: "A piece of a block, door or ice level.",
    members: ["BlockPiece", "DoorPiece", "IcePiece"],
  },
  {
    name: "Move",
    description: "A piece and its path, a tilt's path alone, or a Sudoku's cell and digit.",
    members: ["Slide", "Entry"],
  },
];

/**
 * The shapes for a language without unions: each union is one shape with all its members' keys.
 * @type {(unions: Union[]) => Shape[]}
 */
export function flattened(unions) {
  /** @type {(name: string) => Union | undefined} */
  const unionOf = (name) => unions.find((it) => it.members.includes(name));
  const groups = new Set(shapes.map((shape) => unionOf(shape.name) ?? shape));
  return [...groups].map((group) => {
    const members = "keys" in group ? [group] : shapes.filter((it) => unionOf(it.name) === group);
    const all = members
      .flatMap((it) => it.keys)
      .map((it) => ({ ...it, type: unionOf(it.type)?.name ?? it.type }));
    const keys = [...new Set(all.map((it) => it.name))].sort().map((name) => {
      const [first, ...others] = all.filter((it) => it.name === name);
      if (others.some((it) => it.type !== first.type || it.isList !== first.isList))
        throw new Error(`the key "${name}" has two types in ${group.name}`);
      const isRequired = members.every((it) =>
        it.keys.some((it) => it.name === name && it.isRequired),
      );
      const isAgreed = others.every((it) => it.description === first.description);
      return { ...first, isRequired, description: isAgreed ? first.description : undefined };
    });
    return { name: group.name, description: group.description, keys };
  });
}

// C# gets classes that name their keys in code, since stripped builds cannot find them by reflection.

/** @import { Key, Shape } from "./schema.js" */
import { flattened, unions } from "./schema.js";

const MARK = {
  name: "Mark",
  description: "A goal, a door, a wall, a hole, a painted cell, an arrow or a portal.",
  members: ["Goal", "Door", "Wall", "Hole", "Paint", "Arrow", "Portal"],
};
const BASES = new Map(Object.entries({ Mark: "Cell", Pack: "Answer" }));
const PLAIN = new Map(
  Object.entries({ string: "string", integer: "int", boolean: "bool", any: "string" }),
);

/** A number that one of these lacks is 0, and not null. */
const COUNTED_FROM_ZERO = ["Piece", "Crate"];

const shapes = flattened([...unions, MARK]);

/** @type {(text?: string) => string[]} */
const comment = (text) =>
  text ? [`/// <summary>${text.replaceAll("&", "&amp;").replaceAll("<", "&lt;")}</summary>`] : [];

/** @type {(lines: string[]) => string[]} */
const block = (lines) => ["{", ...lines.map((it) => it && `    ${it}`), "}"];

/** @type {(key: Key, owner: string) => { field: string[], mapping: string }} */
function member({ name, type, isList, isRequired, description }, owner) {
  const item = PLAIN.get(type) ?? type;
  const isCount = item === "int" && !isList && !isRequired && COUNTED_FROM_ZERO.includes(owner);
  const isNullable = !isRequired && !isCount && (isList || item !== "bool");
  const empty = isList ? " = { }" : item === "string" ? ' = ""' : "";
  const declared = `${item}${isList ? "[]" : ""}${isNullable ? `? ${name}` : ` ${name}${empty}`}`;
  const method = type === "any" ? "MapAsText" : isCount ? "MapUnlessZero" : "Map";
  const make = PLAIN.has(type) ? "" : `, () => new ${type}()`;
  return {
    field: [
      ...comment(type === "any" ? `${description} It is JSON text.` : description),
      `public ${declared};`,
    ],
    mapping: `keys.${method}("${name}", ref ${name}${make});`,
  };
}

/** @type {(shape: Shape) => string[]} */
function classOf({ name, description, keys }) {
  const base = BASES.get(name);
  const inherited = shapes.find((it) => it.name === base)?.keys.map((it) => it.name);
  const members = keys.filter((it) => !inherited?.includes(it.name)).map((it) => member(it, name));
  const sealed = [...BASES.values()].includes(name) ? "" : "sealed ";
  return [
    ...comment(description),
    `public ${sealed}partial class ${name} : ${base ?? "Mapped"}`,
    ...block([
      ...members.flatMap((it) => it.field),
      "",
      "internal override void Map(KeyMapper keys)",
      ...block([...(base ? ["base.Map(keys);"] : []), ...members.map((it) => it.mapping)]),
    ]),
  ];
}

const classes = shapes.flatMap((it) => ["", ...classOf(it)]).slice(1);

export const csharp = ["", "namespace Slidegen", ...block(classes), ""].join("\n");

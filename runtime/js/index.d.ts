export * from "./pack.js";
export * from "./slidegen.js";

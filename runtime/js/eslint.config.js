import js from "@eslint/js";
import globals from "globals";

export default [
  { ignores: ["slidegen.d.ts"] },
  js.configs.recommended,
  {
    languageOptions: { globals: globals.browser },
    rules: { eqeqeq: "error", "prefer-const": ["error", { destructuring: "all" }] },
  },
  {
    files: ["tests/**", "types/**", "build.js", "bench.js"],
    languageOptions: { globals: globals.node },
  },
];

import js from "@eslint/js";
import globals from "globals";

const built = { FIRST_WORKER: "readonly", WHOLE_WORKER: "readonly", BUILD: "readonly" };

export default [
  { ignores: ["dist"] },
  js.configs.recommended,
  {
    rules: {
      eqeqeq: "error",
      "no-var": "error",
      "prefer-const": "error",
      "no-unused-vars": ["error", { argsIgnorePattern: "^_" }],
    },
  },
  { files: ["page/**"], languageOptions: { globals: { ...globals.browser, ...built } } },
  { files: ["*.js", "tests/**"], languageOptions: { globals: { ...globals.node, ...globals.browser } } },
];

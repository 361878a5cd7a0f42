// Run from the repository's root, so that the pages' script is linted too.
import js from "@eslint/js";
import globals from "globals";

export default [
  js.configs.recommended,
  { files: ["src/**/*.js"], languageOptions: { sourceType: "script", globals: globals.browser } },
  { files: ["src/**/worker.js"], languageOptions: { globals: globals.worker } },
  { files: ["src/**/service-worker.js"], languageOptions: { globals: globals.serviceworker } },
  { files: ["src/**/support.js"], languageOptions: { ecmaVersion: 5 } },
  { files: ["tests/**/*.js"], languageOptions: { globals: { ...globals.node, ...globals.browser } } },
];

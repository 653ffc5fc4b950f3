import js from "@eslint/js";
import compat from "eslint-plugin-compat";
import globals from "globals";

export default [
  { ignores: ["dist/", "target/", "stockfish/*.js", "test-results/"] },
  js.configs.recommended,
  { files: ["public/**", "stockfish/host/**"], languageOptions: { globals: { ...globals.browser, ...globals.serviceworker } } },
  { ...compat.configs["flat/recommended"], files: ["public/**/*.js"], settings: { lintAllEsApis: true } },
  { files: ["public/app/gate.js"], languageOptions: { ecmaVersion: 5, sourceType: "script", globals: { Uint8Array: "readonly" } } },
  // Tests run in Node and pass functions to the page.
  { files: ["tests/**", "crates/xtask/*.js", "stockfish/host/node.js", "*.js"], languageOptions: { globals: { ...globals.node, ...globals.browser } } },
];

import js from "@eslint/js";
import globals from "globals";

export default [
  { ignores: ["dist/", "target/", "stockfish/*.js", "test-results/"] },
  js.configs.recommended,
  { files: ["public/**", "stockfish/host/**"], languageOptions: { globals: { ...globals.browser, ...globals.serviceworker } } },
  // Tests run in Node and pass functions to the page.
  { files: ["tests/**", "crates/xtask/*.js", "stockfish/host/node.js", "*.js"], languageOptions: { globals: { ...globals.node, ...globals.browser } } },
];

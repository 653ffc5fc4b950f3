import js from "@eslint/js";
import globals from "globals";

export default [
  { ignores: ["dist/", "target/", "stockfish/", "test-results/"] },
  js.configs.recommended,
  { files: ["public/**"], languageOptions: { globals: { ...globals.browser, ...globals.serviceworker } } },
  // Tests run in Node and pass functions to the page.
  { files: ["tests/**", "crates/xtask/*.js", "*.js"], languageOptions: { globals: { ...globals.node, ...globals.browser } } },
];

// Loads the endgame tables and the WebAssembly that reads them, for the app's worker.

/** @type {{ distance(fen: string): Int32Array | undefined } | undefined} */
let tables;
let attempts = 0;

export async function loadTables() {
  // A browser remembers that a module failed to load, so the next try has another address.
  const reader = import(new URL(attempts++ > 0 ? `kibitz_syzygy.js?${attempts}` : "kibitz_syzygy.js", import.meta.url).href);
  const archive = fetch(new URL("syzygy.tar", import.meta.url)).then((response) => response.arrayBuffer());
  const [{ default: start, Tables }, bytes] = await Promise.all([reader, archive]);
  await start();
  tables = new Tables(new Uint8Array(bytes));
}

/** @param {string} fen */
export const distance = (fen) => tables?.distance(fen);

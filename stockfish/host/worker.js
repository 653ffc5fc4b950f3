// UCI over a worker's messages, as the lite build speaks it. The worker's name is a build's script.

import { networkOf, start } from "./engine.js";

const say = postMessage.bind(self);

/**
 * In the engine's own words for a fault. An error that was raised could outlive this worker, and reach the page.
 * @param {unknown} cause
 */
const fail = (cause) => say(`CRITICAL ERROR: ${String(cause)}`);

addEventListener("error", (event) => {
  event.preventDefault();
  fail(event.message);
});

const network = fetch("stockfish-19-lite-single.wasm").then((response) => response.arrayBuffer()).then(networkOf);
// Its threads are workers too, and need an address of their own for the same reason as it does.
const mainScriptUrlOrBlob = new URL(self.name + location.search, location.href).href;
const engine = start(self.name, network, { listen: say, onError: say, mainScriptUrlOrBlob }).catch(fail);
addEventListener("message", ({ data }) => void engine.then((started) => started?.uci(data)));

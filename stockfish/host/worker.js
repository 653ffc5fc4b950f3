// UCI over a worker's messages, as the lite build speaks it. The worker's name is a build's script.

import { networkOf, start } from "./engine.js";

const network = fetch("stockfish-19-lite-single.wasm").then((response) => response.arrayBuffer()).then(networkOf);
const engine = start(self.name, network, postMessage.bind(self), postMessage.bind(self));
// Raised as an error, it tells the app to try the next build.
engine.catch(reportError);
addEventListener("message", ({ data }) => void engine.then((started) => started.uci(data), () => undefined));

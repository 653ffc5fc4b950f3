// UCI over standard input and output. Its arguments are a build's script and the lite build's WebAssembly.

import { readFile } from "node:fs/promises";
import { createInterface } from "node:readline";
import { networkOf, start } from "./engine.js";

const [script, lite] = process.argv.slice(2);
const engine = await start(script, readFile(lite).then(networkOf), { listen: console.log, onError: console.error });
for await (const command of createInterface({ input: process.stdin })) engine.uci(command);
process.exit();

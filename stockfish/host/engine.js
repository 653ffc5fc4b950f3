// Starts one of the builds that need shared memory. It runs alike in a browser's worker and under Node.

/**
 * @typedef {object} Engine
 * @property {(command: string) => void} uci
 * @property {(network: Uint8Array) => void} setNnueBuffer
 */

/** Where the lite build holds its network, which the others need and do not carry. */
const NETWORK = { offset: 40_240, bytes: 1_166_381 };
/** In pages of 64 KB. The default of 2 GB is more address space than a phone will reserve. */
const MEMORY = { initial: 1024, maximum: 4096, shared: true };

/**
 * Instantiating the lite build lays out its data, and runs none of its code.
 * @param {BufferSource} lite
 */
export async function networkOf(lite) {
  const stubs = new Proxy({}, { get: () => () => 0 });
  const { instance } = await WebAssembly.instantiate(lite, new Proxy({}, { get: () => stubs }));
  const memory = /** @type {WebAssembly.Memory} */ (Object.values(instance.exports).find((own) => own instanceof WebAssembly.Memory));
  return new Uint8Array(memory.buffer, NETWORK.offset, NETWORK.bytes).slice();
}

/**
 * @param {string} script The build's, beside this file.
 * @param {Promise<Uint8Array>} network
 * @param {{ listen(line: string): void, onError(message: string): void, mainScriptUrlOrBlob?: string }} options The build's own.
 */
export async function start(script, network, options) {
  const { default: create } = await import(new URL(script, import.meta.url).href);
  /** @type {Engine} */
  const engine = await create({ wasmMemory: new WebAssembly.Memory(MEMORY), ...options });
  engine.setNnueBuffer(await network);
  return engine;
}

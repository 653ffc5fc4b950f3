// A plain static server on loopback, with a way to inject faults.

import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { extname, join, normalize } from "node:path";

const TYPES = {
  ".html": "text/html",
  ".js": "text/javascript",
  ".css": "text/css",
  ".wasm": "application/wasm",
  ".svg": "image/svg+xml",
  ".txt": "text/plain",
  ".png": "image/png",
  ".webmanifest": "application/manifest+json",
};

const ISOLATION = { "Cross-Origin-Opener-Policy": "same-origin", "Cross-Origin-Embedder-Policy": "require-corp" };

/** Under a sub-path, as on most shared hosts. */
const BASE = "/club/tools/kibitz/";

export async function listen(handler) {
  const server = createServer(handler);
  await new Promise((resolve) => server.listen(0, "127.0.0.1", resolve));
  const close = () => {
    server.close();
    server.closeAllConnections();
  };
  return { origin: `http://127.0.0.1:${server.address().port}`, close };
}

export async function serve() {
  const site = {
    folder: process.env.KIBITZ_DIST ?? "dist",
    /** Whether it sends the headers that isolate a page. */
    isolates: false,
    /** Any others that it sends. */
    headers: {},
    /** Every path that was asked for. */
    requests: [],
    /** Pairs of a pattern and a function from `{status, type, body}` to the same. */
    faults: [],
    read: (path) =>
      readFile(join(site.folder, normalize(`/${path}`))).then(
        (body) => ({ status: 200, type: TYPES[extname(path)] ?? "application/octet-stream", body }),
        () => ({ status: 404, type: "text/plain", body: "Not found" }),
      ),
    /** Runs `script` before the file's own code. */
    prepend: (pattern, script) => site.faults.push([pattern, (file) => ({ ...file, body: `${script};\n${file.body}` })]),
  };
  const { origin, close } = await listen(async (request, response) => {
    const { pathname } = new URL(request.url, origin);
    const path = pathname.startsWith(BASE) ? pathname.slice(BASE.length) || "index.html" : "outside";
    site.requests.push(path);
    let file = await site.read(path);
    for (const [pattern, change] of site.faults) if (pattern.test(path)) file = await change(file, path);
    response.writeHead(file.status, { "Content-Type": file.type, ...(site.isolates && ISOLATION), ...site.headers }).end(file.body);
  });
  return Object.assign(site, { origin, url: origin + BASE, close });
}

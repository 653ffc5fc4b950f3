// Keeps one whole release on the device. The build fills in RELEASE.

/** @type {{ folder: string, files: string[] }} */
const RELEASE = JSON.parse(`{{release}}`);

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const scope = worker.registration.scope;
// Copies of the app at other paths of one origin share its caches.
const PREFIX = `kibitz ${scope} `;
const CACHE = PREFIX + RELEASE.folder;
const INBOX = `kibitz-inbox ${scope}`;

/**
 * Refuses what a half-finished upload or a misconfigured host would serve, since it would be kept for good.
 * @param {string} path
 * @param {Response} response
 */
async function isSound(path, response) {
  const type = response.headers.get("Content-Type") ?? "";
  if (!response.ok) return false;
  if (path === "./") return (await response.clone().text()).includes(RELEASE.folder);
  return path.endsWith(".wasm") ? type === "application/wasm" : !type.startsWith("text/html");
}

async function install() {
  const { files } = RELEASE;
  const responses = await Promise.all(
    files.map(async (path) => {
      // The release's own folder never changes, so what the page has just downloaded will do.
      const response = await fetch(path, { cache: path.startsWith(RELEASE.folder) ? "default" : "no-cache" });
      if (!(await isSound(path, response))) throw new Error(`${path} is not served as it was built`);
      // A copy, since a response that was redirected cannot answer a navigation.
      return new Response(await response.blob(), response);
    }),
  );
  const cache = await caches.open(CACHE);
  await Promise.all(responses.map((response, index) => cache.put(files[index], response)));
}

/** A tab of an earlier release still needs its files, so they go only once this release's tab is alone. */
async function dropEarlierReleases() {
  const tabs = await worker.clients.matchAll({ type: "window", includeUncontrolled: true });
  if (tabs.filter((tab) => tab.url.startsWith(scope)).length > 1) return;
  const names = (await caches.keys()).filter((name) => name.startsWith(PREFIX));
  await Promise.all(names.slice(0, Math.max(0, names.indexOf(CACHE))).map((name) => caches.delete(name)));
}

/**
 * The faster engine needs shared memory, which a page gets only with these headers. Few hosts send them.
 * @param {Response} response
 */
function isolated(response) {
  const headers = new Headers(response.headers);
  headers.set("Cross-Origin-Opener-Policy", "same-origin");
  headers.set("Cross-Origin-Embedder-Policy", "require-corp");
  return new Response(response.body, { status: response.status, statusText: response.statusText, headers });
}

/** @param {FetchEvent} event */
async function respond(event) {
  const { request } = event;
  const path = request.url.slice(scope.length).split(/[?#]/)[0];
  const cache = await caches.open(CACHE);
  const key = path === "" || path === "index.html" ? "./" : path;
  const kept = (await cache.match(key, { ignoreVary: true })) ?? (await caches.match(key, { ignoreVary: true }));
  const response = kept ?? (await fetch(request));
  // Other pages of the host may lie under the same path, and are not ours to isolate.
  return kept || (request.mode !== "navigate" && response.ok) ? isolated(response) : response;
}

/**
 * Holds what another app shared until the page asks for it, so that it never reaches the host.
 * @param {Request} request
 */
async function receiveShare(request) {
  const form = await request.formData();
  const file = form.get("file");
  const text = [form.get("text"), form.get("url")].filter(Boolean).join("\n");
  await (await caches.open(INBOX)).put("shared", new Response(file instanceof Blob && file.size > 0 ? file : text));
  return Response.redirect(scope, 303);
}

worker.addEventListener("install", (event) => event.waitUntil(install()));
worker.addEventListener("activate", (event) => event.waitUntil(worker.clients.claim()));

worker.addEventListener("message", (event) => {
  if (event.data === "update") event.waitUntil(worker.skipWaiting());
  if (event.data === RELEASE.folder) event.waitUntil(dropEarlierReleases());
});

worker.addEventListener("fetch", (event) => {
  const { request } = event;
  if (request.method === "POST" && request.url === `${scope}share-target`) event.respondWith(receiveShare(request));
  else if (request.method === "GET" && request.url.startsWith(scope)) event.respondWith(respond(event));
});

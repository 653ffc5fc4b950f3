// Serves the engines' frame with a header that the host may not send. It keeps nothing, so it is ready at once.

const FRAME = '<!doctype html><title>Kibitz</title><script type="module" src="frame.js"></script>';
const HEADERS = {
  "Content-Type": "text/html",
  "Content-Security-Policy": "default-src 'none'; script-src 'self' 'wasm-unsafe-eval'; worker-src 'self'; connect-src 'self'",
  "Document-Isolation-Policy": "isolate-and-require-corp",
};

/** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self)).addEventListener("fetch", (event) => {
  if (event.request.mode === "navigate") event.respondWith(new Response(FRAME, { headers: HEADERS }));
});

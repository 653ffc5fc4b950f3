// The faster engines need shared memory, and so an isolated page. On a first visit to a host that sends no headers
// the page is not one. Chromium can isolate a single frame, so there the engines run in one, and nothing is reloaded.

/** A frame that has not answered by then would cost more time than it saves. */
const PATIENCE_MILLIS = 4000;

/** @returns {Promise<MessagePort | undefined>} */
async function openFrame() {
  const registration = await navigator.serviceWorker.register(new URL("isolation/sw.js", import.meta.url));
  const worker = registration.installing ?? registration.waiting;
  if (worker) await new Promise((resolve) => (worker.onstatechange = () => worker.state === "activated" && resolve(null)));
  const element = Object.assign(document.createElement("iframe"), { src: registration.scope, hidden: true });
  /** @type {MessagePort | undefined} */
  const port = await new Promise((resolve) => {
    addEventListener("message", ({ source, ports }) => source === element.contentWindow && resolve(ports[0]));
    document.body.append(element);
  });
  // The frame that is open stays isolated.
  void registration.unregister();
  if (!port) element.remove();
  return port;
}

/** @type {Promise<MessagePort | undefined> | undefined} */
let frame;

/** The port on which the app's worker asks for engines. Where no frame can be isolated, each request is refused. */
export function framePort() {
  if (crossOriginIsolated) return undefined;
  frame ??= Promise.race([openFrame().catch(() => undefined), new Promise((resolve) => setTimeout(resolve, PATIENCE_MILLIS))]);
  const { port1: requests, port2 } = new MessageChannel();
  requests.onmessage = async ({ data: name, ports: [port] }) => {
    const own = await frame;
    if (own) own.postMessage(name, [port]);
    else port.postMessage(null);
  };
  return port2;
}

// Runs engines for a page that cannot share memory. Each request names a build, and brings the port to speak UCI on.

/** @param {MessageEvent<string>} request */
function startEngine({ data: name, ports: [port] }) {
  const engine = new Worker("../stockfish/worker.js", { type: "module", name });
  engine.onmessage = ({ data }) => port.postMessage(data);
  engine.onerror = () => port.postMessage(null);
  port.onmessage = ({ data }) => (data === null ? engine.terminate() : engine.postMessage(data));
}

const { port1: requests, port2 } = new MessageChannel();
requests.onmessage = startEngine;
parent.postMessage(null, location.origin, crossOriginIsolated ? [port2] : []);

// A loopback stand-in for Lichess and Chess.com.

import { test as base } from "./app.js";
import { listen } from "./site.js";

const HOSTS = ["lichess.org", "tablebase.lichess.org", "api.chess.com"];

export const test = base.extend({
  allowedHosts: [HOSTS, { option: true }],

  /** `replies` maps a host and path to a body, a status, or a function from the query to either. */
  mock: async ({ context }, use) => {
    const mock = { replies: {}, requests: [], offline: false };
    const server = await listen((request, response) => {
      const url = new URL(`https:/${request.url}`);
      mock.requests.push({ url: url.href, method: request.method, headers: request.headers });
      const entry = mock.replies[url.host + url.pathname] ?? 404;
      const reply = typeof entry === "function" ? entry(url.searchParams) : entry;
      response.writeHead(typeof reply === "number" ? reply : 200, { "Access-Control-Allow-Origin": "*" });
      response.end(typeof reply === "object" ? JSON.stringify(reply) : String(reply));
    });
    await context.route(
      (url) => HOSTS.includes(url.host),
      async (route) => {
        if (mock.offline) return route.abort("internetdisconnected");
        await route.fulfill({ response: await route.fetch({ url: route.request().url().replace("https:/", server.origin) }) });
      },
    );
    await use(mock);
    server.close();
  },
});

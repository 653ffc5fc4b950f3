// The fixtures and steps that the browser tests share.

import { test as base, expect } from "@playwright/test";
import { serve } from "./site.js";

export { expect };

export const ENGINE_SCRIPT = /stockfish.*\.js(\?\d+)?$/;

export const test = base.extend({
  // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
  site: async ({}, use) => {
    const site = await serve();
    await use(site);
    site.close();
  },

  /** Hosts that a test has mocked, and may reach. */
  allowedHosts: [[], { option: true }],
  /** Whether the test causes errors on purpose. */
  expectsErrors: [false, { option: true }],

  /** Fails any test in which a request leaves the origin, the policy is broken, or the app throws. */
  watch: [
    async ({ context, site, allowedHosts, expectsErrors }, use) => {
      const faults = [];
      context.on("request", (request) => {
        const url = new URL(request.url());
        if (url.protocol.startsWith("http") && url.origin !== site.origin && !allowedHosts.includes(url.host)) faults.push(url.href);
      });
      context.on("weberror", (error) => expectsErrors || faults.push(error.error().message));
      context.on("console", (message) => message.text().includes("Content Security Policy") && faults.push(message.text()));
      await use();
      expect(faults).toEqual([]);
    },
    { auto: true },
  ],
});

export const button = (page, name) => page.getByRole("button", { name, exact: true });
export const bar = (page) => page.getByRole("meter");
export const move = (page, ply) => page.locator(`[data-ply="${ply}"]`);
export const currentMove = (page) => page.locator(".moves [aria-current]");

export async function paste(page, site, pgn) {
  await page.goto(`${site.url}#/`);
  await page.getByRole("textbox", { name: "PGN" }).fill(pgn);
  await button(page, "Review").click();
}

export const finished = (page) => expect(page.locator("[data-review]")).toHaveAttribute("data-review", "done", { timeout: 150_000 });

export async function review(page, site, pgn) {
  await paste(page, site, pgn);
  await finished(page);
}

/** The annotated game, which holds every score, class and better line. */
export async function exported(page) {
  await button(page, "Share and export").click();
  const pgn = await page.getByRole("textbox", { name: "Annotated game" }).inputValue();
  await page.keyboard.press("Escape");
  return pgn.trim();
}

export const searchedSince = (site, mark) => site.requests.slice(mark).some((path) => path.includes("/stockfish/"));

/** Keeps these requests waiting until the returned function is called. */
export async function hold(page, pattern) {
  let release;
  const held = new Promise((resolve) => (release = resolve));
  await page.context().route(pattern, (route) => held.then(() => route.continue()));
  return release;
}

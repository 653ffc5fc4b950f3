import { chromium } from "@playwright/test";
import { readFileSync } from "node:fs";
import { chromiumOptions } from "../support/programs.js";
import { serve } from "../support/site.js";

/** Runs in each engine, and passes on its own count of each search's nodes and milliseconds. */
function reportSearches() {
  const [post, channel] = [self.postMessage.bind(self), new BroadcastChannel("searches")];
  let last = "";
  self.postMessage = (line) => {
    post(line);
    if (line.includes?.(" nodes ")) last = line;
    const read = (field) => Number(new RegExp(` ${field} (\\d+)`).exec(last)?.[1] ?? 0);
    if (line.startsWith?.("bestmove")) channel.postMessage({ nodes: read("nodes"), millis: read("time") });
  };
}

export const sum = (values) => values.reduce((total, value) => total + value, 0);
export const median = (values) => values.toSorted((a, b) => a - b)[Math.floor(values.length / 2)];

/**
 * Runs `measure` on the start page of a fresh browser. The page is isolated, as on any visit but the first.
 * On a first visit the host sends no headers, and the service worker fetches the whole app meanwhile.
 */
export async function inFreshBrowser(measure, { cores, isFirstVisit = false, folder } = {}) {
  const [site, browser] = [await serve(), await chromium.launch(chromiumOptions())];
  site.isolates = !isFirstVisit;
  site.folder = folder ?? site.folder;
  if (cores) site.prepend(/worker-loader/, `Object.defineProperty(WorkerNavigator.prototype, "hardwareConcurrency", { value: ${cores} })`);
  site.prepend(/(lite-single|stockfish\/worker)\.js$/, `(${reportSearches})()`);
  const page = await browser.newPage({ locale: "en", serviceWorkers: isFirstVisit ? "allow" : "block" });
  page.setDefaultTimeout(600_000);
  await page.addInitScript(() => {
    window.longestTask = 0;
    window.searches = [];
    window.searchChannel = new BroadcastChannel("searches");
    window.searchChannel.onmessage = ({ data }) => window.searches.push(data);
    const note = (list) => list.getEntries().forEach(({ duration }) => (window.longestTask = Math.max(window.longestTask, duration)));
    new PerformanceObserver(note).observe({ entryTypes: ["longtask"] });
  });
  await page.goto(site.url);
  await page.getByRole("textbox", { name: "PGN" }).waitFor();

  const session = await browser.newBrowserCDPSession();
  const tools = {
    page,
    site,
    /** The resident memory of the page's process, workers included. Linux only. */
    async megabytes() {
      const { processInfo } = await session.send("SystemInfo.getProcessInfo");
      const resident = ({ id }) => Number(/VmRSS:\s*(\d+)/.exec(readFileSync(`/proc/${id}/status`, "utf8"))[1]);
      return Math.round(Math.max(...processInfo.filter(({ type }) => type === "renderer").map(resident)) / 1024);
    },
    /** The totals of the searches since the last call. */
    async searched() {
      const searches = await page.evaluate(() => window.searches.splice(0));
      return { nodes: sum(searches.map(({ nodes }) => nodes)), millis: sum(searches.map(({ millis }) => millis)) };
    },
    /** Clicks `target`, and gives the milliseconds until each selector matches, on the page's own clock. */
    timeClick: (target, ...selectors) =>
      target.evaluate((element, selectors) => {
        const began = performance.now();
        const appears = (selector) =>
          new Promise((resolve) => {
            const watch = new MutationObserver(() => {
              if (!document.querySelector(selector)) return;
              watch.disconnect();
              resolve(performance.now() - began);
            });
            watch.observe(document.body, { subtree: true, childList: true, attributes: true });
          });
        const all = Promise.all(selectors.map(appears));
        element.click();
        return all;
      }, selectors),
    /** How long `work` takes, and the longest that the page was blocked meanwhile. */
    async timed(work) {
      await page.evaluate(() => (window.longestTask = 0));
      const began = performance.now();
      await work();
      const longest = await page.evaluate(() => window.longestTask);
      return `${((performance.now() - began) / 1000).toFixed(2)} s, longest task ${longest ? `${longest} ms` : "under 50 ms"}`;
    },
  };
  try {
    return await measure(tools);
  } finally {
    await browser.close();
    site.close();
  }
}

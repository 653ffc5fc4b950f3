import { chromium } from "@playwright/test";
import { readFileSync } from "node:fs";
import { chromiumOptions } from "../support/programs.js";
import { serve } from "../support/site.js";

/** Runs `measure` on the start page of a fresh browser. */
export async function inFreshBrowser(measure) {
  const [site, browser] = [await serve(), await chromium.launch(chromiumOptions())];
  const page = await browser.newPage({ locale: "en", serviceWorkers: "block" });
  page.setDefaultTimeout(600_000);
  await page.addInitScript(() => {
    window.longestTask = 0;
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
    await measure(tools);
  } finally {
    await browser.close();
    site.close();
  }
}

// What the app does about the browser that it finds itself in, and what it owes to others.

import { button, expect, review, test } from "./support/app.js";
import { named, SCHOLAR } from "./support/games.js";

const IPHONE = "Mozilla/5.0 (iPhone; CPU iPhone OS 17_5 like Mac OS X) AppleWebKit/605.1.15 (KHTML, like Gecko) Version/17.5 Mobile/15E148 Safari/604.1";

test("a browser that is too old gets a plain message", async ({ page, site }) => {
  await page.addInitScript(() => (CSS.supports = (feature) => !feature.includes(":has")));
  await page.goto(site.url);
  await expect(page.getByText("This browser is too old for Kibitz")).toBeVisible();
  await expect(page.getByRole("heading")).toHaveCount(0);
});

test.describe("on an iPhone", () => {
  test.use({ userAgent: IPHONE });

  test("Safari's seven days are told of until there is a backup", async ({ page, site }) => {
    await review(page, site, named("One", "Two"));
    await page.goto(`${site.url}#/`);
    await expect(page.getByText(/after seven days.*Add to Home Screen/)).toBeVisible();
    // A download that the user cancels is no backup.
    await Promise.all([page.waitForEvent("download").then((download) => download.cancel()), button(page, "Back up to a file").click()]);
    await page.reload();
    await Promise.all([page.waitForEvent("download"), button(page, "Back up to a file").click()]);
    await button(page, "Yes, I have the file").click();
    await expect(page.locator(".keeping")).toHaveCount(0);
  });

  test("an empty app on the Home Screen says how to bring the library", async ({ page, site }) => {
    await page.addInitScript(() => {
      const real = matchMedia.bind(window);
      window.matchMedia = (query) => real(query.includes("standalone") ? "all" : query);
    });
    await page.goto(site.url);
    await expect(page.getByRole("link", { name: "Restore a backup" })).toBeVisible();
    await button(page, "Not now").click();
    await expect(page.locator(".keeping")).toHaveCount(0);
  });
});

test("the settings lead to the source and to the licences of all that ships", async ({ page, request, site }) => {
  await page.goto(`${site.url}#/settings`);
  const fetchLink = async (name) => request.get(site.url + (await page.getByRole("link", { name }).getAttribute("href")));
  const notices = await (await fetchLink("Licences")).text();
  for (const name of ["shakmaty", "leptos", "encoding_rs", "chessground", "gifenc", "inter", "lucide-static"]) expect(notices).toMatch(new RegExp(`${name} \\d`));
  expect((await (await fetchLink("Source code")).body()).subarray(0, 2)).toEqual(Buffer.from([0x1f, 0x8b]));
});

test("a name of 300 letters still gives a file, and stretches no page", async ({ page, site }) => {
  const name = "Жx".repeat(150);
  await page.setViewportSize({ width: 360, height: 740 });
  await review(page, site, named(name, `${name} 2`, `[Event "${name}"]\n${SCHOLAR}`));
  await button(page, "Share and export").click();
  const [download] = await Promise.all([page.waitForEvent("download"), button(page, "Download annotated PGN").click()]);
  expect(Buffer.byteLength(download.suggestedFilename())).toBeLessThan(255);
  await page.goto(`${site.url}#/insights`);
  await page.locator(".chip", { hasText: `${name} 2` }).click();
  await button(page, "All the figures").click();
  await page.locator(".figure summary").first().click();
  for (const route of ["insights", "", "library", "accounts", "practice"]) {
    await page.goto(`${site.url}#/${route}`);
    await page.getByText(name).first().waitFor({ state: "attached" });
    const tallest = await page.getByText(name).evaluateAll((all) => Math.max(...all.map((one) => one.getBoundingClientRect().height)));
    expect([tallest < 80, await page.evaluate(() => document.documentElement.scrollWidth)], route).toEqual([true, 360]);
  }
});

import { button, expect, move, test } from "./support/app.js";
import { RETI } from "./support/games.js";
import { openReviewed } from "./support/reviewed.js";

test("settings change the look at once, and last", async ({ page, site }) => {
  await openReviewed(page, site, RETI);
  const game = `${page.url()}/16`;
  await page.goto(game);
  await expect(page.locator(".cg-shapes line")).toHaveCount(2);
  await page.getByRole("link", { name: "Settings" }).click();
  await button(page, "Green").click();
  await button(page, "Letters (KQRBN)").click();
  for (const name of ["Coordinates", "The engine's arrows"]) await page.getByRole("switch", { name }).uncheck();
  await button(page, "Português").click();
  await page.goto(game);
  await page.reload();
  await expect(move(page, 16)).toHaveText("Cxe4");
  await expect(move(page, 16).locator(".figurine")).toHaveCSS("background-image", "none");
  await expect(page.locator("cg-board")).toHaveCSS("background-image", /rgb\(125, 155, 98\)/);
  await expect(page.locator("coords.files")).toBeHidden();
  await expect(page.locator(".cg-shapes line")).toHaveCount(0);
});

test("a game is pasted, reviewed and read with the keyboard alone", async ({ page, site }) => {
  await page.goto(site.url);
  const box = page.getByRole("textbox", { name: "PGN" });
  await box.waitFor();
  while (!(await box.evaluate((element) => element === document.activeElement))) await page.keyboard.press("Tab");
  await page.keyboard.insertText(RETI);
  await page.keyboard.press("Control+Enter");
  await expect(page.locator("[data-review=done]")).toBeVisible({ timeout: 150_000 });
  await expect(page.getByRole("main")).toBeFocused();
  await page.keyboard.press("End");
  await expect(page.locator(".verdict [aria-live]")).toContainText("Bd8#");
  await expect(page.locator(".board")).toContainText(/White: king c1, rook d1 h1/i);
  await page.keyboard.press("?");
  await expect(page.getByRole("dialog", { name: "Keyboard shortcuts" })).toContainText("Next key moment");
});

test("a position is set up with the keyboard", async ({ page, site }) => {
  await page.goto(`${site.url}#/editor`);
  await button(page, "Queen (White)").press("Enter");
  for (const square of ["e4", "d1"]) {
    await page.getByRole("textbox", { name: /type a square/ }).fill(square);
    await page.keyboard.press("Enter");
  }
  await expect(page.getByRole("textbox", { name: "FEN" })).toHaveValue(/\/4Q3\/8\/PPPPPPPP\/RNB1KBNR /);
});

test("a first visit is greeted in its language before the app arrives, and loads the worker only once touched", async ({ page, site }) => {
  let release;
  const held = new Promise((resolve) => (release = resolve));
  site.faults.push([/page_bg/, (file) => held.then(() => file)]);
  await page.setViewportSize({ width: 390, height: 844 });
  await page.addInitScript(() => localStorage.setItem("kibitz.settings", '{"language":"pt-BR"}'));
  await page.goto(site.url, { waitUntil: "commit" });
  await expect(page.getByRole("heading")).toHaveText("Entenda por que ganhou ou perdeu");
  release();

  await page.getByRole("textbox", { name: "PGN" }).waitFor();
  expect(site.requests.filter((path) => path.includes("worker"))).toEqual([]);
  await page.getByRole("textbox", { name: "PGN" }).fill("1. e4");
  await expect.poll(() => site.requests.some((path) => path.includes("stockfish"))).toBe(true);
});

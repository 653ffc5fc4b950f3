// Basic endings, fortresses, and what keeps a player from waiting.

import { readFileSync } from "node:fs";
import { bar, button, currentMove, expect, exported, finished, move, paste, review, searchedSince, test } from "./support/app.js";
import { drawn, openBoard } from "./support/board.js";
import { LADDER } from "./support/games.js";
import { kibitz } from "./support/programs.js";

const PAWN = '[FEN "4k3/8/8/8/4K3/8/4P3/8 w - - 0 50"]\n\n50. Kd4 Ke7 51. e4 Kd6 *';
const FORTRESS = '[FEN "7k/8/6KP/7P/7P/8/2B5/8 w - - 0 60"]\n\n60. Bb1 Kg8 1/2-1/2';
const card = (page) => page.locator(".verdict");
const classes = (page) => page.locator("[data-ply][data-class]").evaluateAll((all) => all.map((one) => one.dataset.class));
const askedForTables = (site) => site.requests.some((path) => path.includes("syzygy"));

async function stepTo(page, ply) {
  await page.getByRole("tab", { name: "Moves" }).click();
  await move(page, ply).click();
}

async function linkOf(page) {
  await button(page, "Share and export").click();
  const field = page.getByRole("textbox", { name: "Link to this game" });
  await expect(field).toHaveValue(/review=/);
  return field.inputValue();
}

test("the tables are fetched for the first basic ending, and decide its bar and its classes", async ({ page, site }) => {
  await review(page, site, LADDER.replace("r6k/8", "r6k/pp6"));
  expect(askedForTables(site)).toBe(false);

  await review(page, site, PAWN);
  expect(await exported(page)).toBe(kibitz(["review", "-"], PAWN).trim());
  await stepTo(page, 2);
  await expect(bar(page)).toHaveAttribute("aria-valuetext", "1-0");
  await expect(card(page)).toContainText("Tablebase: White wins with best play.");
  await stepTo(page, 3);
  await expect(bar(page)).toHaveAttribute("aria-valuetext", "0.0");
  await expect(card(page)).toContainText(/Blunder.*Tablebase: a draw with best play/);
});

test("bishop and knight on the edge of the fifty-move rule are reviewed, and the card names the rule", async ({ page, site }) => {
  await review(page, site, '[FEN "8/8/8/4k3/8/8/2B5/1N2K3 w - - 40 70"]\n\n70. Na3 Ke6 71. Nb1 Ke5 72. Bd1 Ke4 *');
  await stepTo(page, 5);
  await expect(card(page)).toContainText("a draw, since the win takes longer than the fifty-move rule allows");
});

test("tables that do not come are asked for again, and the review then ends", async ({ page, site }) => {
  site.faults.push([/syzygy\.tar/, (file) => ({ ...file, body: file.body.subarray(0, 100_000) })]);
  await paste(page, site, PAWN);
  await expect(page.getByRole("alert")).toBeVisible();
  await expect(page.locator(".moves [data-class]")).toHaveCount(0);
  site.faults.length = 0;
  await finished(page);
  await expect(page.getByRole("alert")).toHaveCount(0);
});

test.describe("with the host gone", () => {
  test.use({ serviceWorkers: "allow" });

  test("the analysis board shows each move's result", async ({ page, site }) => {
    await page.goto(site.url);
    await expect(page.getByText("Kibitz is ready for offline use")).toBeVisible();
    site.close();
    await page.reload();
    await openBoard(page, site, "8/8/4k3/8/8/4K3/4P3/8 w - - 0 1");
    const results = page.getByRole("region", { name: /^Tablebase/ });
    await expect(results.locator("dl > div")).toHaveText([/^Win\s*(K[def]4\s*){3}$/, /^Draw/]);
    await results.getByRole("button", { name: /d3/ }).click();
    await expect.poll(() => drawn(page)).toBe("8/8/4k3/8/8/3K4/4P3/8");
    await expect(results).toContainText("Black to move");
    await expect(card(page)).toContainText(/Blunder.*a draw with best play/);
    await expect(bar(page)).toHaveAttribute("aria-valuetext", "0.0");
  });
});

test("a fortress is reviewed to its end, and the move says how deep, in a link too", async ({ page, browser, site }) => {
  await review(page, site, FORTRESS);
  await stepTo(page, 2);
  await expect(card(page)).toContainText(/reached its limit here, so this verdict rests on depth \d+\./);
  await expect(card(page)).not.toContainText("winning position");
  const words = await page.locator(".verdict-text").textContent();

  const other = await (await browser.newContext({ serviceWorkers: "block" })).newPage();
  await other.goto(await linkOf(page));
  await expect(other.locator(".verdict-text")).toHaveText(words);
  await other.context().close();
});

test("a link of the first standard opens with the classes that its sender saw", async ({ page, site }) => {
  const sent = JSON.parse(readFileSync("tests/review/link-of-standard-1.json", "utf8"));
  await page.goto(site.url + sent.link);
  await finished(page);
  await page.getByRole("tab", { name: "Moves" }).click();
  await expect.poll(() => classes(page)).toEqual(sent.classes);
  expect(askedForTables(site)).toBe(false);
});

test("the sample game opens reviewed, with no engine", async ({ page, site }) => {
  await page.goto(site.url);
  await page.getByRole("button", { name: /sample/i }).click();
  await finished(page);
  await expect(page.locator(".player-accuracy")).toHaveText([/\d/, /\d/]);
  await expect(page.getByRole("heading", { level: 1 })).toHaveText("Donald Byrne – Bobby Fischer");
  expect(searchedSince(site, 0)).toBe(false);
});

test("on a phone the walk starts on the first serious error while the rest is still to be searched", async ({ page, site }) => {
  await page.setViewportSize({ width: 390, height: 700 });
  // One engine, which falls silent when its second deep run begins.
  site.prepend(/worker-loader/, 'Object.defineProperty(navigator, "hardwareConcurrency", { value: 1 })');
  site.prepend(/lite-single\.js$/, `{ const send = postMessage; let deep = 0;
    addEventListener("message", ({ data }) => (deep += /^go depth 16/.test(data)));
    postMessage = (text) => (deep > 8 && text !== "readyok") || send(text); }`);
  await paste(page, site, "1. e4 e5 2. Nf3 Nc6 3. Bc4 Bc5 4. c3 Nf6 5. d3 d6 6. Bh6 gxh6 7. O-O Rg8 8. Kh1 Qe7 9. b4 Bb6 *");
  await page.locator(".walk").click();
  await button(page, "Skip").click();
  await expect(currentMove(page)).toContainText("h6");
  await expect(card(page)).toContainText("Blunder");
  await expect(card(page).getByRole("status")).toHaveText("Still reviewing…");
});

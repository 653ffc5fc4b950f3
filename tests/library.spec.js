import { readFileSync } from "node:fs";
import { button, expect, exported, finished, move, paste, review } from "./support/app.js";
import { asStored, keysOf, openBlank, putRecords } from "./support/database.js";
import { LADDER, named, SCHOLAR } from "./support/games.js";
import { test } from "./support/mock.js";
import { begin, table } from "./support/play.js";

const rows = (page) => page.locator(".games li");
const file = (name, text) => ({ name, mimeType: "text/plain", buffer: Buffer.from(text) });

test("a double click deletes one game into the bin, and another tab follows", async ({ page, context, site }) => {
  for (const name of ["First", "Second"]) await review(page, site, named(name, "Two"));
  const other = await context.newPage();
  await other.goto(page.url());
  await finished(other);

  await page.goto(`${site.url}#/library`);
  await button(page, "Delete this game").first().dblclick();
  await expect(other.getByText("This game was deleted, and is in the bin.")).toBeVisible();
  await page.reload();
  await expect(rows(page)).toContainText(["First"]);
  await page.getByText("Bin (1)").click();
  await button(page, "Restore").click();
  await expect(rows(page)).toContainText(["Second", "First"]);
  await finished(other);
});

test("a tab that shows a game against the app follows when another starts a new one", async ({ page, context, site }) => {
  await begin(page, site, { colour: "White" });
  const other = await context.newPage();
  await begin(other, site, { fen: "4k3/8/8/8/8/8/8/Q3K3 b - - 0 1", colour: "White" });
  await expect(page.getByText("Another tab has started a new game")).toBeVisible();
  for (const tab of [page, other]) {
    await expect(move(tab, 1)).toHaveText(/^K/);
    await expect(table(tab)).toHaveAttribute("data-play", "yours");
  }
});

test("a link that hangs says so, can be cancelled, and gives way to a file", async ({ page, context, site }) => {
  await context.route("https://lichess.org/**", () => {});
  await paste(page, site, "https://lichess.org/abcd1234");
  await expect(page.getByText("Asking Lichess for the game…")).toBeVisible();
  await button(page, "Cancel").click();
  await expect(page.getByRole("progressbar")).toHaveCount(0);
  await button(page, "Review").click();
  await expect(page.getByText("Asking Lichess for the game…")).toBeVisible();
  await page.locator("input[type=file]").setInputFiles([file("empty.pgn", ""), file("game.pgn", LADDER), file("readme.txt", "These are my games.")]);
  await finished(page);
  for (const name of ["empty.pgn", "readme.txt"]) await expect(page.getByText(`${name} was left out`)).toBeVisible();
});

test("games are saved again after the site's data was cleared under the open app", async ({ page, context, site }) => {
  await review(page, site, named("Before", "Two"));
  await (await context.newCDPSession(page)).send("Storage.clearDataForOrigin", { origin: site.origin, storageTypes: "indexeddb" });
  await review(page, site, named("After", "Two"));
  await expect.poll(() => keysOf(page, "games")).toHaveLength(1);
  await page.goto(`${site.url}#/library`);
  await page.reload();
  await expect(rows(page)).toContainText(["After"]);
});

test("leaving a link that hangs ends its request", async ({ page, context, site }) => {
  await context.route("https://lichess.org/**", () => {});
  await Promise.all([context.waitForEvent("request", (request) => request.url().includes("lichess.org")), paste(page, site, "https://lichess.org/abcd1234")]);
  await Promise.all([context.waitForEvent("requestfailed"), page.getByRole("link", { name: "Games", exact: true }).click()]);
  await expect(page).toHaveURL(/#\/library$/);
});

test("the app's own export is the same game, and comes out the same again", async ({ page, site }) => {
  await review(page, site, named("One", "Two", SCHOLAR.replace("Qh5", "Qh5 {My plan}")));
  const [url, before] = [page.url(), await exported(page)];
  await review(page, site, before);
  expect([page.url(), await keysOf(page, "games")]).toEqual([url, [url.split("/").pop()]]);
  expect(await exported(page)).toBe(before);
});

test("doubles from an earlier release are merged with one press", async ({ page, site }) => {
  const { tables } = JSON.parse(readFileSync("tests/storage/v1.json"));
  const [[id], copy] = [Object.keys(tables.games), "0".repeat(20)];
  tables.games[copy] = tables.games[id];
  tables.summaries[copy] = { ...tables.summaries[id], id: copy };
  await openBlank(page, site);
  await putRecords(page, 1, asStored(tables));
  await page.goto(`${site.url}#/library`);
  await expect(rows(page)).toHaveCount(2);
  await button(page, "Merge").click();
  await expect(rows(page)).toHaveCount(1);
  await expect(page.getByText("Bin (1)")).toBeVisible();
});

test("a card that falls due is offered with no reload", async ({ page, site }) => {
  const { tables, settings } = JSON.parse(readFileSync("tests/storage/v1.json"));
  const [[key, card]] = Object.entries(tables.cards);
  const due = Date.now() + 2 * 86_400_000;
  tables.cards[key] = { ...card, due };
  await openBlank(page, site);
  await putRecords(page, 1, asStored(tables));
  await page.evaluate((text) => localStorage.setItem("kibitz.settings", text), JSON.stringify({ ...settings, new_cards: 0 }));
  await page.clock.install();
  await page.goto(`${site.url}#/train`);
  await expect(page.locator(".session .hint")).toHaveText("13 fresh puzzles · 1 ending");

  const worker = page.workers().find((own) => own.url().includes("worker-loader"));
  await worker.evaluate((now) => void (Date.now = () => now), due);
  await page.clock.fastForward(2 * 86_400_000);
  await page.clock.runFor(1000);
  await expect(page.locator(".session .hint")).toContainText("1 position of your own");
});

test("filters, stars and collections narrow the list, and are kept on Back", async ({ page, site }) => {
  const games = [named("Émile", "O’Neil", `[Date "2024.03.09"]\n${LADDER}`), named("Zoe", "Ada", SCHOLAR), named("Eva", "Ada")];
  await paste(page, site, games.join("\n\n"));
  await button(page, "Review all 3").click();
  await expect(page.locator(".game-accuracy")).toHaveText([/%/, /%/, /%/]);
  await page.getByRole("combobox", { name: "Sort by" }).selectOption("player");
  await expect(rows(page)).toContainText(["Émile", "Eva", "Zoe"]);
  for (const [query, found] of [["o'neil 9/3/2024", "Émile"], ["r1bqkbnr/pppp1ppp/2n5/4p2Q/2B1P3/8/PPPP1PPP/RNB1K1NR b", "Zoe"]]) {
    await page.getByRole("searchbox").fill(query);
    await expect(rows(page)).toHaveText([new RegExp(found)]);
  }
  await page.getByRole("searchbox").fill("ada");
  await expect(rows(page)).toHaveCount(2);
  await page.getByRole("checkbox").first().check();
  await button(page, "Choose all 2").click();
  await expect(page.getByText("2 games chosen")).toBeVisible();
  await button(page, "Move").click();
  await page.getByRole("textbox", { name: "New collection" }).fill("Club <b>night");
  await page.keyboard.press("Enter");
  await page.getByRole("searchbox").fill("");
  await button(page, "Filters").click();
  await page.getByRole("combobox", { name: "Collection" }).selectOption("Club <b>night");
  await page.getByRole("combobox", { name: "Result" }).selectOption("1-0");
  await expect(rows(page)).toHaveText([/Zoe/]);
  await button(page, "Star").click();
  await rows(page).getByRole("link").click();
  await finished(page);
  await page.goBack();
  await expect(rows(page)).toHaveText([/Zoe/]);
  await expect(button(page, "Star")).toHaveAttribute("aria-pressed", "true");
});

import { bar, button, currentMove, expect, exported, finished, hold, move, paste, review, searchedSince, test } from "./support/app.js";
import { caseText, LADDER, named, RETI, SCHOLAR } from "./support/games.js";
import { kibitz } from "./support/programs.js";

test("a pasted game is browsed during analysis, reported, and reopened with no search", async ({ page, site }) => {
  await paste(page, site, RETI);
  await expect(page.locator("[data-review=running]")).toBeVisible();
  await page.keyboard.press("ArrowRight");
  await page.keyboard.press("ArrowRight");
  await expect(currentMove(page)).toHaveText("c6");
  await expect(page.getByRole("progressbar")).toBeVisible();
  await finished(page);

  await page.getByRole("tab", { name: "Report" }).click();
  await expect(page.locator(".report")).toContainText("B15 Caro-Kann Defense");
  await expect(page.locator(".report-classes tr")).toHaveCount(10);
  await button(page, "Brilliant, White: 1").click();
  await expect(page.locator(".verdict h2")).toContainText("9. Qd8+");
  await expect(page.locator(".square-mark .class-brilliant")).toBeVisible();
  await expect(bar(page)).toHaveAttribute("aria-valuetext", "M#2");

  await test.step("it is the command line's review", async () => {
    expect(await exported(page)).toBe(kibitz(["review", "-"], RETI).trim());
  });

  await page.keyboard.press("Home");
  await expect(page).toHaveURL(/[0-9a-f]{20}\?tab=report$/);
  const [url, mark] = [page.url(), site.requests.length];
  await page.reload();
  await finished(page);
  await expect(page.getByRole("tab", { name: "Report" })).toHaveAttribute("aria-selected", "true");
  await page.goBack();
  await expect(page.getByRole("link", { name: /Richard Réti/ })).toContainText("%");
  await page.goForward();
  await finished(page);
  expect(searchedSince(site, mark)).toBe(false);

  await test.step("pasted again, it needs no engine", async () => {
    site.faults.push([/stockfish.*wasm$/, (file) => ({ ...file, status: 404 })]);
    await review(page, site, RETI.replace(/\n\n1\. /, "\n\n1."));
    expect(page.url()).toBe(url.split("?")[0]);
  });
});

test("holding an arrow key during analysis neither crashes nor stalls the engine", async ({ page, site }) => {
  await paste(page, site, RETI);
  await expect(page.locator("[data-review=running]")).toBeVisible();
  for (const key of ["ArrowRight", "ArrowLeft", "ArrowRight", "ArrowLeft", "ArrowRight"]) {
    for (let repeat = 0; repeat < 25; repeat++) await page.keyboard.down(key);
    await page.keyboard.up(key);
  }
  await finished(page);
  await expect(bar(page)).toHaveAttribute("aria-valuetext", "1-0");
  await expect(page.locator(".moves [data-class]")).toHaveCount(21);
});

test("a review can be cancelled and taken up again", async ({ page, site }) => {
  const release = await hold(page, "**/stockfish/**");
  await paste(page, site, SCHOLAR);
  await button(page.locator("[data-review]"), "Cancel").click();
  await expect(page.locator("[data-review=stopped]")).toBeVisible();
  release();
  await button(page, "Resume").click();
  await finished(page);
  await expect(move(page, 6)).toHaveAttribute("data-class", "blunder");
});

test("Black moving first and mating has the right signs, either way up", async ({ page, site }) => {
  await review(page, site, LADDER);
  await page.keyboard.press("Home");
  await expect(bar(page)).toHaveAttribute("aria-valuetext", "-M#1");
  await expect(bar(page)).toHaveAttribute("aria-valuenow", "0.0");
  await page.keyboard.press("ArrowRight");
  await expect(page.locator(".verdict")).toContainText("30… Rab8");
  await expect(page.locator(".cg-shapes line")).toHaveCount(1);
  await button(page, "Flip the board").click();
  await expect(page.locator(".cg-wrap")).toHaveClass(/orientation-black/);
  await expect(bar(page)).toHaveAttribute("aria-valuetext", "-M#2");
  await page.keyboard.press("End");
  await expect(bar(page)).toHaveAttribute("aria-valuetext", "0-1");
  await expect(page.locator("square.check")).toBeVisible();
});

for (const [ending, pgn] of [
  ["Stalemate", '[FEN "6q1/8/8/8/8/8/5k2/7K b - - 0 1"]\n\n1... Qg3'],
  ["third time", '[FEN "3qk3/8/8/8/8/8/8/4K3 w - - 0 1"]\n\n1. Ke2 Ke7 2. Ke1 Ke8 3. Ke2 Ke7 4. Ke1 Ke8'],
]) {
  test(`a draw is scored by the rules: ${ending}`, async ({ page, site }) => {
    await review(page, site, pgn);
    await page.keyboard.press("Home");
    await expect(bar(page)).toHaveAttribute("aria-valuetext", /^-/);
    await page.keyboard.press("End");
    await expect(bar(page)).toHaveAttribute("aria-valuetext", "½-½");
    await expect(bar(page)).toHaveAttribute("aria-valuenow", "50.0");
    await expect(currentMove(page)).toHaveAttribute("data-class", /miss|blunder/);
    await expect(page.locator(".verdict")).toContainText(new RegExp(ending, "i"));
  });
}

test("the wheel, the buttons and the graph all step through the moves", async ({ page, site }) => {
  const clocks = '[TimeControl "180+2"]\n' + LADDER.replace("Rab8", "Rab8 {[%clk 0:02:51]}");
  await review(page, site, named("One", "Two", clocks));
  await page.locator(".board").hover();
  await page.mouse.wheel(0, 100);
  await expect(currentMove(page)).toHaveText("Rab8");
  // The game starts at move 30, so White's clock is not known.
  await expect(page.locator(".clock")).toHaveText(["2:51"]);
  await button(page, "Next move").click();
  await expect(currentMove(page)).toHaveText("Kg1");
  const graph = await page.getByRole("slider").boundingBox();
  await page.mouse.move(graph.x + 2, graph.y + 30);
  await page.mouse.down();
  await expect(currentMove(page)).toHaveCount(0);
  await page.mouse.move(graph.x + graph.width * 0.6, graph.y + 30);
  await expect(currentMove(page)).toHaveText("Rc8");
});

test("a game that cannot be read names the move, keeps the rest, and can be reviewed up to there", async ({ page, site }) => {
  await paste(page, site, caseText("68-refuse-illegal-move"));
  await expect(page.getByRole("alert")).toContainText("Illegal move Bg6");
  await expect(page.locator(".unread-moves")).toContainText(/Bg6 b5 .* Rd8#/);
  await button(page, "Review").click();
  await finished(page);
  await expect(page.locator("[data-ply]")).toHaveCount(16);
});

test.describe("in a Brazilian browser", () => {
  test.use({ locale: "pt-BR" });

  test("the app speaks Portuguese until told otherwise", async ({ page, site }) => {
    await page.goto(`${site.url}#/how`);
    await expect(page.getByRole("heading", { level: 1 })).toHaveText("Como analisamos");
    await expect(page.locator("html")).toHaveAttribute("lang", "pt-BR");
    await page.locator("a[href$='#/settings']").click();
    await button(page, "English").click();
    await button(page, "Dark").click();
    await page.goBack();
    await page.reload();
    await expect(page.getByRole("heading", { level: 1 })).toHaveText("How we analyse");
    await expect(page.locator("html")).toHaveCSS("color-scheme", "dark");
  });
});

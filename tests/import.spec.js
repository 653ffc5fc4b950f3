import { readFileSync } from "node:fs";
import { button, currentMove, expect, exported, finished, move, paste, review, searchedSince, test } from "./support/app.js";
import { casePath, caseText, LADDER, named } from "./support/games.js";
import { kibitz } from "./support/programs.js";

const rows = (page) => page.locator(".games li");

test("a UTF-16 file is picked, and another is dropped", async ({ page, site }) => {
  await page.goto(site.url);
  await page.locator("input[type=file]").setInputFiles(casePath("14-utf16-le"));
  await expect(move(page, 1)).toBeVisible();
  const dataTransfer = await page.evaluateHandle((pgn) => {
    const data = new DataTransfer();
    data.items.add(new File([pgn], "game.pgn"));
    return data;
  }, named("Dropped", "Two"));
  await page.dispatchEvent("body", "drop", { dataTransfer });
  await expect(page.locator(".player-name")).toHaveText(["Two", "Dropped"]);
});

test("in a file of many, a bad game is reported and the rest are searched, queued and kept", async ({ page, site }) => {
  const games = Array.from({ length: 120 }, (_, index) => named(`Player ${index}`, index < 3 ? "São Paulo" : "Rio"));
  await paste(page, site, [...games, named("Bad", "Game", "\n1. e4 e5 2. Ke3 *")].join("\n\n"));
  await expect(page.getByRole("heading", { level: 1 })).toHaveText("121 games found");
  await expect(page.locator("details")).toContainText("Ke3 at move 2 (White)");
  await expect(rows(page)).toHaveCount(50);
  await page.getByRole("checkbox").last().check();
  await expect(button(page, "Review the chosen game")).toBeInViewport();
  await page.getByRole("searchbox").fill("player 1");
  await page.getByRole("button", { name: /^Player 1 / }).click();
  await finished(page);
  await page.goBack();
  await expect(page.getByRole("searchbox")).toHaveValue("player 1");
  await page.getByRole("searchbox").fill("player 49");
  await expect(page.getByRole("checkbox")).toHaveCount(1);
  await expect(page.getByRole("checkbox")).toBeChecked();
  await page.getByRole("checkbox").uncheck();
  await page.getByRole("searchbox").fill("nobody");
  await expect(page.getByRole("button", { name: /^Review/ })).toHaveCount(0);
  await page.getByRole("searchbox").fill("sao paulo");
  await button(page, "Review all 3").click();
  await expect(page.locator(".game-accuracy")).toHaveText([/%/, /%/, /%/]);

  await page.getByRole("combobox", { name: "Sort by" }).selectOption("player");
  await expect(rows(page)).toContainText(["Player 0", "Player 1", "Player 2"]);
  await page.getByRole("searchbox").fill("player 2");
  await expect(rows(page)).toHaveCount(1);
  await button(page, "Delete this game").click();
  await expect(rows(page)).toHaveCount(0);
  await button(page, "Undo").click();
  await expect(rows(page)).toHaveCount(1);
  await button(page, "Delete this game").click();
  await expect(rows(page)).toHaveCount(0);

  await test.step("games with the same moves keep their shared analysis", async () => {
    await page.reload();
    const mark = site.requests.length;
    await expect(page.getByRole("searchbox")).toHaveValue("player 2");
    await page.getByRole("searchbox").clear();
    await expect(rows(page)).toHaveCount(2);
    await page.getByRole("link", { name: /Player 1/ }).click();
    await finished(page);
    expect(searchedSince(site, mark)).toBe(false);
  });
});

test("where two languages read differently, the user chooses, with the app's own first", async ({ page, site }) => {
  await paste(page, site, '[FEN "r5k1/5ppp/8/8/8/8/5PPP/4R1K1 w - - 0 1"]\n\n1. Rf1 Rf8 *');
  await expect(page.getByRole("alert").getByRole("button").first()).toContainText("English");
  await page.getByRole("button", { name: /Portuguese/ }).click();
  await expect(move(page, 1)).toHaveText("Kf1");
});

test("a bare FEN is a position", async ({ page, site }) => {
  await paste(page, site, caseText("62-bare-fen"));
  await expect(page.locator(".board")).toHaveAttribute("data-fen", caseText("62-bare-fen").split(" ")[0]);
});

test("a Chess960 game is reviewed through its castling", async ({ page, site }) => {
  await review(page, site, caseText("63-960-xfen").replace(/1\. O-O d5[^]*/, "1. O-O d5 *"));
  await page.keyboard.press("ArrowRight");
  await expect(currentMove(page)).toHaveText("O-O");
  await expect(currentMove(page)).toHaveAttribute("data-class", /./);
  await expect(page.locator(".board")).toHaveAttribute("data-fen", /NRBBNRKQ$/);
});

test("names and comments stay text, and leave in the PGN, while a link takes only the names", async ({ page, site, browser }) => {
  const name = '<img src=x onerror=alert(1)> \\"Ace\\"';
  const annotated = LADDER.replace("Rab8", "Rab8 $5 {<b>slow</b> [%clk 0:01:02]} (30... Rc8 31. Kg1)");
  await review(page, site, named(name, "Two", annotated));
  await page.keyboard.press("Home");
  await expect(page.locator(".player-name").last()).toHaveText('<img src=x onerror=alert(1)> "Ace"');
  await expect(page.locator(".note").first()).toHaveText("<b>slow</b>");
  const pgn = await exported(page);
  for (const kept of [name, "$5", "<b>slow</b>", "[%clk 0:01:02]", "Rc8 31. Kg1", "[%eval #-2]"]) expect(pgn.replaceAll("\n", " ")).toContain(kept);

  await page.context().grantPermissions(["clipboard-read", "clipboard-write"]);
  await button(page, "Share and export").click();
  await button(page, "Copy FEN").click();
  await expect.poll(() => page.evaluate(() => navigator.clipboard.readText())).toBe("r6k/8/8/8/8/8/1r6/7K b - - 0 30");
  const [download] = await Promise.all([page.waitForEvent("download"), button(page, "Download annotated PGN").click()]);
  expect(JSON.parse(kibitz(["parse", "-"], readFileSync(await download.path()))).games[0].uci).toEqual(["a8b8", "h1g1", "b8c8", "g1h1", "c8c1"]);

  const link = await page.getByRole("textbox", { name: "Link to this game" }).inputValue();
  const friend = await browser.newPage({ locale: "en" });
  await friend.goto(link);
  await finished(friend);
  const received = await exported(friend);
  for (const kept of [name, "[%clk 0:01:02]"]) expect(received.replaceAll("\n", " ")).toContain(kept);
  expect(received).not.toContain("<b>slow</b>");
  await friend.goto(link.split("?")[0].slice(0, -9));
  await expect(friend.getByText("This link is incomplete")).toBeVisible();
  await friend.close();
});

test("a file past the limit is refused before it is read", async ({ page, site }) => {
  await page.goto(site.url);
  await page.locator("input[type=file]").evaluate((input) => {
    const data = new DataTransfer();
    data.items.add(new File([new Uint8Array(100_000_001)], "huge.pgn"));
    input.files = data.files;
    input.dispatchEvent(new Event("change", { bubbles: true }));
  });
  await expect(page.getByRole("alert")).toContainText("100 MB");
});

test("clock readings under a time control that is not understood say why there are no move times", async ({ page, site }) => {
  await paste(page, site, '[TimeControl "as agreed"]\n\n1. f3 {[%clk 0:04:58]} e5 {[%clk 0:04:57]} 2. g4 {[%clk 0:04:50]} Qh4# 0-1');
  await expect(page.locator(".times")).toContainText("the time control is missing or unclear");
});

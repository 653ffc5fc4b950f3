import { readFileSync } from "node:fs";
import { button, expect, hold, review } from "./support/app.js";
import { drawn, tap, type } from "./support/board.js";
import { drill, isAt } from "./support/course.js";
import { named } from "./support/games.js";
import { test } from "./support/mock.js";
import { playedMoves, table } from "./support/play.js";

const rows = (page) => page.locator(".explorer tbody tr");
const file = (text) => ({ name: "games.pgn", mimeType: "text/plain", buffer: Buffer.from(text) });

async function beMe(page, site) {
  await page.goto(`${site.url}#/insights`);
  await button(page, "Me").click();
}

test("the explorer counts by level, shows the guide, and past the book's edge gives an estimate", async ({ page, site }) => {
  await page.goto(`${site.url}#/analysis?tab=book`);
  await rows(page).getByRole("button", { name: "e4" }).click();
  await expect(rows(page).first()).toContainText(/^e5\s*\d+%\s*\d+%\s*\+0\.\d/);
  await page.getByLabel("Players, by Lichess rating").selectOption("2200+");
  await expect(rows(page).first()).toContainText("c5");
  await rows(page).getByRole("button", { name: "e6" }).click();
  await expect.poll(() => drawn(page)).toBe("rnbqkbnr/pppp1ppp/4p3/8/4P3/8/PPPP1PPP/RNBQKBNR");
  await expect(page.locator(".guide")).toContainText(/French Defen.*Pawn breaks.*Black: d5, c5/);
  await type(page, "Ke2", "a5", "Kf3");
  await expect(page.locator(".estimate tbody tr").first()).toContainText(/\d+%/);
  await expect(page.getByText("no count of games")).toBeVisible();

  await page.goto(`${site.url}#/openings?line=e2e4,e7e5,d1h5`);
  await button(page, "Show the plans").click();
  await expect(page.locator("cg-container .cg-shapes line")).toHaveCount(6);
  await button(page, "Show the trap").click();
  await expect(page.locator(".trap")).toContainText(/3…Nf6.*Qxf7#/);
  await page.keyboard.press("ArrowRight");
  await expect.poll(() => drawn(page)).toBe("r1bqkb1r/pppp1Qpp/2n2n2/4p3/2B1P3/8/PPPP1PPP/RNB1K1NR");
  await expect(page.locator(".board")).toBeInViewport();

  await page.goto(`${site.url}#/openings?line=e2e4,e7e5,f1a6`);
  await expect(page.locator(".spot")).toContainText("The engine does not trust 2.Ba6");
});

test("a review does not wait for the book, and says where theory ended once it has come", async ({ page, site }) => {
  const release = await hold(page, /book\.bin/);
  await review(page, site, "1. d4 d5 2. c4 c6 3. Nf3 Nf6 4. cxd5 Kd7 *");
  const summary = page.getByRole("region", { name: "Summary" });
  await expect(summary).not.toContainText("opening theory");
  release();
  await expect(summary).toContainText("Black left opening theory with 4…Kd7");
});

test("a proposal keeps sound moves and mends a blunder, and is filled, drilled and held against a game", async ({ page, site }) => {
  await review(page, site, named("Rival", "Me", "1. e4 e5 2. Qh5 Nc6 3. Bc4 Nf6 4. Qxf7# 1-0"));
  await beMe(page, site);
  await page.goto(`${site.url}#/openings?colour=black`);
  await button(page, "Propose a repertoire").dblclick();
  await expect(page.locator(".mends li")).toHaveText([/in place of 3…Nf6, which you played once/]);
  await expect(page.locator(".coverage .tile-title")).toHaveText(/covers \d+% of games up to move 4/);
  await expect(page.locator(".gaps li").first()).toContainText(/Met once in \d+ games/);

  const size = async () => Number((await page.getByText(/moves of yours/).textContent()).match(/\d+/)[0]);
  const before = await size();
  await button(page, "Fill the biggest gap").click();
  await page.locator(".candidates .button").first().dblclick();
  await expect.poll(size).toBe(before + 1);
  await page.getByLabel(/^Your note on/).fill("Mind <b>f7</b>");
  await page.reload();
  await expect(page.getByLabel(/^Your note on/)).toHaveValue("Mind <b>f7</b>");
  await page.getByRole("button", { name: /^Remove \d/ }).click();
  await expect.poll(size).toBe(before);
  await button(page, "Undo").click();
  await expect.poll(size).toBe(before + 1);

  await review(page, site, named("Other", "Me", "1. e4 d5 2. exd5 *"));
  await expect(page.locator(".summary .departure").first()).toContainText("You left your repertoire first, with 1…d5. It has 1…e5.");
  await page.goto(`${site.url}#/practice`);
  await expect(drill(page)).toContainText("What do you play after 1.e4?");
  await type(page, "d5");
  await isAt(page, "wrong");
  await expect.poll(() => drawn(page)).toBe("rnbqkbnr/pppppppp/8/8/4P3/8/PPPP1PPP/RNBQKBNR");
  await tap(page, "e7", "e5");
  await expect(page.locator(".played")).toContainText(/e5 2\./);
});

test("a study comes in, is drilled to its end, and goes out with its notes", async ({ page, site, mock }) => {
  mock.replies["lichess.org/api/study/AbCd1234.pgn"] = '[Event "Italian"]\n\n1. e4 e5 2. Nf3 { Attack <i>e5</i>. } 2... Nc6 (2... d6 3. d4) 3. Bc4 *';
  mock.replies["lichess.org/api/study/Private1.pgn"] = 403;
  await page.goto(`${site.url}#/openings`);
  const fetchStudy = async (id) => {
    await page.getByLabel("Link to a public Lichess study").fill(`https://lichess.org/study/${id}`);
    await button(page, "Fetch the study").click();
  };
  await fetchStudy("Private1");
  await expect(page.getByRole("alert")).toContainText("no public study");
  await fetchStudy("AbCd1234");
  const [download] = await Promise.all([page.waitForEvent("download"), button(page, "Export as PGN").click()]);
  expect(readFileSync(await download.path(), "utf8")).toMatch(/2\. Nf3 \{ ?Attack <i>e5<\/i>\. ?\} 2\.\.\. Nc6 \(2\.\.\. d6 3\. d4\) 3\. Bc4/);

  await page.getByRole("link", { name: "Drill 2 lines" }).click();
  for (const isFirst of [true, false]) {
    await expect(drill(page)).toContainText(isFirst ? "A new move: play 1.e4" : "Play your first move");
    await type(page, "e4");
    await expect(drill(page)).toContainText(isFirst ? "Attack <i>e5</i>." : "after 1…e5?");
    await type(page, "Nf3");
    await expect(drill(page)).toContainText(/A new move: play 3\./);
    await type(page, (await page.locator(".played").textContent()).includes("d6") ? "d4" : "Bc4");
    await isAt(page, "right");
    await button(page, "Next").click();
  }
  await expect(page.getByText("No line is due today")).toBeVisible();
  await page.goto(`${site.url}#/history`);
  await expect(page.getByText("Repertoire", { exact: true })).toHaveCount(2);
});

test("an opponent's games give lines to prepare and a sparring partner, and stay out of the library", async ({ page, site, mock }) => {
  const game = (index) => named(`P${index}`, "Ana", '[BlackElo "1300"]\n[Site "lichess.org"]\n[Result "1-0"]\n\n1. e4 e5 2. Nf3 f6 3. Nxe5 fxe5 4. Qh5+ 1-0');
  mock.lichess.ana = Array.from({ length: 45 }, (_, index) => ({ createdAt: 9000 - index, variant: "standard", speed: "blitz", pgn: game(index) }));
  await page.goto(`${site.url}#/opponents`);
  await page.getByLabel("Their user name").fill("nobody");
  await button(page, "Fetch their games").click();
  await expect(page.getByRole("alert")).toBeVisible();
  await page.getByLabel("Their user name").fill("Ana");
  await button(page, "Fetch their games").click();
  await expect(page.getByText("As Black they have 45 games here, and score 0%.")).toBeVisible();
  await expect(page.locator(".findings li").first()).toContainText(/45 games, and it is an error\. Answer with \d/);
  await button(page, "e4").click();
  await page.reload();
  await expect(rows(page)).toHaveText([/^e5\s*100%\s*45/]);

  await page.getByRole("link", { name: "Spar from the board" }).click();
  await expect(page.getByText("will follow the openings of Ana")).toBeVisible();
  await page.getByRole("switch", { name: "Reply at once" }).check();
  await button(page, "Start the game").click();
  for (const played of ["Nf3", "Nxe5", "Qh5+"]) {
    await expect(table(page)).toHaveAttribute("data-play", "yours");
    await type(page, played);
    await expect.poll(() => playedMoves(page)).toContain(played);
  }
  await expect.poll(async () => (await playedMoves(page)).join(" ")).toMatch(/^e5 Nf3 f6 Nxe5 fxe5 Qh5\+ \S+$/);

  await page.goto(`${site.url}#/opponents`);
  await page.getByLabel("Open a file of their games").waitFor({ state: "attached" });
  const drop = (text) => {
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(new File([text], "bia.pgn"));
    dispatchEvent(new DragEvent("drop", { dataTransfer }));
  };
  await page.evaluate(drop, [1, 2].map((index) => named("Bia", `P${index}`, "\n1. d4 *")).join("\n\n"));
  await expect(page.getByRole("heading", { name: "Bia" })).toBeVisible();
  await button(page, "Remove").click();
  await page.getByLabel("Open a file of their games").setInputFiles(file("Dear diary"));
  await expect(page.getByRole("alert")).toBeVisible();
  await button(page, "Undo").click();
  await expect(page.locator(".shelf a")).toHaveText([/Ana/, /Bia/]);
  await page.goto(`${site.url}#/library`);
  await expect(page.locator("main .empty")).toBeVisible();
});

import { readFileSync } from "node:fs";
import { bar, button, currentMove, expect, exported, finished, move, review, test } from "./support/app.js";
import { drag, openBoard, pieces, type } from "./support/board.js";
import { BLUNDERS, FORK, LADDER, named, RETI } from "./support/games.js";
import { openReviewed } from "./support/reviewed.js";

const card = (page) => page.locator(".verdict");
const drill = (page) => page.locator("[data-drill]");
const shapes = (page, shape) => page.locator(`.cg-shapes ${shape}`);
const tab = (page, name) => page.getByRole("tab", { name });
const focusIsKept = (page) => expect.poll(() => page.evaluate(() => document.activeElement.tagName)).not.toBe("BODY");


test("the walk starts from the user's side, visits its key moments, and ends with what to practise", async ({ page, site }) => {
  await page.addInitScript(() => localStorage.setItem("kibitz.settings", '{"names":["Savielly Tartakower"]}'));
  await openReviewed(page, site, RETI);
  await expect(page.getByRole("button", { name: /^Summary for Black/ })).toHaveAttribute("aria-pressed", "true");
  await button(page, "Start the walk").press("Enter");
  await test.step("a moment is asked before it is explained, and skipping it leads to the explanation", async () => {
    await expect(drill(page)).toContainText("The game went on with e5");
    await expect(shapes(page, "line")).toHaveCount(0);
    await button(page, "Skip").click();
    await expect(currentMove(page)).toHaveText("e5");
    await page.keyboard.press("n");
    await expect(drill(page)).toContainText("The game went on with Nxe4");
    await expect(drill(page)).not.toContainText("Qd8+");
    await page.keyboard.press("n");
    await expect(currentMove(page)).toHaveText("Nxe4");
  });

  await test.step("the threat is drawn, and what a sentence names lights up", async () => {
    await expect(shapes(page, "line")).toHaveCount(2);
    await card(page).locator(".mention", { hasText: "Bd8#" }).hover();
    await expect(pieces(page)).toHaveAttribute("data-fen", /^rnb2b1r\/ppk2ppp/);
    await expect(shapes(page, "line")).toHaveCount(1);
    await card(page).locator(".mention", { hasText: "king" }).hover();
    await expect(shapes(page, "circle")).toHaveCount(1);
  });

  await button(page, "What to practise").click();
  await expect(card(page)).toContainText("One thing for you to practise");
  await page.getByRole("link", { name: "Retry my mistake", exact: true }).click();
  await expect(drill(page)).toContainText("Black to move");
});

test("the walk leaves out no Blunder, however many there are", async ({ page, site }) => {
  await openReviewed(page, site, BLUNDERS);
  const isWhites = (ply) => ply % 2 === 1;
  const blunders = await page.locator('[data-class="blunder"]').evaluateAll((moves) => moves.map((one) => Number(one.dataset.ply)));
  expect(blunders.filter(isWhites).length).toBeGreaterThan(8);
  const visited = [];
  await button(page, "Start the walk").click();
  await expect(page).toHaveURL(/\/\d+(\?|$)/);
  while (!page.url().includes("show=lesson")) {
    const place = page.url();
    visited.push(Number(place.match(/\/(\d+)(\?|$)/)[1]));
    if (place.includes("show=retry")) await drill(page).waitFor();
    await page.keyboard.press("n");
    await expect(page).not.toHaveURL(place);
    await expect(drill(page)).toHaveCount(Number(page.url().includes("show=retry")));
  }
  expect(visited).toEqual(expect.arrayContaining(blunders.filter(isWhites)));
  expect(visited.every(isWhites)).toBe(true);
});

test("Why and Best are stepped through, save nothing until kept, and lead back to the move", async ({ page, site }) => {
  await review(page, site, FORK);
  await page.keyboard.press("ArrowRight");
  await button(page, "Why").click();
  await expect(card(page)).toContainText("White wins a rook: Nc7+ forks the king and the rook on a8.");
  await expect(shapes(page, "circle")).toHaveCount(2);
  for (const caption of [/^Nc7\+ forks the king and the rook on a8\.$/, /^K\w+ steps out of the check from the knight on c7/, /^Nxa8 takes the rook on a8.* White wins a rook\.$/]) {
    await page.keyboard.press("ArrowRight");
    await expect(card(page).locator(".verdict-text")).toHaveText(caption);
  }
  await expect(pieces(page)).toHaveAttribute("data-fen", /^N/);
  await button(page, "Previous move").click();
  await expect(pieces(page)).toHaveAttribute("data-fen", /^r/);
  await button(page, "Best").click();
  await expect(card(page)).toContainText("Best line");
  await page.keyboard.press("Escape");
  await expect(pieces(page)).toHaveAttribute("data-fen", /^r3k3/);
  expect(await exported(page)).toContain("30... Ke8");
  await page.reload();
  await expect(currentMove(page)).toHaveText("Ke8");
  await expect(page.locator(".note")).toHaveCount(0);

  await button(page, "Why").click();
  await page.keyboard.press("ArrowRight");
  await button(page, "Keep this line").click();
  await expect(currentMove(page)).toContainText("Nc7+");
  await expect(page.locator(".note")).toContainText("Nxa8");
  await focusIsKept(page);
  await test.step("the review's best move is Best at once, with or without the engine", async () => {
    await page.getByRole("switch", { name: "Engine" }).uncheck();
    await expect(card(page).locator("h2")).toHaveText(/Nc7\+ Best Win chance/);
  });
});

test("two presses lead from a pasted game to its worst error, whose retry takes as many moves as its point", async ({ page, site }) => {
  await review(page, site, FORK);
  await button(page, "Retry the worst error").click();
  await drag(page, "d5", "c7");
  await expect(drill(page)).toContainText(/Nc7\+ is right, and the reply is K\w+\. Go on\./);
  await type(page, "h3");
  await expect(drill(page)).toContainText(/Not h3\./);
  await page.reload();
  await expect(drill(page)).toContainText("The game went on with h3");
  await type(page, "Nc7+");
  await expect(drill(page)).toContainText("Go on.");
  await type(page, "Nxa8");
  await expect(drill(page)).toContainText("Right: Nxa8 completes it.");
  await page.keyboard.press("Escape");
  await expect(currentMove(page)).toHaveText("h3");
  await button(page, "Retry").click();
  await button(page, "Show the answer").click();
  await button(page, "Next").click();
  await expect(card(page)).toContainText("One thing for White to practise");
  await focusIsKept(page);
});

test("a series keeps its place across the review and Back", async ({ page, site }) => {
  await openReviewed(page, site, BLUNDERS);
  await page.getByRole("link", { name: "Retry my mistakes as Black" }).click();
  await button(page, "Skip").click();
  await button(page, "Show the answer").click();
  await page.getByRole("link", { name: "See it in the review" }).click();
  await expect(move(page, 4)).toHaveAttribute("aria-current");
  await expect(page.locator(".cg-wrap")).toHaveClass(/orientation-black/);
  await page.goBack();
  await expect(drill(page)).toContainText(/2 of \d+/);
});

test("a hopeless error is no puzzle, and its move is never called right", async ({ page, site }) => {
  await review(page, site, readFileSync("tests/coach/hopeless-retry.pgn", "utf8"));
  await page.getByRole("link", { name: "Retry my mistakes as Black" }).click();
  await expect(page.getByText("no mistakes to retry")).toBeVisible();
  await page.goBack();
  await button(page, "Next move").click();
  await button(page, "Retry").click();
  for (const tried of ["Ke7", "Nxd7"]) {
    await type(page, tried);
    await expect(drill(page)).toContainText(`Not ${tried}.`);
  }
});

test("one switch hides every verdict, for guessing each move first", async ({ page, site }) => {
  await review(page, site, FORK);
  await page.keyboard.press("Home");
  await page.getByRole("tab", { name: "Moves" }).click();
  const engine = page.getByRole("switch", { name: "Engine" });
  await engine.click();
  await page.getByRole("switch", { name: "Hide the verdicts" }).click();
  await expect(engine).not.toBeChecked();
  await page.keyboard.press("ArrowRight");
  await page.reload();
  await expect(currentMove(page)).toHaveText("Ke8");
  await expect(bar(page).or(page.getByRole("slider")).or(page.locator(".badge, .player-accuracy, .cg-shapes line"))).toHaveCount(0);
  await button(page, "Show this one").click();
  await expect(card(page)).toContainText("This loses a rook");
  await button(page, "Guess the next").click();
  await expect(drill(page)).not.toContainText("h3");
  await type(page, "Nc7+");
  await expect(drill(page)).toContainText(/Right: Nc7\+ is the best move\.\s*About the game's h3/);
  await button(page, "Next").click();
  await page.keyboard.press("h");
  await expect(bar(page)).toBeVisible();
});

test("hidden verdicts show on no tab, what is written meanwhile is kept, and a link hides them too", async ({ page, browser, site }) => {
  await review(page, site, FORK.replace("31. h3 {", "31. h3 $4 {[%cal Gd5c7] Blunder. ").replace("Kd7", "(31. Nc7+) Kd7"));
  for (const key of ["h", "ArrowRight"]) await page.keyboard.press(key);
  await tab(page, "People").click();
  await expect(page.locator(".habits li").first()).toBeVisible();
  await page.keyboard.press("ArrowRight");
  await expect(page.locator(".habits li").first()).toBeVisible();
  const giveaways = ".badge, .people .score-chip, .people-ends, .glyphs, .note, .own-words, .cg-shapes line, .glyph-buttons [aria-pressed=true]";
  await expect(page.locator(giveaways)).toHaveCount(0);

  await button(page, "Share and export").click();
  const field = page.getByRole("textbox", { name: "Link to this game" });
  await expect(field).toHaveValue(/review=/);
  const friend = await browser.newPage({ locale: "en" });
  await friend.goto(await field.inputValue());
  await expect(currentMove(friend)).toHaveText("h3");
  await expect(friend.locator(giveaways)).toHaveCount(0);
  await friend.keyboard.press("h");
  await expect(bar(friend)).toBeVisible();
  await friend.close();

  await page.keyboard.press("Escape");
  await tab(page, "Notes").click();
  await page.getByRole("textbox", { name: /^Your note/ }).pressSequentially("Too quick");
  await expect(page.locator(".comment")).toHaveText("Too quick");
  await page.getByRole("switch", { name: "Hide the verdicts" }).click();
  await expect(page.locator(".note")).toHaveText(["Blunder. Too quick", "31.Nc7+"]);
});

test("a game reopens where it was left, and Back from Retry returns there", async ({ page, site }) => {
  await review(page, site, named("One", "Two", FORK));
  for (const key of ["ArrowRight", "ArrowRight", "f"]) await page.keyboard.press(key);
  const isThere = async () => {
    await expect(currentMove(page)).toHaveText("h3");
    await expect(pieces(page)).toHaveAttribute("data-fen", "r3k3/6pp/8/3N4/8/7P/1P3PP1/2B3K1");
    await expect(page).toHaveURL(/\/2\?board=black&side=white$/);
  };
  await page.goto(`${site.url}#/library`);
  await page.getByRole("link", { name: /One.*Two/ }).click();
  await isThere();
  for (const leave of [() => page.goBack(), () => page.keyboard.press("Escape")]) {
    await button(page, "Retry").click();
    await expect(drill(page)).toBeVisible();
    await leave();
    await isThere();
  }
  await page.goBack();
  await expect(page).toHaveURL(/#\/library$/);
});

test("the address follows the move, side line, orientation and tab, and adds nothing to the history", async ({ page, site }) => {
  await review(page, site, named("One", "Two", LADDER));
  const entries = await page.evaluate(() => history.length);
  await page.keyboard.press("ArrowRight");
  await drag(page, "h1", "g1");
  await drag(page, "b2", "b1");
  await page.keyboard.press("f");
  await tab(page, "Position").click();
  const isThere = async () => {
    await expect(pieces(page)).toHaveAttribute("data-fen", "1r5k/8/8/8/8/8/8/1r4K1");
    await expect(page.locator(".cg-wrap")).toHaveClass(/orientation-black/);
    await expect(tab(page, "Position")).toHaveAttribute("aria-selected", "true");
  };
  await expect(page).toHaveURL(/\/2\?line=b2b1&board=black&side=white&tab=position$/);
  expect(await page.evaluate(() => history.length)).toBe(entries);
  await page.getByRole("link", { name: "About the grades" }).click();
  await page.goBack();
  await isThere();
  await page.reload();
  await isThere();

  await test.step("even after more steps than a browser lets the address take", async () => {
    for (let step = 0; step < 120; step++) await page.keyboard.press(step % 2 ? "End" : "Home");
    await expect(page).toHaveURL(/\/5\?board/);
  });
});

test("the keys work on every tab, reach a line after the last move, and Escape closes one thing at a time", async ({ page, site }) => {
  await review(page, site, "1. e4 e5 *");
  await page.keyboard.press("End");
  for (const [name, typed] of [["Report", "Nf3"], ["People", "f6"]]) {
    await tab(page, name).click();
    await page.keyboard.type(`/${typed}\n`);
    await expect(currentMove(page)).toContainText(typed);
    await page.keyboard.press("Escape");
    await focusIsKept(page);
  }
  await expect(page.locator(".cg-wrap")).toHaveClass(/orientation-white/);
  await page.keyboard.press("Escape");
  await expect(currentMove(page)).toHaveText("e5");
  await tab(page, "Report").click();
  await page.keyboard.press("e");
  await expect(page.locator(".lines .move").first()).toBeVisible();
  await page.keyboard.press("ArrowRight");
  await expect(currentMove(page)).toContainText("Nf3");
  await button(page, "Delete from this move").press("Enter");
  await focusIsKept(page);
  await finished(page);

  await openBoard(page, site, "8/P7/8/7k/8/8/8/K7 w - - 0 1");
  await drag(page, "a7", "a8");
  await expect(button(page, "Queen")).toBeFocused();
  await page.keyboard.press("Escape");
  await expect(page.locator(".promotion")).toHaveCount(0);
  await expect(pieces(page)).toHaveAttribute("data-fen", /^8\/P7/);
  await focusIsKept(page);
});

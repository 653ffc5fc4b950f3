import { bar, button, currentMove, expect, exported, move, review, test } from "./support/app.js";
import { drag, type } from "./support/board.js";
import { FORK, named } from "./support/games.js";

const drill = (page) => page.locator("[data-drill]");
const verdict = (page) => page.locator(".verdict-text");

test("the coach says why in both languages, and writes it into the PGN", async ({ page, site }) => {
  await review(page, site, FORK);
  await button(page, "Next move").click();
  await expect(currentMove(page)).toHaveText("Ke8");
  await expect(verdict(page)).toContainText(/This loses a rook to Nc7\+ K\w+ Nxa8: Nc7\+ forks the king and the rook on a8\./);
  await expect(verdict(page)).toContainText("played in about 2 s");
  await expect(page.getByRole("img", { name: /Time per move/ })).toBeVisible();

  await button(page, "Next move").click();
  await expect(verdict(page)).toContainText(/This misses a chance to win a rook with .*: Nc7\+ forks/);
  expect((await exported(page)).replaceAll("\n", " ")).toContain("Nc7+ forks the king and the rook on a8");
  await page.getByRole("link", { name: "Settings" }).click();
  await button(page, "Português").click();
  await page.goBack();
  await expect(verdict(page)).toContainText(/ganhar uma torre com .*: Cc7\+ dá um garfo no rei e na torre em a8/);
});

test("a retry hides the answer, refutes a wrong move, hints in steps, and takes any good move", async ({ page, site }) => {
  await review(page, site, FORK);
  await page.getByRole("link", { name: "Retry my mistakes as White" }).click();
  await expect(drill(page)).toHaveAttribute("data-drill", "thinking");
  await expect(bar(page).or(page.getByRole("slider")).or(page.locator(".cg-shapes line"))).toHaveCount(0);
  await expect(drill(page)).not.toContainText("Nc7");

  await type(page, "Nf6+");
  await expect(drill(page)).toContainText(/Not Nf6\+.*loses a knight.*gxf6/);
  await expect(drill(page)).not.toContainText("Nc7");
  await type(page, "Nb4");
  await expect(drill(page)).toContainText("Not Nb4");
  await button(page, "Try again").click();
  for (const hint of ["The theme: fork", "what stands on d5", "play Nc7+"]) {
    await button(page, "Hint").click();
    await expect(drill(page)).toContainText(hint);
  }
  await drag(page, "d5", "c7");
  await expect(drill(page)).toContainText("Go on.");
  await drag(page, "c7", "a8");
  await expect(drill(page)).toHaveAttribute("data-drill", "right");
  await button(page, "Next").click();
  await expect(page.getByText("You solved 0 of 1")).toBeVisible();

  await review(page, site, '[FEN "7k/5K2/8/8/8/8/8/6Q1 w - - 0 1"]\n\n1. Qg6');
  await page.getByRole("link", { name: "Retry my mistakes as White" }).click();
  await type(page, "Qg2");
  await expect(drill(page)).toHaveAttribute("data-drill", "wrong");
  await type(page, "Qg8#");
  await expect(drill(page)).toHaveAttribute("data-drill", "right");
});

test("every move gets a word, and the summary leads to its moves", async ({ page, site }) => {
  await review(page, site, named("Ada", "Teo", "1. e4 e5 2. Bc4 Nc6 3. Qh5 Nf6 4. Qxf7# 1-0"));
  const summary = page.getByRole("region", { name: "Summary" });
  await expect(summary.getByRole("listitem")).toHaveText([/decided when Black played 3…Nf6/, /theory/, /White did well/, /White/]);
  await page.getByRole("button", { name: /^Summary for Black/ }).click();
  await expect(summary).toContainText("One thing for Black to practise is asking what the opponent's last move threatens");
  await summary.getByRole("button", { name: /decided/ }).click();
  await expect(verdict(page)).toContainText("This ignores the threat and allows mate in 1 with Qxf7#");
  await page.keyboard.press("ArrowLeft");
  await expect(verdict(page)).toContainText("Threatens mate on f7");

  const flat = (text) => text.replaceAll("\n", " ");
  const keyMoves = flat(await exported(page));
  expect(keyMoves).toContain("The game was decided when");
  expect(keyMoves).not.toContain("Develops");
  await button(page, "Share and export").click();
  await page.getByRole("checkbox", { name: /Comment on every move/ }).check();
  await expect(page.getByRole("textbox", { name: "Annotated game" })).toHaveValue(/Develops\sthe\sbishop/);
});

test("the user's mistakes become a scheduled deck, and patterns that lead to their positions", async ({ page, site }) => {
  await review(page, site, named("Me", "Rival", FORK));
  await review(page, site, named("Other", "me", FORK));
  await page.getByRole("link", { name: /^Train/ }).click();
  await page.getByRole("link", { name: "Insights" }).click();
  await button(page, "Me").click();
  await expect(page.getByText("From 2 reviewed games")).toBeVisible();
  await button(page, "All the figures").click();
  const figure = (name) => page.locator("details", { hasText: name });
  await expect(figure(/^Fork/).locator("summary")).toContainText("3 errors");
  await expect(figure(/^White/).locator("summary")).toContainText(/1 game.*%/);
  await expect(figure("Over half the clock").locator("summary")).toContainText(/3 moves\)\s*100\.0/);
  await expect(figure("Winning positions won").locator("summary")).toContainText("0.0%");
  await expect(page.getByText("From your 2 reviewed games, evened out")).toBeVisible();
  await figure(/^Fork/).locator("summary").click();
  await figure(/^Fork/).getByRole("link", { name: /against Rival/ }).click();
  await expect(move(page, 2)).toHaveAttribute("aria-current");

  const train = page.getByRole("link", { name: /^Train/ });
  await expect(train).toContainText("3");
  await train.click();
  await expect(page.locator(".session")).toContainText("3 positions of your own");
  await page.getByRole("link", { name: "Start" }).click();
  for (const left of ["2", "1", /^Train$/]) {
    const asked = await page.locator(".board").getAttribute("data-fen");
    await button(page, "Suspend").click();
    await expect(train).toContainText(left);
    await expect(page.locator(".board")).not.toHaveAttribute("data-fen", asked);
  }
  await page.goto(`${site.url}#/history`);
  await button(page, "Bring back").first().click();
  await page.goto(`${site.url}#/practice`);
  await button(page, "Show the answer").click();
  await button(page, "Next").click();
  await page.goto(`${site.url}#/history`);
  await expect(page.getByText("1 day of practice in a row")).toBeVisible();
});

test("move orders meet in the tree of openings, and a repeated error is a leak with a drill", async ({ page, site }) => {
  await review(page, site, named("Rival", "Me", "1. e4 e5 2. Bc4 Nc6 3. Qh5 Nf6 4. Qxf7# 1-0"));
  await review(page, site, named("Other", "Me", "1. e4 e5 2. Qh5 Nc6 3. Bc4 Nf6 4. Qxf7# 1-0"));
  await page.goto(`${site.url}#/insights`);
  await button(page, "Me").click();
  await page.getByRole("link", { name: "Openings" }).click();
  await button(page, "Black").click();
  await expect(page.getByText("Misplayed in 2 of 2 games.")).toBeVisible();
  await expect(page.getByRole("row", { name: /e4/ })).toContainText("2 · 0%");
  await page.getByTitle("Show it on the board").click();
  await expect(page.getByRole("row").filter({ hasText: "Nf6" })).toContainText("2 · 0%");
  await button(page, "Drill").click();
  await type(page, "g6");
  await expect(drill(page)).not.toHaveAttribute("data-drill", "wrong");
  await expect(drill(page)).toContainText("g6");
});

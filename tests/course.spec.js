// The plan, the lessons, fresh puzzles, the endings and the day's session.

import { button, expect, review, test } from "./support/app.js";
import { drawn, tap, type } from "./support/board.js";
import { drill, giveUpAll, isAt, solveByHints } from "./support/course.js";
import { beAnderssen } from "./support/reviewed.js";

const link = (page, name) => page.getByRole("link", { name, exact: true });
const onBoard = (page) => expect.poll(() => drawn(page));
const placement = (page) => page.locator(".board").getAttribute("data-fen");

test("with no game at all there is a session, which goes on after a reload, ends in a recap and offers more", async ({ page, site }) => {
  await page.goto(`${site.url}#/train`);
  await expect(page.locator(".weakness")).toHaveText([/A guess/, /A guess/, /A guess/]);
  await button(page, "5 min").click();
  await expect(page.locator(".session .hint")).toHaveText("3 fresh puzzles · 1 ending");
  const first = await page.locator(".session .thumbnail").getAttribute("data-fen");
  await link(page, "Start").click();
  await onBoard(page).toBe(first);
  await button(page, "Hint").dblclick();
  await expect(drill(page)).toContainText(/Hint: (there is|think of|look at)/);
  await page.reload();
  await onBoard(page).toBe(first);
  await solveByHints(page);
  await expect(page.locator(".puzzle-rating")).toContainText(/rated 1[23]\d\d\. Your puzzle rating: 14\d\d \(−/);
  await page.reload();
  await expect(drill(page)).toContainText("3 to go");
  await giveUpAll(page);
  await expect(page.getByRole("heading", { name: "Done for today" })).toBeVisible();
  await expect(page.locator(".gallery li")).toHaveCount(4);
  await expect(page.locator(".gallery li", { hasText: "With a hint" }).locator(".thumbnail")).toHaveAttribute("data-fen", first);
  await button(page, "Another round").click();
  await expect(drill(page)).toContainText("5 to go");
  await page.goto(`${site.url}#/history`);
  await expect(page.locator(".shelf li")).toHaveCount(4);
});

test("each item of the plan has the player's positions, a lesson and practice, and becomes a goal", async ({ page, site }) => {
  await beAnderssen(page, site);
  await page.goto(`${site.url}#/train`);
  const first = page.locator(".weakness").first();
  await expect(first).toContainText(/\d+ of your \d+ errors/);
  await expect(first.locator(".thumbnail[data-fen]")).toHaveCount(3);
  await first.getByRole("link", { name: "Lesson" }).click();
  await expect(drill(page)).toContainText("How to spot it");
  const example = await placement(page);
  await page.keyboard.press("ArrowRight");
  await expect(page.locator(".board")).not.toHaveAttribute("data-fen", example);
  await button(page, "Try three positions").click();
  await expect(drill(page)).toContainText("1 of 3");
  await giveUpAll(page);
  await link(page, "Practise").click();
  await isAt(page, "thinking");
  await page.goto(`${site.url}#/train`);
  await expect(page.getByText("Play 10 more games to see whether it has got better.")).toBeVisible();
});

test("a capture is answered safe or not, and its line is played out", async ({ page, site }) => {
  await page.goto(`${site.url}#/lessons/unsafe-capture/0`);
  await expect(drill(page)).toContainText(/Is \S+x\S+ safe\?/);
  const asked = await placement(page);
  await button(page, "Safe").click();
  await isAt(page, "wrong");
  await expect(drill(page)).toContainText(/is not safe\.\s*This (loses|allows|lets)/);
  await expect(page.locator(".board")).not.toHaveAttribute("data-fen", asked);
});

test("the trainer stops the move that lets an ending go, says why, and plays on to the goal", async ({ page, site }) => {
  await page.goto(`${site.url}#/endings`);
  await link(page, "Outrunning the king").click();
  await onBoard(page).toBe("8/8/8/8/7k/8/1P6/7K");
  await tap(page, "b2", "b3");
  await isAt(page, "wrong");
  await expect(drill(page)).toContainText(/Stop: b3 lets the win go\. After K\w+ their king is inside the pawn's square.*Only one move/);
  await button(page, "Take it back").click();
  await onBoard(page).toBe("8/8/8/8/7k/8/1P6/7K");
  for (const move of ["b4", "b5", "b6", "b7"]) {
    await type(page, move);
    await expect(page).toHaveURL(new RegExp(`${move},\\w+$`));
  }
  const reached = await placement(page);
  await page.reload();
  await onBoard(page).toBe(reached);
  await type(page, "b8=Q");
  await expect(drill(page)).toContainText("from here the win is plain");
  await link(page, "Other squares").click();
  await onBoard(page).toBe("k7/6p1/8/K7/8/8/8/8");
});

test("an ending that a game spoilt leads to its lesson, and is played out under the same guard", async ({ page, site }) => {
  await review(page, site, '[FEN "5k2/8/8/8/8/2P5/8/3K4 w - - 0 60"]\n\n60. c4 Ke7 61. Kd2 Kd6 1/2-1/2');
  await page.locator('[data-ply="1"]').waitFor({ state: "attached" });
  await page.keyboard.press("Home");
  await page.keyboard.press("ArrowRight");
  await expect(page.locator(".verdict").getByRole("link", { name: "Learn the ending: Key squares" })).toBeVisible();
  await button(page, "Retry").click();
  await button(page, "Show the answer").click();
  await link(page, "Play it out").click();
  await onBoard(page).toBe("5k2/8/8/8/8/2P5/8/3K4");
  await type(page, "Kc2");
  await expect(drill(page)).toContainText("The reply is");
  await type(page, "Kb1");
  await expect(drill(page)).toContainText("Stop: Kb1 lets the win go.");
});

test("a slice of Lichess's file is kept, asked and explained", async ({ page, site }) => {
  const file = (text) => ({ name: "puzzles.csv", mimeType: "text/csv", buffer: Buffer.from(text) });
  const row = "b,r4k2/6pp/8/3N4/8/8/1P3PPP/2B3K1 b - - 0 30,f8e8 d5c7 e8d7 c7a8,2590,endgame fork oddTheme";
  await page.goto(`${site.url}#/puzzles`);
  const input = page.getByLabel("Open Lichess's file");
  await input.setInputFiles(file("1. e4 e5 *"));
  await expect(page.getByRole("alert")).toContainText("not Lichess's file of puzzles");
  await input.setInputFiles(file(`PuzzleId,FEN,Moves,Rating,Themes\n${row}\n`));
  await expect(page.getByRole("alert")).toContainText("does not fit");
  await input.setInputFiles(file(`PuzzleId,FEN,Moves,Rating,Themes\n${row.replace("2590", "1290")}\n`));
  await expect(page.getByRole("alert")).toContainText("1 puzzle was added");
  await page.goto(`${site.url}#/practice?topic=theme-oddTheme&puzzles=true`);
  await onBoard(page).toBe("r3k3/6pp/8/3N4/8/8/1P3PPP/2B3K1");
  await type(page, "Nc7+");
  await expect(drill(page)).toContainText("the reply is Kd7");
  await type(page, "Nxa8");
  await expect(drill(page)).toContainText(/forks the king and the rook.*rated 1290/);
});

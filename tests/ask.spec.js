// Questions to the coach.

import { button, currentMove, expect, exported, test } from "./support/app.js";
import { drag, openBoard, pieces, tap } from "./support/board.js";
import { SCHOLAR } from "./support/games.js";
import { openReviewed } from "./support/reviewed.js";

const answer = (page) => page.locator(".ask-answer");
const openAsk = (page) => page.getByRole("tab", { name: "Ask" }).click();
const choose = (page, label) => page.getByRole("combobox", { name: "Another question…" }).selectOption({ label });

test("a threat is offered as a question, and a touch or a move on the board asks one without changing the game", async ({ page, site }) => {
  await openReviewed(page, site, SCHOLAR);
  const before = await exported(page);
  await page.goto(`${page.url().split("?")[0]}/5`);
  await openAsk(page);
  const position = await pieces(page).getAttribute("data-fen");
  await button(page, "What is threatened?").click();
  await expect(answer(page)).toContainText("With Black to move, the opponent threatens mate on f7.");

  await tap(page, "c4");
  await expect(answer(page)).toContainText(/The bishop on c4 .*the pawn on f7/);
  await drag(page, "g8", "f6");
  await expect(answer(page)).toContainText(/Why not Nf6\?.*allows mate in 1 with Qxf7#/);
  await expect(pieces(page)).toHaveAttribute("data-fen", position);
  await choose(page, "Why not g6?");
  await expect(answer(page)).toContainText("There is nothing wrong with g6.");
  expect(await exported(page)).toBe(before);

  await test.step("a question about a move stays with its position, and hidden verdicts silence the coach", async () => {
    await button(page, "Next move").click();
    await expect(answer(page)).toContainText("Touch a piece");
    await page.getByRole("switch", { name: "Hide the verdicts" }).click();
    await expect(answer(page)).toContainText("The coach is silent");
    await page.getByRole("switch", { name: "Hide the verdicts" }).click();
    await button(page, "Last move").click();
    await expect(answer(page)).toContainText("The game is over");
    await page.getByRole("tab", { name: "Moves" }).click();
    await expect(currentMove(page)).toHaveText("Qxf7#");
  });
});

test("the analysis board gives each side's plan, and names the pawn structure", async ({ page, site }) => {
  const carlsbad = "r1bqrnk1/pp2bppp/2p2n2/3p2B1/3P4/2NBPN2/PPQ2PPP/1R3RK1 w - - 8 12";
  await openBoard(page, site, carlsbad);
  await openAsk(page);
  await choose(page, "What are the plans?");
  await expect(answer(page).locator("p")).toHaveText([/White.*Carlsbad structure/, /Black/]);
});

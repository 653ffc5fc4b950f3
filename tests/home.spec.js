// The start page, the summary that a review opens on, and the boards beside games and findings.

import { button, currentMove, expect, finished, paste } from "./support/app.js";
import { drawnPlacement, type } from "./support/board.js";
import { ANDERSSEN, RETI } from "./support/games.js";
import { test } from "./support/mock.js";
import { ANDERSSEN_RUNS, beAnderssen, openReviewed, storeRuns } from "./support/reviewed.js";

const START = "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR";
/** Anderssen – Lange, after 10. fxg4. */
const LANGE = "r2qkb1r/ppp2ppp/8/3pP3/4n1P1/1B1p4/PPPP2PP/RNBQ1RK1";
const field = (page) => page.getByRole("textbox", { name: "PGN" });
const onBoard = (page) => expect.poll(() => page.locator(".board").evaluate(drawnPlacement));

test.describe("on a phone", () => {
  test.use({ viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true });

  test("three taps lead from a name to the first key moment, and the name goes nowhere unasked", async ({ page, site, mock }) => {
    mock.lichess.anderssen = [{ createdAt: 9000, variant: "standard", speed: "classical", pgn: ANDERSSEN[5].replace("Adolf Anderssen", "Anderssen") }];
    await storeRuns(page, site, ANDERSSEN_RUNS);
    await page.goto(site.url);
    for (const part of [page.locator("main .masthead img"), field(page), page.locator(".preview .thumbnail"), button(page, "Sample game")]) await expect(part).toBeInViewport({ ratio: 1 });
    await field(page).fill("Anderssen");
    await field(page).press("Enter");
    await expect(button(page, "Lichess")).toBeFocused();
    expect(mock.requests).toEqual([]);

    await button(page, "Lichess").tap();
    await page.getByRole("button", { name: /Max Lange/ }).tap();
    await expect(page.locator(".summary > header h2")).toHaveText("You lost");
    await button(page, "Start the walk").tap();
    await expect(page.locator(".verdict h2")).toContainText("9. O-O Great");
    await button(page, "That is not me").tap();
    await page.locator(".for-first").tap();
    await expect(page.locator(".summary > header h2")).toHaveText("Black won");
  });
});

test("the sample opens on the position that the start page shows", async ({ page, site }) => {
  await page.goto(site.url);
  const shown = await page.locator(".preview .thumbnail").getAttribute("data-fen");
  await expect(page.locator(".preview .thumbnail .piece")).toHaveCount(shown.match(/[a-z]/gi).length);
  await button(page, "Sample game").click();
  await finished(page);
  await onBoard(page).toBe(shown);
});

test("a review opens on its result and its deciding move, and goes on from the first", async ({ page, site }) => {
  await beAnderssen(page, site);
  await page.goto(`${site.url}#/library`);
  const row = page.getByRole("link", { name: /Max Lange/ });
  await expect(row.locator(".result-mark")).toHaveText("Lost");
  await expect(row.locator(".thumbnail")).toHaveAttribute("data-fen", LANGE);
  await row.click();
  await expect(page.locator(".summary")).toContainText(/You lost.*54\.0% You.*90\.3% Opponent.*decided when you played 10\.fxg4/);
  await onBoard(page).toBe(LANGE);
  // The threat, and not the answer that the walk will ask for.
  await expect(page.locator(".cg-shapes line")).toHaveCount(1);
  await page.reload();
  await onBoard(page).toBe(LANGE);
  await page.keyboard.press("ArrowRight");
  await expect(page.locator(".verdict h2")).toContainText("1. e4");
  await page.keyboard.press("Home");
  await onBoard(page).toBe(START);
  await page.locator(".decision button").first().click();
  await expect(page.locator(".verdict .chances")).toHaveText("Win chance 72% → 2%");
  for (const name of ["Play from here", "Add to my deck"]) await expect(page.getByText(name)).toBeInViewport({ ratio: 1 });
  await page.keyboard.press("ArrowRight");
  // As the bar has it, though the search that found the move Great saw less.
  await expect(page.locator(".verdict .chances")).toHaveText("Win chance 98%");
  await page.getByRole("tab", { name: "Moves" }).click();
  await expect(currentMove(page)).toHaveText("Bc5+");
  await expect(page.locator('[data-ply="3"] .figurine')).toHaveClass(/white knight/);
  await expect(page.locator('[data-ply="4"] .figurine')).toHaveClass(/black knight/);
});

test("home, the insights and the end of a session show the player's own positions", async ({ page, site }) => {
  await beAnderssen(page, site);
  await expect(page.locator(".headline h2")).toHaveText([/least accurate in the middlegame/, /won 4 of the 5 games/, /in your last 3 games/]);
  await expect(page.locator(".headline :is(.columns, .thumbnail[data-fen], .trend)")).toHaveCount(3);
  await expect(page.locator(".figure-bar")).toHaveCount(0);

  await page.goto(`${site.url}#/`);
  await expect(page.locator(".latest")).toContainText(/Won.*Against Jakob Rosanes.*your opponent's move.*15\. c3 Blunder.*69% → 94%/);
  await expect(page.locator(".today .piece.king")).toHaveCount(2);
  const latest = await page.locator(".latest [data-fen]").getAttribute("data-fen");
  await page.getByRole("link", { name: "See why" }).click();
  await onBoard(page).toBe(latest);

  await page.goto(`${site.url}#/library?q=Lange`);
  await page.getByRole("link", { name: /Max Lange/ }).click();
  await page.getByRole("link", { name: "Retry my mistakes as White" }).click();
  await page.locator("[data-drill]").waitFor();
  await page.keyboard.press("Tab");
  await expect(page.getByRole("textbox", { name: "Type a move" })).toBeFocused();
  await button(page, "Skip").click();
  await expect(page.locator(".gallery li")).toHaveText([/Missed.*10\.\sfxg4/]);

  await page.goto(`${site.url}#/openings?colour=black&line=e2e4,d7d5,e4d5`);
  await expect(page.locator(".path")).toHaveText(/^1\.\se4 d5 2\.\sexd5/);
});

test("c reaches the note before the next key, Escape leaves it, and an answer gets the focus", async ({ page, site }) => {
  await openReviewed(page, site, RETI);
  await page.keyboard.press("End");
  await page.keyboard.type("cfine");
  await expect(page.locator(".notes textarea")).toHaveValue("fine");
  await page.keyboard.press("Escape");
  await page.keyboard.press("ArrowLeft");
  await expect(page.locator(".verdict h2")).toContainText("Kc7");
  await page.getByRole("tab", { name: "Ask" }).click();
  await page.locator(".ask .chip").first().press("Enter");
  await expect(page.locator(".ask-answer")).toBeFocused();

  await paste(page, site, "https://www.chess.com/game/live/8");
  await expect(page.getByRole("alert")).toBeFocused();
  await page.keyboard.press("Tab");
  await expect(page.getByRole("textbox", { name: "A player's user name" })).toBeFocused();
});

test("the opponent has a face at each level, and a game ends with its result", async ({ page, site }) => {
  await page.goto(`${site.url}#/play/6k1/5ppp/8/8/8/8/8/R3K3_w_-_-_0_1`);
  await page.getByRole("button", { name: /The Fox/ }).click();
  await expect(page.getByRole("slider", { name: "Opponent's rating" })).toHaveValue("1900");
  for (const face of await page.locator(".characters img").all()) await expect.poll(() => face.evaluate((own) => own.naturalWidth)).toBeGreaterThan(0);
  await button(page, "Start the game").click();
  await expect(page.locator(".standing .face")).toHaveAttribute("src", /fox/);
  await type(page, "Ra8#");
  await expect(page.locator("[data-outcome=win]")).toContainText(/You won.*Checkmate/);
  await expect(page.locator(".player-name").first()).toHaveText("The Fox");
  await expect(page.locator(".finale")).toHaveCSS("animation-name", "finale");
  await page.emulateMedia({ reducedMotion: "reduce" });
  await expect(page.locator(".finale")).toBeHidden();
});

import { bar, button, currentMove, expect, exported, finished, hold, move, paste, review } from "./support/app.js";
import { drag, openBoard, pieces, tap, type } from "./support/board.js";
import { LADDER, SCHOLAR } from "./support/games.js";
import { test } from "./support/mock.js";
import { kibitz } from "./support/programs.js";
import { repertoire } from "./support/repertoire.js";

const settled = (page) => expect(page.locator(".engine")).not.toHaveAttribute("data-searching");
const tab = (page, name) => page.getByRole("tab", { name }).click();

test("300 rapid steps and moves leave the engine alive and the bar never stale", async ({ page, site }) => {
  // Whoever has taken the other's queen is winning, so the board says which sign the bar must have.
  await openBoard(page, site, "k7/pp6/8/3q4/3Q4/8/PP6/K7 w - - 0 1");
  await type(page, "Qxd5");
  await page.evaluate(() => {
    window.stale = [];
    window.scored = 0;
    const check = () => {
      const [fen, text] = [document.querySelector(".board").dataset.fen, document.querySelector("[role=meter]").ariaValueText];
      if (fen.includes("Q") !== fen.includes("q") && text !== "Analysing…") {
        window.scored++;
        if (text.startsWith("-") !== fen.includes("q")) window.stale.push([fen, text]);
      }
      requestAnimationFrame(check);
    };
    check();
  });
  let seed = 7;
  const pick = (choices) => choices[(seed = (seed * 48271) % 2147483647) % choices.length];
  const lines = [["Qxd5", "a6", "a3"], ["Qxd5", "a5", "b3"], ["a3", "Qxd4", "Kb1"], ["a4", "Qxd4", "a5"]];
  for (let actions = 0; actions < 300; actions += 10) {
    await page.keyboard.press("Home");
    await type(page, ...pick(lines));
    for (let step = 0; step < 6; step++) await page.keyboard.press(pick(["ArrowLeft", "ArrowRight", "ArrowRight", "ArrowUp", "ArrowDown", "End"]));
  }
  await page.keyboard.press("Home");
  await type(page, "b3", "Qxd4+", "Kb1", "a5");
  await expect(bar(page)).toHaveAttribute("aria-valuetext", /^-/);
  await expect(page.locator(".engine .lines .score-chip:visible")).toHaveCount(3);
  expect(await page.evaluate(() => window.stale)).toEqual([]);
  expect(await page.evaluate(() => window.scored)).toBeGreaterThan(0);
  expect(site.requests.filter((path) => /stockfish.*js$/.test(path))).toHaveLength(2);
});

test("a Black advantage and a Black mate have the right sign, either way up", async ({ page, site }) => {
  for (const [fen, text] of [["r3k3/pp6/8/8/8/8/PP6/4K3 w - - 0 1", /^-\d/], ["r6k/8/8/8/8/8/1r6/7K b - - 0 1", "-M#1"]]) {
    await openBoard(page, site, fen);
    await expect(pieces(page)).toHaveAttribute("data-fen", fen.split(" ")[0]);
    for (let turn = 0; turn < 2; turn++) {
      await expect(bar(page)).toHaveAttribute("aria-valuetext", text);
      const whiteBelow = (await page.locator(".orientation-white").count()) > 0;
      await expect(page.locator(".bar-white")).toHaveCSS(whiteBelow ? "bottom" : "top", "0px");
      expect(Number(await bar(page).getAttribute("aria-valuenow"))).toBeLessThan(30);
      await button(page, "Flip the board").click();
    }
  }
});

test("a tried move is graded, kept with the game and exported, and the review is untouched", async ({ page, site }) => {
  await paste(page, site, SCHOLAR);
  await move(page, 2).click();
  await drag(page, "f1", "a6");
  await expect(page.locator(".verdict h2")).toContainText(/Ba6 Blunder Estimate/);
  await expect(page.locator(".verdict")).toContainText("C20");
  await page.keyboard.press("Escape");
  await expect(currentMove(page)).toHaveText("e5");
  await tap(page, "g1");
  await expect(page.locator("square.move-dest:visible")).toHaveCount(3);
  await tap(page, "f3");
  await button(page, "Promote this line").click();
  await expect(page.locator(".note")).toHaveText(["2.Nf3", "2.Ba6"]);
  await finished(page);

  await page.reload();
  await tab(page, "Moves");
  await expect(page.locator(".note")).toHaveText(["2.Nf3", "2.Ba6"]);
  expect(await exported(page)).toMatch(/\(\s*2\.\sNf3\s*\)\s\(\s*2\.\sBa6\s*\)/);
  for (let left = 1; left >= 0; left--) {
    await page.locator(".note .move").first().click();
    await button(page, "Delete from this move").click();
    await expect(page.locator(".note")).toHaveCount(left);
  }
  expect(await exported(page)).toBe(kibitz(["review", "-"], SCHOLAR).trim());
});

test("a repertoire draws only what is in view, and keeps what is typed in it", async ({ page, site }) => {
  await hold(page, "**/stockfish/**");
  await paste(page, site, repertoire(3000));
  const [list, note] = [page.locator(".moves"), page.getByRole("textbox", { name: /^Your note/ })];
  await move(page, 1).click();
  for (let step = 0; step < 8; step++) await page.keyboard.press("ArrowRight");
  await expect(currentMove(page)).toHaveText("O-O");
  await expect(currentMove(page)).toBeInViewport();
  await list.evaluate((element) => element.scrollTo(0, element.scrollHeight * 0.7));
  await expect(currentMove(page)).not.toBeInViewport();
  await expect.poll(() => list.locator(".moves-page").count()).toBeGreaterThan(1);
  expect(await list.locator(".move").count()).toBeLessThan(400);

  await tab(page, "Notes");
  await note.fill("x".repeat(50_001));
  await expect(page.getByRole("alert")).toContainText("Not saved: this note has 50001 characters");
  await button(page, "Next move").click();
  await expect(note).toHaveValue("");
  await button(page, "Previous move").click();
  await expect(note).toHaveValue(/^x{50001}$/);
  await note.fill("");
  await note.pressSequentially("Typed just before a reload");
  await page.reload();
  await expect(note).toHaveValue("Typed just before a reload");
});

test("castling works in Chess960, and promotion asks for a piece", async ({ page, site }) => {
  await openBoard(page, site, "1r3kr1/P4ppp/8/8/8/8/5PPP/1R3KR1 w GBgb - 0 1");
  await drag(page, "f1", "g1");
  await expect(currentMove(page)).toHaveText("O-O");
  await type(page, "O-O");
  await expect(pieces(page)).toHaveAttribute("data-fen", "1r3rk1/P4ppp/8/8/8/8/5PPP/1R3RK1");
  await drag(page, "a7", "b8");
  await button(page, "Knight").click();
  await expect(currentMove(page)).toHaveText("axb8=N");
  await expect(bar(page)).toHaveAttribute("aria-valuetext", /^\+/);
  await drag(page, "a1", "a4", "right");
  await expect(page.locator(".cg-shapes line[stroke='#15781B']")).toHaveCount(1);
  await type(page, "Qd4");
  await expect(page.locator(".toast")).toContainText("Qd4");
  await page.reload();
  await expect(page.locator(".move-row .move")).toHaveText(["O-O", "O-O", "axb8=N"]);
});

test("the engine reaches depth 20, plays out a line, pauses when hidden, and can be switched off", async ({ page, site }) => {
  const setHidden = (hidden) =>
    page.evaluate((value) => {
      Object.defineProperty(document, "hidden", { value, configurable: true });
      document.dispatchEvent(new Event("visibilitychange"));
    }, hidden);
  await openBoard(page, site, "7k/8/5K2/8/8/8/8/R7 w - - 0 1");
  await expect(page.locator(".engine")).toContainText("Depth 20");
  await expect(page.locator(".cg-shapes line")).toHaveCount(3);
  await page.locator(".lines .score-chip").first().click();
  await expect(bar(page)).toHaveAttribute("aria-valuetext", "1-0");

  await page.goto(`${site.url}#/analysis`);
  await setHidden(true);
  await type(page, "e4");
  await settled(page);
  await expect(bar(page)).toHaveAttribute("aria-valuetext", "No evaluation");
  await setHidden(false);
  await expect(bar(page)).toHaveAttribute("aria-valuetext", /\d/);
  await page.getByRole("switch", { name: "Engine" }).uncheck();
  await settled(page);
  await expect(page.locator(".lines")).toHaveCount(0);
});

test("moves make a sound until it is muted", async ({ page, site }) => {
  await page.addInitScript(() => {
    window.notes = 0;
    OscillatorNode.prototype.start = () => window.notes++;
  });
  await review(page, site, LADDER);
  await page.keyboard.press("Home");
  for (const key of ["ArrowRight", "m", "ArrowRight"]) await page.keyboard.press(key);
  await expect(currentMove(page)).toHaveText("Kg1");
  expect(await page.evaluate(() => window.notes)).toBe(1);
});

test("the editor says why a position is illegal, and lets only a legal one out", async ({ page, site }) => {
  await page.goto(`${site.url}#/editor`);
  await button(page, "Clear").click();
  for (const [piece, square, complaint] of [["King (White)", "e1", "no black king"], ["King (Black)", "e8"], ["Rook (White)", "h1"], ["Queen (White)", "e4", "not to move is in check"]]) {
    await button(page, piece).click();
    await tap(page, square);
    if (complaint) await expect(page.locator(".notice")).toContainText(complaint);
  }
  await expect(button(page, "Analyse")).toBeDisabled();
  await button(page, "Black").click();
  await page.getByRole("checkbox", { name: "White O-O", exact: true }).check();
  await expect(page.getByRole("checkbox", { name: "White O-O-O" })).toBeDisabled();
  await button(page, "Move pieces").click();
  await drag(page, "e4", "d4");
  await expect(page.getByRole("textbox", { name: "FEN" })).toHaveValue("4k3/8/8/8/3Q4/8/8/4K2R b K - 0 1");
  expect(site.requests.filter((path) => path.includes("stockfish"))).toEqual([]);
  await button(page, "Analyse").click();
  await expect(bar(page)).toHaveAttribute("aria-valuetext", /^(\+|M)/);

  await openBoard(page, site, "4k3/8/8/8/8/P7/PPPPPPPP/4K3 w - - 0 1");
  await expect(page.locator(".editor .notice")).toContainText("more pieces");
});

test("look-ups are made only on request, and read from the right point of view", async ({ page, site, mock }) => {
  const [cloud, tablebase] = [page.getByRole("button", { name: /^Cloud evaluation Sends this position to Lichess/ }), page.getByRole("button", { name: /^Endgame tablebase Sends/ })];
  const finding = page.locator(".finding");
  await openBoard(page, site, "r3k3/8/8/8/8/8/8/6K1 b q - 0 1");
  await tab(page, "Position");
  await expect(bar(page)).toHaveAttribute("aria-valuetext", /^-/);
  expect(mock.requests).toEqual([]);
  await cloud.click();
  await expect(finding).toContainText("Lichess has nothing on this position");
  expect(new URL(mock.requests[0].url).searchParams.get("fen")).toBe("r3k3/8/8/8/8/8/8/6K1 b q - 0 1");

  mock.replies["lichess.org/api/cloud-eval"] = { depth: 55, knodes: 9, pvs: [{ moves: "a8a2 g1f1", mate: -7 }, { moves: "e8a8 g1f2", cp: -620 }] };
  await cloud.click();
  await expect(finding.locator("li").first()).toHaveText(/^-M#7.*Ra2/);
  await expect(finding.locator("li").nth(1)).toHaveText(/^-6\.2.*O-O-O/);

  const moves = [{ uci: "a8a2", category: "loss", dtm: -12 }, { uci: "a8a1", category: "draw", dtm: 0 }];
  mock.replies["tablebase.lichess.org/standard"] = { category: "win", moves };
  await tablebase.click();
  await expect(finding).toContainText("Black to move: Win");
  await expect(finding.locator("li")).toHaveText(["Ra2 Win mate in 7", "Ra1+ Draw"]);
  await finding.getByRole("button").first().click();
  await expect(finding).toBeEmpty();

  mock.offline = true;
  await tablebase.click();
  await expect(finding).toContainText("offline");
  mock.offline = false;
  mock.replies["lichess.org/api/cloud-eval"] = 429;
  await cloud.click();
  await expect(finding).toContainText("Wait a minute");
});

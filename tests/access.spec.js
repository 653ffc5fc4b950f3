import axe from "axe-core";
import { button, expect, move, paste, test } from "./support/app.js";
import { type } from "./support/board.js";
import { RETI, caseText, named } from "./support/games.js";
import { begin } from "./support/play.js";
import { openReviewed } from "./support/reviewed.js";

const LONG = named("Maria Aparecida dos Santos Albuquerque de Oliveira", "Wolfeschlegelsteinhausenbergerdorff_1904_the_second", RETI.split("\n\n")[1]);

/** Takes one user through every page, and calls `look` on each. */
async function tour(page, site, look) {
  const open = async (route, ready) => {
    await page.goto(`${site.url}#/${route}`);
    await page.locator(ready).first().waitFor();
    await look(route || "start");
  };
  await openReviewed(page, site, LONG);
  const id = page.url().split("/").pop();
  await look("report");
  await page.getByRole("tab", { name: "Moves" }).click();
  await move(page, 16).click();
  await look("moves");
  await button(page, "Why").click();
  await look("line");
  await page.keyboard.press("r");
  await page.locator("[data-drill]").waitFor();
  await look("retry-in-place");
  await page.keyboard.press("Escape");
  await page.getByRole("tab", { name: "People" }).click();
  await page.locator(".habits").waitFor();
  await look("people");
  await page.getByRole("tab", { name: "Ask" }).click();
  await page.locator(".ask .chip").first().click();
  await page.locator(".ask-answer .mention").first().waitFor();
  await look("ask");
  await page.getByRole("tab", { name: "Notes" }).click();
  await look("notes");
  await page.getByRole("tab", { name: "Position" }).click();
  await look("position");
  await button(page, "Share and export").click();
  await look("export");
  await button(page, "Printable report").click();
  await look("printout");
  await open(`retry/${id}/black`, "[data-drill]");
  await open("library", ".games li");
  await open("practice", "[data-drill]");
  await open("insights", ".chip");
  await page.locator(".chip").first().click();
  await page.locator(".figure").first().waitFor();
  await look("figures");
  await open("train", "main .card h2");
  await open("openings?colour=white", ".numbers tbody tr");
  await open("history", "main .tabs");
  await open("accounts", "form.card");
  await open(`edit/${id}/16`, ".sheet-tools");
  await page.getByRole("tab", { name: "Details" }).click();
  await look("details");
  await paste(page, site, "1. d4 d5 2. Nf3 Nf6 3. e3 e6 4. Nd2 c5 5. c3 Nc6 6. Ne5 Nxe5");
  await page.locator(".suggestions").waitFor();
  await look("mending");
  await open("analysis", ".lines .move");
  await open("editor", ".palette");
  await open("how", ".class-rules");
  await open("settings", ".sample");
  await page.keyboard.press("?");
  await look("shortcuts");
  await page.keyboard.press("Escape");
  await open("play", ".paces");
  await begin(page, site, { time: "10+0 Rapid" });
  await type(page, "e4");
  await move(page, 2).waitFor();
  await look("playing");
  await begin(page, site, { fen: "r1bqkbnr/pppp1ppp/2n5/4p2Q/2B1P3/8/PPPP1PPP/RNB1K1NR b KQkq - 3 3", coached: true });
  await page.locator(".threat").waitFor();
  await type(page, "Nf6");
  await button(page, "Play on").waitFor();
  await look("coached");
  await open("", ".games li");
  await page.getByRole("textbox", { name: "PGN" }).fill(caseText("66-three-games"));
  await button(page, "Review").click();
  await page.getByRole("searchbox").waitFor();
  await look("picker");
}

for (const [device, options] of Object.entries({
  "a light desktop": { colorScheme: "light" },
  "a dark phone": { colorScheme: "dark", viewport: { width: 360, height: 740 }, hasTouch: true, isMobile: true },
})) {
  test.describe(`on ${device}`, () => {
    test.use(options);

    test("no page has a serious violation or overflows, and a finger can hit every control", async ({ page, site }) => {
      await tour(page, site, async (name) => {
        // The policy forbids injected scripts, but not the debugger's.
        await page.evaluate(axe.source);
        const { violations } = await page.evaluate(() => window.axe.run());
        const serious = violations.filter(({ impact }) => ["serious", "critical"].includes(impact));
        expect.soft(serious.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`)), name).toEqual([]);
        expect.soft(await page.evaluate(() => document.documentElement.scrollWidth), name).toBe(page.viewportSize().width);
        if (options.hasTouch) expect.soft(await page.evaluate(smallTargets), name).toEqual([]);
      });
    });
  });
}

/** Links and moves inside a line of text, and a chart's points, are exempt: each has a larger twin. */
function smallTargets() {
  const controls = [...document.querySelectorAll("a, button, input, select, summary")];
  const isSmall = (control) => {
    const { width, height } = (control.closest("label") ?? control).getBoundingClientRect();
    return height > 0 && Math.min(width, height) < 43.5 && !control.closest("p, .lines, .trend-plot");
  };
  return controls.filter(isSmall).map((control) => control.outerHTML.slice(0, 120));
}

test("settings change the look at once, and last", async ({ page, site }) => {
  await openReviewed(page, site, RETI);
  const game = `${page.url()}/16`;
  await page.goto(game);
  await expect(page.locator(".cg-shapes line")).toHaveCount(2);
  await page.getByRole("link", { name: "Settings" }).click();
  await button(page, "Green").click();
  await button(page, "Letters (KQRBN)").click();
  for (const name of ["Coordinates", "The engine's arrows"]) await page.getByRole("switch", { name }).uncheck();
  await button(page, "Português").click();
  await page.goto(game);
  await page.reload();
  await expect(move(page, 16)).toHaveText("Cxe4");
  await expect(move(page, 16).locator(".figurine")).toHaveCSS("mask-image", "none");
  await expect(page.locator("cg-board")).toHaveCSS("background-image", /rgb\(125, 155, 98\)/);
  await expect(page.locator("coords.files")).toBeHidden();
  await expect(page.locator(".cg-shapes line")).toHaveCount(0);
});

test("a game is pasted, reviewed and read with the keyboard alone", async ({ page, site }) => {
  await page.goto(site.url);
  const box = page.getByRole("textbox", { name: "PGN" });
  await box.waitFor();
  while (!(await box.evaluate((element) => element === document.activeElement))) await page.keyboard.press("Tab");
  await page.keyboard.insertText(RETI);
  await page.keyboard.press("Control+Enter");
  await expect(page.locator("[data-review=done]")).toBeVisible({ timeout: 150_000 });
  await expect(page.getByRole("main")).toBeFocused();
  await page.keyboard.press("End");
  await expect(page.locator(".verdict [aria-live]")).toContainText("Bd8#");
  await expect(page.locator(".board")).toContainText(/White: king c1, rook d1 h1/i);
  await page.keyboard.press("?");
  await expect(page.getByRole("dialog", { name: "Keyboard shortcuts" })).toContainText("Next key moment");
});

test("a position is set up with the keyboard", async ({ page, site }) => {
  await page.goto(`${site.url}#/editor`);
  await button(page, "Queen (White)").press("Enter");
  for (const square of ["e4", "d1"]) {
    await page.getByRole("textbox", { name: /type a square/ }).fill(square);
    await page.keyboard.press("Enter");
  }
  await expect(page.getByRole("textbox", { name: "FEN" })).toHaveValue(/\/4Q3\/8\/PPPPPPPP\/RNB1KBNR /);
});

test("a first visit is greeted in its language before the app arrives, and loads the worker only once touched", async ({ page, site }) => {
  let release;
  const held = new Promise((resolve) => (release = resolve));
  site.faults.push([/page_bg/, (file) => held.then(() => file)]);
  await page.setViewportSize({ width: 390, height: 844 });
  await page.addInitScript(() => localStorage.setItem("kibitz.settings", '{"language":"pt-BR"}'));
  await page.goto(site.url, { waitUntil: "commit" });
  await expect(page.getByRole("heading")).toHaveText("Entenda o que aconteceu na sua partida");
  release();

  await page.getByRole("textbox", { name: "PGN" }).waitFor();
  expect(site.requests.filter((path) => path.includes("worker"))).toEqual([]);
  await page.getByRole("textbox", { name: "PGN" }).fill("1. e4");
  await expect.poll(() => site.requests.some((path) => path.includes("stockfish"))).toBe(true);
});

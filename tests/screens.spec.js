import { button, expect, move, test } from "./support/app.js";
import { RETI } from "./support/games.js";
import { begin } from "./support/play.js";
import { openReviewed } from "./support/reviewed.js";

const SIZES = [
  [320, 568],
  [568, 320],
  [820, 1180],
  [1280, 720],
];

/** What is wrong with the screen: parts that are out of view, too small, or under something else. */
function faults(parts) {
  const found = [];
  const isShown = (element) => element.checkVisibility({ visibilityProperty: true });
  for (const element of [...document.querySelectorAll(parts)].filter(isShown)) {
    const { left, top, right, bottom, width, height } = element.getBoundingClientRect();
    const name = element.outerHTML.slice(0, 70);
    if (left < -0.5 || top < -0.5 || right > innerWidth + 0.5 || bottom > innerHeight + 0.5) found.push(`out of view: ${name}`);
    if (height < (element.matches(".board") ? 150 : 24)) found.push(`${height} px high: ${name}`);
    const spots = [0.15, 0.5, 0.85].map((share) => document.elementFromPoint(left + share * width, top + share * height));
    if (!spots.every((spot) => element.contains(spot))) found.push(`covered: ${name}`);
  }
  const hasText = (element) => [...element.childNodes].some((node) => node.nodeType === Node.TEXT_NODE && node.data.trim());
  const tiny = [...document.querySelectorAll("main *")].filter((own) => hasText(own) && parseFloat(getComputedStyle(own).fontSize) < 11);
  const { scrollHeight, scrollWidth } = document.documentElement;
  if (scrollHeight > innerHeight || scrollWidth > innerWidth) found.push("the page scrolls");
  return [...found, ...tiny.map((element) => `tiny text: ${element.outerHTML.slice(0, 70)}`)];
}

const PARTS = ".board, .verdict, .verdict-tools :is(button, a), .tabs button, .controls button";

for (const [width, height] of SIZES) {
  test.describe(`at ${width}×${height}`, () => {
    test.use({ viewport: { width, height }, hasTouch: width < 1000, isMobile: width < 1000 });

    test("the board and the card stay in view, and nothing is covered", async ({ page, site }) => {
      const look = async (state) => {
        await expect(page.locator(".board")).toBeVisible();
        expect.soft(await page.evaluate(faults, PARTS), state).toEqual([]);
      };
      const tab = (index) => page.getByRole("tab").nth(index).click();
      await openReviewed(page, site, RETI);
      if (width > 1000) expect(await page.locator(".report").evaluate((report) => report.scrollHeight - report.clientHeight)).toBe(0);
      for (const language of ["Português", "English"]) {
        await page.locator("a[href$='#/settings']").click();
        await button(page, language).click();
        await expect(page.locator("html")).toHaveAttribute("lang", language === "English" ? "en" : "pt-BR");
        await page.goBack();
        await page.locator("[data-review=done]").waitFor();
        await page.keyboard.press("Home");
        await page.locator(".summary .side-figure").last().click();
        await look(`summary-${language}`);
        for (const [state, key] of [["question", "n"], ["moment", "n"], ["line", "w"], ["retry", "r"], ["back", "Escape"], ["asked", "n"], ["blunder", "n"], ["lesson", "n"]]) {
          await page.keyboard.press(key);
          await expect(page.locator("[data-drill]")).toHaveCount(Number(["question", "retry", "asked"].includes(state)));
          await look(`${state}-${language}`);
        }
      }
      await tab(0);
      await move(page, 20).click();
      await look("list");
      await tab(1);
      await button(page, "Blunder, Black: 1").click();
      await look("count");
      await page.keyboard.press("e");
      await expect(page.locator(".lines .move").first()).toBeInViewport();
      await look("engine");
      await tab(2);
      await page.locator(".ask .chip").first().click();
      await page.locator(".ask-answer .mention").first().waitFor();
      await look("ask");
      await tab(3);
      await look("notes");
      await tab(4);
      await page.locator(".explorer .move").first().waitFor();
      await look("book");
      await tab(5);
      await page.locator(".habits button").first().click();
      await look("people");

      await begin(page, site);
      await look("play");
      await page.goto(`${site.url}#/editor`);
      await page.locator(".palette").waitFor();
      await look("editor");
    });
  });
}

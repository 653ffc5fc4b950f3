import { readFileSync } from "node:fs";
import { button, expect, test } from "./support/app.js";
import { drawn, openBoard, type } from "./support/board.js";
import { drill } from "./support/course.js";

const FORK = "r3k3/6pp/8/3N4/8/8/1P3PPP/2B3K1";
const linkOn = async (page) => {
  const field = page.getByRole("textbox", { name: "Link to the homework" });
  await expect(field).toHaveValue(/#\/homework\/open\//);
  return field.inputValue();
};

async function pick(page, site, fen) {
  await openBoard(page, site, fen);
  await expect(page.locator(".board")).toHaveAttribute("data-fen", fen.split(" ")[0]);
  await page.getByRole("tab", { name: "Position" }).click();
  await button(page, "Add to homework").click();
}

test("homework goes out in a link, is solved with no verdict, and comes back under the pupil's profile", async ({ page, site, browser }) => {
  await pick(page, site, `${FORK} w - - 1 31`);
  await page.goto(`${site.url}#/practice?topic=theme-fork&puzzles=true`);
  await button(page, "Add to homework").click();
  await expect(page.locator(".toast")).toContainText("2 positions");
  await button(page, "Homework").click();
  await page.getByRole("link", { name: "Untitled homework" }).click();
  await page.getByLabel("Title").fill("Knights <b>");
  await page.getByLabel("Your question").first().fill("What does <i>White</i> win?");
  await button(page, "Finish and get the link").click();
  const sent = await linkOn(page);

  const device = await browser.newContext({ serviceWorkers: "block" });
  await device.route((url) => url.origin !== site.origin, (route) => route.abort());
  const pupil = await device.newPage();
  const mark = site.requests.length;
  await pupil.goto(sent);
  await button(pupil, "Start").click();
  await expect(drill(pupil)).toContainText("What does <i>White</i> win?");
  await expect.poll(() => drawn(pupil)).toBe(FORK);
  await type(pupil, "h3");
  await button(pupil, "Another try").click();
  await type(pupil, "Nc7+", "Kd7");
  await pupil.getByLabel("Your answer in words").fill("The rook");
  await pupil.reload();
  await expect.poll(() => drawn(pupil)).toBe("r7/2Nk2pp/8/8/8/8/1P3PPP/2B3K1");
  await expect(pupil.locator(".badge, [role=meter]")).toHaveCount(0);
  await button(pupil, "Next").click();
  await expect(drill(pupil)).toContainText("2 of 2");
  await button(pupil, "Finish").click();
  const unnamed = await linkOn(pupil);
  await pupil.getByLabel("Your name").fill("Inês");
  await expect.poll(() => linkOn(pupil)).not.toBe(unnamed);
  expect(site.requests.slice(mark).filter((path) => /stockfish|homework/.test(path))).toEqual([]);
  const [download] = await Promise.all([pupil.waitForEvent("download"), button(pupil, "Save as a file").click()]);
  const buffer = readFileSync(await download.path());
  await device.close();

  await page.goto(`${site.url}#/homework`);
  await page.getByLabel("Open a homework file").setInputFiles({ name: "kibitz-homework.txt", mimeType: "text/plain", buffer });
  await button(page, "See the answers").dblclick();
  await expect(page.locator(".tries li")).toHaveText([/h3/, /Nc7\+.*Kd7/]);
  await expect(page.locator(".tries .badge").last()).toHaveAttribute("aria-label", "Best");
  await expect(page.locator(".answer")).toHaveText([/The rook.*Time: 0:\d\d/, /No answer/]);
  await page.goto(`${site.url}#/homework`);
  await expect(page.getByText("Inês · 1 of 2 answered")).toBeVisible();
  await expect(page.locator("select.profile option")).toHaveText([/./, "Inês"]);
  await expect(page.locator("select.profile")).toHaveValue("");
  await page.locator("select.profile").selectOption({ label: "Inês" });
  await expect(page.getByText("Inês · 1 of 2 answered")).toBeVisible();

  await page.goto(sent.slice(0, -5));
  await expect(page.getByText("incomplete or damaged")).toBeVisible();
});

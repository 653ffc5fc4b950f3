// A repertoire of 20,000 moves and a file of 2,000 games, and the way from 50 games to a first drill.
// `KIBITZ_GAMES` names a PGN file of Lichess games.

import { readFileSync } from "node:fs";
import { inFreshBrowser } from "./harness.js";

const games = readFileSync(process.env.KIBITZ_GAMES, "utf8").split(/\n\n(?=\[)/).slice(0, 2000);
const file = (texts) => ({ name: "games.pgn", mimeType: "text/plain", buffer: Buffer.from(texts.join("\n\n")) });
const playedBy = (name, texts) => texts.map((text, index) => text.replace(index % 2 ? /\[White ".*"/ : /\[Black ".*"/, (tag) => `${tag.slice(0, 8)}${name}"`));
const button = (page, name) => page.getByRole("button", { name, exact: true });

await inFreshBrowser(async ({ page, site, timed }) => {
  const report = async (title, work) => console.log(`${title}: ${await timed(work)}`);
  const reopen = async (selector) => {
    await page.reload();
    await page.locator(selector).first().waitFor();
  };
  await page.goto(`${site.url}#/openings`);
  await report("bringing the repertoire", async () => {
    await page.getByLabel("Open a PGN file").setInputFiles(file(games.slice(0, 330)));
    await page.locator(".gaps li").first().waitFor();
  });
  console.log(await page.locator(".toast").textContent());
  await report("opening it", () => reopen(".gaps li"));
  await report("a step", async () => {
    await page.locator(".explorer .move").first().click();
    await page.getByRole("button", { name: /^Remove \d/ }).waitFor();
  });
  await report("its drill", async () => {
    await page.getByRole("link", { name: /^Drill/ }).click();
    await page.locator("[data-drill]").waitFor();
  });
  await page.goto(`${site.url}#/opponents`);
  await report("filing 2,000 games", async () => {
    await page.getByLabel("Open a file of their games").setInputFiles(file(playedBy("Rival", games)));
    await page.locator(".explorer tbody tr").first().waitFor();
  });
  await report("opening that file", () => reopen(".findings li"));
});

await inFreshBrowser(async ({ page, site, timed }) => {
  await page.locator("input[type=file]").setInputFiles(file(playedBy("Me", games.slice(0, 50))));
  const time = await timed(async () => {
    await page.getByRole("button", { name: /^Review all/ }).click();
    await page.waitForURL(/library/);
    await page.goto(`${site.url}#/openings`);
    await button(page, "Me").click();
    await page.getByText(/from your 25 games/).waitFor();
    await button(page, "Propose a repertoire").click();
    await page.getByRole("link", { name: /^Drill/ }).click();
    await page.locator("[data-drill]").waitFor();
  });
  console.log(`from 50 games that are still being reviewed to the first drill: ${time}`);
});

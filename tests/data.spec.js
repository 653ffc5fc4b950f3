import { readdirSync, readFileSync } from "node:fs";
import { button, expect, exported, finished, hold, review, searchedSince, test } from "./support/app.js";
import { asStored, keysOf, openBlank, putRecords } from "./support/database.js";
import { named } from "./support/games.js";

async function backUp(page, site) {
  await page.goto(`${site.url}#/settings`);
  const [download] = await Promise.all([page.waitForEvent("download"), button(page, "Back up to a file").click()]);
  return readFileSync(await download.path(), "utf8");
}

async function restore(page, site, text) {
  await page.goto(`${site.url}#/settings`);
  await page.getByLabel("Restore a backup").setInputFiles({ name: "backup.json", mimeType: "application/json", buffer: Buffer.from(text) });
  return page.getByRole("alert");
}

test("a backup is merged into other data, and a bad one is refused whole", async ({ page, site }) => {
  await page.addInitScript(() => (navigator.storage.persist = async () => (window.askedToPersist = true)));
  await review(page, site, named("First", "Two"));
  const [url, before] = [page.url(), await exported(page)];
  expect(await page.evaluate(() => window.askedToPersist)).toBe(true);
  await page.getByRole("link", { name: "Settings" }).click();
  await button(page, "Dark").click();
  const backup = await backUp(page, site);

  await button(page, "Delete all data").click();
  await button(page, "Cancel").click();
  expect(await keysOf(page, "games")).toHaveLength(1);
  await button(page, "Delete all data").click();
  await button(page, "Delete everything").click();
  await expect(page.getByRole("alert")).toContainText("All data was deleted");
  expect([await keysOf(page, "games"), await keysOf(page, "runs"), await page.evaluate(() => localStorage.length)]).toEqual([[], [], 0]);

  for (const [bad, cause] of [
    ["1. e4 e5", "not a Kibitz backup"],
    [backup.slice(0, -40), "cut short"],
    [backup.replace(/"version":\d+/, '"version":99'), "newer Kibitz (format 99)"],
    [backup.replace('"pass":"first"', '"pass":5'), "damaged record (runs/"],
    [backup.replace('"runs":{', '"runs":{{'), "damaged at line"],
  ]) {
    await expect(await restore(page, site, bad)).toContainText(cause);
    expect(await keysOf(page, "games")).toEqual([]);
  }

  await review(page, site, named("Second", "Two", '[FEN "7k/8/6K1/8/8/8/8/R7 w - - 0 1"]\n\n1. Ra8#'));
  await expect(await restore(page, site, backup)).toContainText("Restored, with 1 new game");
  await expect(await restore(page, site, backup)).toContainText("Restored, with 0 new games");
  await expect(page.locator("html")).toHaveAttribute("data-theme", "dark");
  expect(await keysOf(page, "games")).toHaveLength(2);
  await page.goto(url);
  await finished(page);
  expect(await exported(page)).toBe(before);
});

for (const name of readdirSync("tests/storage")) {
  const text = readFileSync(`tests/storage/${name}`, "utf8");
  const sample = JSON.parse(text);
  const listed = Object.keys(sample.tables.games).filter((id) => id in sample.tables.summaries);

  async function opensWhole(page, site) {
    await page.goto(`${site.url}#/library?everyone=true`);
    await expect(page.locator(".game-accuracy")).toHaveText(listed.map(() => /%/));
    expect(searchedSince(site, 0)).toBe(false);
    // With the engine held back, a stored review can only open from what was stored.
    const release = await hold(page, "**/stockfish/**");
    for (const id of listed) {
      await page.goto(`${site.url}#/game/${id}`);
      await finished(page);
    }
    const { tables, settings } = JSON.parse(await backUp(page, site));
    const expected = JSON.parse(readFileSync(`tests/golden/backup-of-${name}`, "utf8"));
    expect(settings).toMatchObject(expected.settings);
    for (const [table, rows] of Object.entries(expected.tables)) expect(Object.keys(tables[table])).toEqual(Object.keys(rows));
    expect(tables.profiles).toEqual(expected.tables.profiles);
    release();
    // Reviews of the first format lack the coach's searches, and gain them.
    if (sample.version === 1) await expect.poll(async () => (await keysOf(page, "runs")).length).toBeGreaterThan(Object.keys(sample.tables.runs).length);
  }

  test(`the database of ${name} opens whole`, async ({ page, site }) => {
    await openBlank(page, site);
    await putRecords(page, sample.version, asStored(sample.tables));
    await page.evaluate((settings) => localStorage.setItem("kibitz.settings", JSON.stringify(settings)), sample.settings);
    await opensWhole(page, site);
  });

  test(`the backup ${name} opens whole`, async ({ page, site }) => {
    await expect(await restore(page, site, text)).toContainText("Restored");
    await opensWhole(page, site);
  });
}

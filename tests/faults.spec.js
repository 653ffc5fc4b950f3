// Each test causes a fault, and checks that nothing is lost.

import { button, ENGINE_SCRIPT, expect, exported, finished, hold, paste, review, test } from "./support/app.js";
import { keysOf, openBlank, putRecords } from "./support/database.js";
import { LADDER, named, SCHOLAR } from "./support/games.js";
import { kibitz } from "./support/programs.js";

const WORKER = /worker-loader\.js$/;
const TWO_RUNS = "1. e4 e5 2. Nf3 Nc6 3. Bc4 d6 4. Nc3 Bg4 5. Nxe5 Bxd1 6. Bxf7+ Ke7 7. Nd5# 1-0";

const references = new Map();
function undisturbed(pgn) {
  if (!references.has(pgn)) references.set(pgn, kibitz(["review", "-"], pgn).trim());
  return references.get(pgn);
}

const withCores = (site, cores) => site.prepend(WORKER, `Object.defineProperty(navigator, "hardwareConcurrency", { value: ${cores} })`);

/** Makes the next `count` engines do `mischief` in the middle of a deep search. */
function sabotage(site, count, mischief) {
  const script = `{ const send = postMessage; postMessage = (text) => { if (/^info depth 12/.test(text)) { ${mischief} } else send(text); } }`;
  let left = count;
  // The app fetches the script once to check it, before any engine loads it.
  let checked = false;
  site.faults.push([ENGINE_SCRIPT, (file) => (checked && left-- > 0 ? { ...file, body: script + file.body } : ((checked = true), file))]);
}

test("a tab closed mid-review resumes from its saved runs and ends the same", async ({ page, context, site }) => {
  withCores(site, 1);
  // The engine reports one position of each run. It falls silent in whichever run comes second, so that the review stays half done.
  const watch = (stalls) => `{ const send = postMessage; let plies = 0, first, stalled = false;
    addEventListener("message", ({ data }) => {
      if (/^position /.test(data)) plies = data.split(" moves ")[1]?.split(" ").length ?? 0;
      if (!/^go depth 16/.test(data)) return;
      first ??= plies >= 8;
      stalled ||= ${stalls} && first !== plies >= 8;
      if (!stalled && [4, 12].includes(plies)) fetch("searched-" + plies);
    });
    postMessage = (text) => stalled || send(text); }`;
  const searched = () => site.requests.flatMap((path) => path.match(/searched-\d+/) ?? []).sort();
  site.prepend(ENGINE_SCRIPT, watch(true));
  await paste(page, site, TWO_RUNS);
  await expect(page.locator(".moves [data-class]").first()).toBeVisible();
  const url = page.url();
  await page.close();
  expect(searched()).toHaveLength(1);

  site.faults.length = 0;
  site.prepend(ENGINE_SCRIPT, watch(false));
  const reopened = await context.newPage();
  await reopened.goto(url);
  await finished(reopened);
  expect(await exported(reopened)).toBe(undisturbed(TWO_RUNS));
  expect(searched()).toEqual(["searched-12", "searched-4"]);
});

test("five engines give the same review", async ({ page, site }) => {
  withCores(site, 6);
  await review(page, site, TWO_RUNS);
  expect(await exported(page)).toBe(undisturbed(TWO_RUNS));
});

test("an engine that dies is replaced, with the same result", async ({ page, site }) => {
  withCores(site, 1);
  sabotage(site, 1, `throw new Error("out of memory")`);
  await review(page, site, LADDER);
  expect(await exported(page)).toBe(undisturbed(LADDER));
  expect(site.requests.filter((path) => ENGINE_SCRIPT.test(path))).toHaveLength(3);
});

test("an engine that goes silent is replaced, with the same result", async ({ page, site }) => {
  withCores(site, 1);
  sabotage(site, 1, `fetch("silent"); postMessage = () => {}`);
  await paste(page, site, LADDER);
  await expect.poll(() => site.requests.some((path) => path.endsWith("silent"))).toBe(true);
  // Most of the seconds that the app waits for it pass at once.
  await page.workers().find((worker) => WORKER.test(worker.url())).evaluate(() => {
    const wait = setTimeout;
    let seconds = 8;
    self.setTimeout = (act, millis) => wait(act, millis === 1000 && seconds-- > 0 ? 0 : millis);
  });
  await finished(page);
  expect(await exported(page)).toBe(undisturbed(LADDER));
  expect(site.requests.filter((path) => ENGINE_SCRIPT.test(path))).toHaveLength(3);
});

test("repeated failure gives a message and a retry", async ({ page, site }) => {
  sabotage(site, Infinity, `throw new Error("out of memory")`);
  await paste(page, site, LADDER);
  await expect(page.getByRole("alert")).toContainText(/failed several times.*out of memory/);
  await expect(page.locator("[data-review=failed]")).toBeVisible();
  site.faults.length = 0;
  await button(page, "Try again").click();
  await finished(page);
  expect(await exported(page)).toBe(undisturbed(LADDER));
});

test("idle engines are released", async ({ page, site }) => {
  withCores(site, 1);
  await review(page, site, LADDER);
  const engines = () => page.workers().filter((worker) => ENGINE_SCRIPT.test(worker.url())).length;
  expect(engines()).toBe(1);
  await page.workers().find((worker) => WORKER.test(worker.url())).evaluate(() => {
    const wait = setTimeout;
    self.setTimeout = (act, millis) => wait(act, millis / 50);
  });
  await expect.poll(engines).toBe(0);
});

for (const [cause, breakSite, message] of [
  ["a missing file", (site) => site.faults.push([/stockfish.*wasm$/, (file) => ({ ...file, status: 404 })]), /single\.wasm is missing.*404/],
  ["a wrong MIME type", (site) => site.faults.push([/stockfish.*wasm$/, (file) => ({ ...file, type: "text/plain" })]), /wrong MIME type \(text\/plain\)/],
  ["no SIMD", (site) => site.prepend(WORKER, "WebAssembly.validate = () => false"), /lacks WebAssembly SIMD/],
]) {
  test(`an engine that cannot load names the cause: ${cause}`, async ({ page, site }) => {
    breakSite(site);
    await paste(page, site, LADDER);
    await expect(page.getByRole("alert")).toContainText(message);
    await expect(page.getByRole("progressbar")).toHaveCount(0);
  });
}

test("without storage a review still works, and says that it was not saved", async ({ page, site }) => {
  site.prepend(WORKER, `IDBFactory.prototype.open = () => { throw new DOMException("denied", "SecurityError"); }`);
  await review(page, site, LADDER);
  await expect(page.getByRole("alert")).toContainText("Not saved: this browser gives Kibitz no storage");
});

test("with storage full a review still works, and says that it was not saved, also on closing the tab", async ({ page, context, site }) => {
  await openBlank(page, site);
  await putRecords(page, 2, { games: {}, summaries: {}, runs: {}, queue: {}, boards: {}, cards: {}, play: {}, digests: {} });
  await (await context.newCDPSession(page)).send("Storage.overrideQuotaForOrigin", { origin: site.origin, quotaSize: 1 });
  // The browser skips its quota check for small writes.
  await review(page, site, Array.from({ length: 100 }, (_, index) => `[Long${index} "${"long ".repeat(3900)}"]\n`).join("") + LADDER);
  await expect(page.getByRole("alert")).toContainText("Not saved: the storage is full");
  const [dialog] = await Promise.all([page.waitForEvent("dialog"), page.close({ runBeforeUnload: true })]);
  expect(dialog.type()).toBe("beforeunload");
  await dialog.accept();
});

test("damaged records are mended or set aside, and the library stands", async ({ page, site }) => {
  const ids = [];
  for (const name of ["Sound", "Mendable", "Lost"]) {
    await review(page, site, named(name, "Two"));
    ids.push(page.url().split("/").pop());
  }
  const [run] = await keysOf(page, "runs");
  await putRecords(page, undefined, { summaries: { [ids[1]]: "{", [ids[2]]: 7 }, games: { [ids[2]]: '{"pgn":"1. e5"}' }, runs: { [run]: "[]" } });
  await page.goto(`${site.url}#/library`);
  // The worker keeps the list until the app itself writes.
  await page.reload();
  await expect(page.locator(".games li")).toContainText(["Mendable", "Sound"]);
  await expect(page.getByRole("alert")).toContainText("1 stored game is damaged");
  await page.goto(`${site.url}#/game/${ids[2]}`);
  await expect(page.getByText("The stored copy of this game is damaged")).toBeVisible();
  await review(page, site, named("Lost", "Two"));
  expect(await exported(page)).toBe(undisturbed(named("Lost", "Two")));
});

test("two tabs review one game, and both make way for an upgrade", async ({ page, context, site }) => {
  await paste(page, site, SCHOLAR);
  await expect(page.locator("[data-review]")).toBeVisible();
  const other = await context.newPage();
  await other.goto(page.url());
  await Promise.all([finished(page), finished(other)]);
  expect(await exported(other)).toBe(await exported(page));
  expect(await keysOf(page, "games")).toHaveLength(1);

  const later = await context.newPage();
  await openBlank(later, site);
  await putRecords(later, 999, { future: {} });
  for (const tab of [page, other]) await expect(tab.getByRole("alert")).toContainText("A newer version of Kibitz");
  await review(page, site, LADDER);
});

test.describe("a panic", () => {
  test.use({ expectsErrors: true });

  for (const [place, provoke] of [
    ["the worker", () => window.firstWorker.postMessage(new Uint8Array([9, 9, 9, 9]))],
    ["the page", () => {
      document.createElement = () => { throw new Error("no more elements"); };
      location.hash = "#/how";
    }],
  ]) {
    test(`in ${place} offers a way back`, async ({ page, site }) => {
      await page.addInitScript(() => {
        window.Worker = class extends Worker {
          constructor(...args) {
            super(...args);
            window.firstWorker ??= this;
          }
        };
      });
      await review(page, site, named("Kept", "Two"));
      await page.evaluate(provoke);
      await expect(page.getByRole("alertdialog")).toContainText(/saved games are safe[^]*panicked/);
      await button(page, "Go to the start page").click();
      await expect(page.getByRole("link", { name: /Kept/ })).toBeVisible();
    });
  }
});

test.describe("a part of the app that cannot be fetched is told of, and the app goes on in place once it can be", () => {
  const pasteGame = (page, site) => paste(page, site, LADDER);
  for (const [part, pattern, act, result] of [
    ["a page", /split_lists/, (page) => page.getByRole("link", { name: "Settings" }).click(), (page) => page.getByRole("heading", { name: "Your data" })],
    ["the worker's script", WORKER, pasteGame, (page) => page.locator("[data-review=done]")],
    ["the worker's code", /worker_bg/, pasteGame, (page) => page.locator("[data-review=done]")],
    ["a part of the worker", /split_encodings/, (page) => page.locator("input[type=file]").setInputFiles("public/sample.pgn"), (page) => page.locator("[data-review]")],
    ["a language", /words-pt-BR/, async (page) => {
      await page.getByRole("link", { name: "Settings" }).click();
      await page.locator("main").getByRole("button", { name: "Português" }).click();
    }, (page) => page.getByRole("heading", { name: "Seus dados" })],
  ]) {
    test(part, async ({ page, site }) => {
      site.faults.push([pattern, (file) => ({ ...file, status: 404 })]);
      await page.goto(site.url);
      await page.evaluate(() => (window.isSamePage = true));
      await act(page, site);
      const banner = page.locator(".banner");
      await expect(banner).toContainText("A part of Kibitz could not be loaded");
      site.faults.length = 0;
      await expect(result(page)).toBeVisible();
      await expect(banner).toHaveCount(0);
      expect(await page.evaluate(() => window.isSamePage)).toBe(true);
    });
  }
});

test("a picture whose code could not be fetched is made at the next try", async ({ page, site }) => {
  await review(page, site, LADDER);
  site.faults.push([/pictures\.js$/, (file) => ({ ...file, status: 404 })]);
  await button(page, "Share and export").click();
  const picture = page.getByRole("button", { name: /picture/i });
  await picture.click();
  await expect(page.getByRole("dialog")).toContainText("could not");
  site.faults.length = 0;
  const [download] = await Promise.all([page.waitForEvent("download"), picture.click()]);
  expect(download.suggestedFilename()).toMatch(/\.png$/);
});

test("a game that appears just as the user leaves does not take the address back", async ({ page, site }) => {
  await page.addInitScript(() => addEventListener("hashchange", (event) => window.isLate && event.stopImmediatePropagation()));
  const release = await hold(page, "**/split_boards*");
  await paste(page, site, LADDER);
  await expect(page).toHaveURL(/#\/game\//);
  await expect(page.getByRole("textbox", { name: "PGN" })).toHaveCount(0);
  await page.evaluate(() => {
    window.isLate = true;
    location.hash = "#/library";
  });
  release();
  await finished(page);
  await expect(page).toHaveURL(/#\/library$/);
});

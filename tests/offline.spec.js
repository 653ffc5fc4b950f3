import { readFileSync } from "node:fs";
import { bar, button, expect, finished, paste, review, test } from "./support/app.js";
import { LADDER, named, SCHOLAR } from "./support/games.js";

test.use({ serviceWorkers: "allow" });

async function firstVisit(page, site) {
  await page.goto(site.url);
  await expect(page.getByText("Kibitz is ready for offline use")).toBeVisible();
}

const release = (page) => page.locator("body").getAttribute("data-release");

/** Serves the build as a later release would be laid out, and takes the old one's files off the host. */
function deployNext(site, old) {
  site.faults.push([
    /./,
    (file, path) => {
      if (path.startsWith(old)) return { ...file, status: 404 };
      if (path.startsWith("app-next/")) return site.read(path.replace("app-next", old));
      return ["index.html", "sw.js"].includes(path) ? { ...file, body: file.body.toString().replaceAll(old, "app-next") } : file;
    },
  ]);
}

test("after one visit, a first review and every deep link work with the host gone", async ({ page, context, site }) => {
  await firstVisit(page, site);
  site.close();
  await review(page, site, LADDER);
  for (const [url, heading] of [[page.url(), "White – Black"], [`${site.url}index.html#/how`, "How we analyse"], [`${site.url}?from=home#/library`, "Games"]]) {
    const tab = await context.newPage();
    await tab.goto(url);
    await expect(tab.getByRole("heading", { level: 1 })).toHaveText(heading);
  }
});

test("a new release is offered without interrupting, and never mixes with the old", async ({ page, context, site }) => {
  await firstVisit(page, site);
  const old = await release(page);
  const idle = await context.newPage();
  await idle.goto(site.url);
  await paste(page, site, SCHOLAR);
  deployNext(site, old);
  await page.evaluate(async () => (await navigator.serviceWorker.ready).update());
  await expect(button(page, "Update")).toBeVisible();
  await finished(page);
  expect(await release(page)).toBe(old);

  await button(page, "Update").click();
  await expect(page.locator("body")).toHaveAttribute("data-release", "app-next");
  await finished(page);

  await test.step("the tab that did not update still starts its own release's engine", async () => {
    await review(idle, site, LADDER);
    expect(await release(idle)).toBe(old);
    await idle.close();
  });
  await page.reload();
  await expect.poll(() => page.evaluate(() => caches.keys())).toEqual([expect.stringContaining("app-next")]);
});

test("a release that is only half on the host is not taken", async ({ page, site }) => {
  await firstVisit(page, site);
  const old = await release(page);
  deployNext(site, old);
  site.faults.push([/app-next\/worker_bg/, (file) => ({ ...file, status: 404 })]);
  await page.evaluate(async () => (await navigator.serviceWorker.ready).update());
  await expect.poll(() => page.evaluate(async () => (await navigator.serviceWorker.ready).installing)).toBeNull();
  await page.reload();
  await review(page, site, LADDER);
  expect(await release(page)).toBe(old);
  await expect(button(page, "Update")).toHaveCount(0);
});

test("it is installable, and the browser's offer becomes a button", async ({ page, context, site }) => {
  await firstVisit(page, site);
  const { installabilityErrors } = await (await context.newCDPSession(page)).send("Page.getInstallabilityErrors");
  expect(installabilityErrors.filter(({ errorId }) => errorId !== "in-incognito")).toEqual([]);
  await page.evaluate(() => dispatchEvent(Object.assign(new Event("beforeinstallprompt"), { prompt: () => (document.title = "prompted") })));
  await button(page, "Install").click();
  await expect(page).toHaveTitle("prompted");
});

test("shared text opens without reaching the host", async ({ page, site }) => {
  await firstVisit(page, site);
  const { action, params } = JSON.parse(readFileSync("dist/manifest.webmanifest")).share_target;
  await page.goto(`${site.url}LICENSE.txt`);
  await page.evaluate(([action, name, value]) => {
    const form = Object.assign(document.createElement("form"), { action, method: "POST", enctype: "multipart/form-data" });
    form.append(Object.assign(document.createElement("textarea"), { name, value }));
    document.body.appendChild(form).submit();
  }, [action, params.text, named("Shared", "Two")]);
  await expect(page.locator(".player .player-name")).toHaveText(["Two", "Shared"]);
  expect(site.requests).not.toContain("share-target");
});

test("a file opened with the app is reviewed", async ({ page, site }) => {
  await page.addInitScript((pgn) => {
    const file = { getFile: async () => new File([pgn], "game.pgn") };
    Object.defineProperty(window, "launchQueue", { value: { setConsumer: (consume) => consume({ files: [file] }) } });
  }, LADDER);
  await page.goto(site.url);
  await finished(page);
  await expect(bar(page)).toHaveAttribute("aria-valuetext", "0-1");
});

test.describe("on an iPhone", () => {
  test.use({ userAgent: "Mozilla/5.0 (iPhone; CPU iPhone OS 18_0 like Mac OS X) AppleWebKit/605.1.15" });

  test("a hint says how to install", async ({ page, site }) => {
    await page.goto(site.url);
    await expect(page.getByText("Add to Home Screen")).toBeVisible();
  });
});

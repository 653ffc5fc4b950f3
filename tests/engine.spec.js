import { button, expect, exported, finished, paste, review } from "./support/app.js";
import { FORK, LADDER, named } from "./support/games.js";
import { test } from "./support/mock.js";
import { kibitz } from "./support/programs.js";

const LITE = /lite-single\.js/;
const isIsolated = (page) => page.evaluate(() => crossOriginIsolated);
const asked = (site, pattern) => site.requests.some((path) => pattern.test(path));

/** The scripts that have been started as workers. */
function workersOf(page) {
  const started = [];
  page.on("worker", (worker) => started.push(worker.url()));
  return () => started.join(" ");
}

test("where the host isolates the page, the fastest build gives the same review", async ({ page, site }) => {
  site.isolates = true;
  const workers = workersOf(page);
  await review(page, site, FORK);
  expect(workers()).toContain("relaxed-simd.js");
  expect(workers()).not.toMatch(LITE);
  expect(asked(site, /smallnet\.wasm/)).toBe(false);
  expect(await exported(page)).toBe(kibitz(["review", "-"], FORK).trim());
});

test("a build that searches otherwise, or is missing, gives way to the next with no word", async ({ page, site }) => {
  site.isolates = true;
  const workers = workersOf(page);
  const miscount = 'const post = postMessage; if (name.includes("relaxed")) self.postMessage = (line) => post(line.replace("nodes ", "nodes 1"))';
  site.prepend(/stockfish\/engine\.js/, miscount);
  site.faults.push([/smallnet\.wasm/, (file) => ({ ...file, status: 404, body: "" })]);
  await review(page, site, FORK);
  expect(workers()).toMatch(/relaxed-simd.*lite-single\.js/);
  expect(asked(site, /smallnet\.wasm/)).toBe(true);
  await expect(page.getByRole("alert")).toHaveCount(0);
  expect(await exported(page)).toBe(kibitz(["review", "-"], FORK).trim());
});

test("an isolated page still imports by name and looks positions up", async ({ page, site, mock }) => {
  site.isolates = true;
  mock.replies["lichess.org/api/games/user/tester"] = `${JSON.stringify({ createdAt: 1, variant: "standard", speed: "blitz", pgn: named("Rival", "Tester") })}\n`;
  mock.replies["lichess.org/api/cloud-eval"] = { depth: 40, knodes: 1, pvs: [{ moves: "a8a1", mate: -1 }] };
  await page.goto(site.url);
  await page.getByRole("textbox", { name: "PGN" }).fill("tester");
  await button(page, "Lichess").click();
  await page.getByRole("button", { name: /Rival/ }).click();
  // A finished review opens on its deciding move, and the cloud's line is for the first position.
  await finished(page);
  await page.keyboard.press("Home");
  await expect(page.locator(".board")).toHaveAttribute("data-fen", "r6k/8/8/8/8/8/1r6/7K");
  await page.getByRole("tab", { name: "Position" }).click();
  await page.getByRole("button", { name: /Cloud evaluation/ }).click();
  await expect(page.getByText("Lichess cloud, depth 40")).toBeVisible();
  expect(await isIsolated(page)).toBe(true);
});

test.describe("on a plain host", () => {
  test.use({ serviceWorkers: "allow" });

  test("the first visit runs the fastest build in a frame with no reload, and the next is isolated, even offline", async ({ page, site }) => {
    await paste(page, site, LADDER);
    await expect(page.getByText("Kibitz is ready for offline use")).toBeVisible();
    await finished(page);
    expect(await exported(page)).toBe(kibitz(["review", "-"], LADDER).trim());
    expect(await page.evaluate(() => [crossOriginIsolated, performance.getEntriesByType("navigation")[0].type])).toEqual([false, "navigate"]);
    expect(await page.frames()[1].evaluate(() => crossOriginIsolated)).toBe(true);
    expect(page.workers().map((worker) => worker.url()).join(" ")).toMatch(/^(?!.*lite-single).*relaxed-simd/);
    expect(await page.evaluate(async () => (await navigator.serviceWorker.getRegistrations()).map(({ scope }) => scope))).toEqual([site.url]);

    site.close();
    await page.reload();
    expect(await isIsolated(page)).toBe(true);
    const workers = workersOf(page);
    await review(page, site, FORK);
    expect(workers()).toContain("relaxed-simd.js");
  });

  test("a browser that cannot isolate a frame reviews on the lite build", async ({ page, site }) => {
    site.faults.push([/isolation\/sw\.js/, (file) => ({ ...file, body: file.body.toString().replace("Document-Isolation", "Unknown") })]);
    const workers = workersOf(page);
    await review(page, site, LADDER);
    expect(workers()).toMatch(LITE);
    expect(page.frames()).toHaveLength(1);
  });
});

test("an isolated page with no shared memory does not try the builds that need it", async ({ page, site }) => {
  site.isolates = true;
  site.prepend(/worker-loader/, "delete globalThis.SharedArrayBuffer");
  await review(page, site, LADDER);
  expect(asked(site, /smallnet|stockfish\/worker/)).toBe(false);
});

test("with the headers that the build writes for hosts, the fastest build and the tablebase run", async ({ page, site }) => {
  const [all, lasting] = JSON.parse((await site.read("vercel.json")).body).headers;
  site.headers = Object.fromEntries(all.headers.map(({ key, value }) => [key, value]));
  const workers = workersOf(page);
  await review(page, site, LADDER);
  expect([await isIsolated(page), LITE.test(workers()), asked(site, /syzygy\.tar/)]).toEqual([true, false, true]);
  expect(lasting.source).toContain(await page.locator("body").getAttribute("data-release"));
  for (const file of ["_headers", "hosts/firebase.json", "hosts/apache.htaccess", "hosts/nginx.conf", "hosts/Caddyfile"]) {
    const text = (await site.read(file)).body.toString();
    for (const part of Object.entries(site.headers).flat()) expect(text, file).toContain(part);
  }
});

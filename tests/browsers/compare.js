// Reviews one game in Chromium, Firefox and WebKit, isolated and not, and fails unless all six show the same.
// Usage: node tests/browsers/compare.js [built site, default dist]

import { existsSync } from "node:fs";
import { mkdir, rm, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { serve } from "../support/site.js";
import { journey } from "./journey.js";
import { launchChromium, launchFirefox } from "./puppeteer.js";
import { launchWebKit } from "./webkit.js";

const BROWSERS = [
  { name: "Chromium", launch: launchChromium, packages: "chromium" },
  { name: "Firefox", launch: launchFirefox, packages: "firefox-esr" },
  { name: "WebKit", launch: launchWebKit, packages: "webkit2gtk-driver xvfb" },
];
const VIEWPORT = { width: 1366, height: 768 };
const RESULTS = "test-results/browsers";

const folder = process.argv[2] ?? "dist";
if (!existsSync(join(folder, "index.html"))) {
  console.error(`There is no index.html in ${folder}. Build the site first.`);
  process.exit(1);
}
await rm(RESULTS, { recursive: true, force: true });
await mkdir(RESULTS, { recursive: true });

/** The first browser to finish, which the others must match. */
let reference;
// One at a time, since the engines already use every core.
for (const { name, launch, packages, isolates } of BROWSERS.flatMap((own) => [false, true].map((isolates) => ({ ...own, isolates })))) {
  let browser;
  try {
    browser = await launch(VIEWPORT);
  } catch (error) {
    fail(`${name}: could not start. ${error.message}\n  On Debian: apt-get install ${packages}`);
    continue;
  }
  const site = Object.assign(await serve(), { folder, isolates });
  // With no service worker, the requests show which builds were tried.
  site.faults.push([/^sw\.js$/, (file) => ({ ...file, status: 404 })]);
  const kind = isolates ? "isolated" : "plain";
  const [title, file] = [`${name} ${browser.version}, ${kind}`, join(RESULTS, `${name.toLowerCase()}-${kind}`)];
  try {
    const { first, reloaded } = await journey(browser, site.url);
    await writeFile(`${file}.json`, `${JSON.stringify(first, null, 2)}\n`);
    reference ??= { name, review: first };
    const found = [...differences(first, reloaded, "after a reload"), ...differences(first, reference.review, `in ${reference.name}`)];
    if (found.length > 0) fail([`${title}: differs`, ...found].join("\n  "));
    else console.log(`${title}: ok, on ${buildUsed(site)}`);
  } catch (error) {
    fail(`${title}: failed. ${error.message}`);
  }
  const complain = (error) => fail(`${title}: ${error.message}`);
  await saveScreenshot(browser, `${file}.png`).catch(complain);
  await browser.close().catch(complain);
  site.close();
}

/** The app fetches the lite script once to check it, and again for each engine that runs it. */
function buildUsed({ requests }) {
  const scripts = requests.filter((path) => /(smallnet|lite).*\.js$/.test(path));
  return scripts.slice(1).findLast((path) => path.includes("smallnet") || scripts.at(-2) === path)?.split("/").pop();
}

function fail(message) {
  console.error(message);
  process.exitCode = 1;
}

function differences(review, other, where) {
  const names = Object.keys(review).filter((name) => review[name] !== other[name]);
  return names.map((name) => `${name}: "${review[name]}", but "${other[name]}" ${where}`);
}

async function saveScreenshot(browser, path) {
  // The last piece and the evaluation bar are still moving.
  await sleep(1000);
  await writeFile(path, await browser.screenshot());
}

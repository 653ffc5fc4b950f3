// Reviews two games in Chromium, Firefox and WebKit, on a host that sends the isolating headers and on one that does not.
// It fails unless all show the same, each on the fastest build that it should be able to run.
// Usage: node tests/browsers/compare.js [built site, default dist]

import { existsSync } from "node:fs";
import { mkdir, rm, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { serve } from "../support/site.js";
import { announceBuild, journey } from "./journey.js";
import { launchChromium, launchFirefox } from "./puppeteer.js";
import { launchWebKit } from "./webkit.js";

const BROWSERS = [
  { name: "Chromium", launch: launchChromium, packages: "chromium", isolatesFrames: true },
  { name: "Firefox", launch: launchFirefox, packages: "firefox-esr" },
  { name: "WebKit", launch: (viewport) => launchWebKit(viewport, { sharesMemory: true }), packages: "webkit2gtk-driver xvfb" },
  { name: "WebKit without shared memory", launch: launchWebKit, packages: "webkit2gtk-driver xvfb", hasOnlyLite: true },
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
for (const { name, launch, packages, isolates, isolatesFrames, hasOnlyLite } of BROWSERS.flatMap((own) => [false, true].map((isolates) => ({ ...own, isolates })))) {
  let browser;
  try {
    // Now and then WebKitWebDriver never hears from the browser that it has started.
    browser = await launch(VIEWPORT).catch(() => launch(VIEWPORT));
  } catch (error) {
    fail(`${name}: could not start. ${error.message}\n  On Debian: apt-get install ${packages}`);
    continue;
  }
  const site = Object.assign(await serve(), { folder, isolates });
  site.prepend(/(lite-single|stockfish\/worker)\.js$/, `(${announceBuild})()`);
  const kind = isolates ? "headers" : "plain";
  const [title, file] = [`${name} ${browser.version}, ${kind}`, join(RESULTS, `${name.toLowerCase().replaceAll(" ", "-")}-${kind}`)];
  try {
    const { first, reloaded, ending, visits } = await journey(browser, site);
    const review = { ...first, ...ending };
    await writeFile(`${file}.json`, `${JSON.stringify(review, null, 2)}\n`);
    reference ??= { name, review };
    const found = [...differences(first, reloaded, "after a reload"), ...differences(review, reference.review, `in ${reference.name}`)];
    const shouldBeFast = [isolates || isolatesFrames, true].map((may) => Boolean(may && !hasOnlyLite));
    if (visits.some(({ build }, index) => build.includes("smallnet") !== shouldBeFast[index])) found.push("a visit ran the wrong build");
    if (!visits[1].isIsolated) found.push("the service worker did not isolate the next visit");
    const summary = `${title}: ${visits.map(({ build, seconds }) => `${seconds.toFixed(1)} s on ${build}`).join(", then ")}`;
    if (found.length > 0) fail([summary, ...found].join("\n  "));
    else console.log(`${summary}: ok`);
  } catch (error) {
    fail(`${title}: failed. ${error.message}`);
  }
  const complain = (error) => fail(`${title}: ${error.message}`);
  await saveScreenshot(browser, `${file}.png`).catch(complain);
  await browser.close().catch(complain);
  site.close();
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

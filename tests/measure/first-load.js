// What a first visit downloads, compressed with Brotli. The engine and the human-move model come later.

import { brotliCompressSync } from "node:zlib";
import { inFreshBrowser, sum } from "./harness.js";

await inFreshBrowser(async ({ page, site }) => {
  const size = async (path) => [path, brotliCompressSync((await site.read(path)).body).length / 1000];
  const report = async (when) => {
    await page.waitForTimeout(2000);
    const sizes = await Promise.all([...new Set(site.requests.splice(0))].map(size));
    console.log(`${when}: ${sum(sizes.map(([, kilobytes]) => kilobytes)).toFixed(0)} KB`);
    for (const [path, kilobytes] of sizes.filter(([, kilobytes]) => kilobytes >= 5)) console.log(`  ${kilobytes.toFixed(0)} KB ${path}`);
  };
  await report("the start page");
  await page.getByRole("textbox", { name: "PGN" }).focus();
  await report("its worker, at the first touch");
});

// What the start page downloads, compressed with Brotli. The engine and the human-move model come later.

import { brotliCompressSync } from "node:zlib";
import { inFreshBrowser, sum } from "./harness.js";

await inFreshBrowser(async ({ page, site }) => {
  await page.waitForFunction(async () => (await indexedDB.databases()).length > 0);
  await page.waitForLoadState("networkidle");
  const size = async (path) => [path, brotliCompressSync((await site.read(path)).body).length / 1000];
  const sizes = await Promise.all([...new Set(site.requests)].map(size));
  for (const [path, kilobytes] of sizes.filter(([, kilobytes]) => kilobytes >= 5)) console.log(`${kilobytes.toFixed(0)} KB ${path}`);
  console.log(`${sum(sizes.map(([, kilobytes]) => kilobytes)).toFixed(0)} KB in all`);
});

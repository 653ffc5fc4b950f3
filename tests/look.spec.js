import axe from "axe-core";
import { expect, test } from "./support/app.js";
import { faults } from "./screens/faults.js";
import { DEVICES, dress, tour } from "./screens/tour.js";

// A theme changes only colours and a language only lengths, so two of the four pairs show all that the four would.
const LOOKS = [["light", "en"], ["dark", "pt-BR"]];

for (const [size, device] of Object.entries(DEVICES)) {
  test.describe(`at ${size}`, () => {
    test.use({ ...device, allowedHosts: ["lichess.org"] });

    test("no screen has anything clipped, covered or too small, and axe-core finds nothing", async ({ page, site }) => {
      const found = [];
      await tour(page, site, async (screen) => {
        // The policy forbids injected scripts, but not the debugger's.
        if (await page.evaluate(() => !window.axe)) await page.evaluate(axe.source);
        for (const [theme, language] of LOOKS) {
          await dress(page, theme, language);
          const violations = await page.evaluate(async () => (await window.axe.run({ resultTypes: ["violations"] })).violations);
          const broken = violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html.slice(0, 120)}`));
          const laidOut = await page.evaluate(faults, Boolean(device.hasTouch));
          found.push(...[...broken, ...laidOut].map((fault) => `${screen}, ${language}: ${fault}`));
        }
      });
      expect(found).toEqual([]);
    });
  });
}

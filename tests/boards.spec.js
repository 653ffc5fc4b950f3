// How a board looks and sounds, and what the installed app declares.

import { button, expect, move, test } from "./support/app.js";
import { RETI } from "./support/games.js";
import { openReviewed } from "./support/reviewed.js";

test("each of four piece sets draws its own pieces, and the choice lasts", async ({ page, site }) => {
  const king = () => page.locator("cg-board piece.white.king").evaluate((own) => getComputedStyle(own).backgroundImage);
  await page.goto(`${site.url}#/settings`);
  const seen = [await king()];
  for (const name of ["Merida", "Noto", "Flat"]) {
    await button(page, name).click();
    await expect.poll(async () => seen.includes(await king())).toBe(false);
    seen.push(await king());
  }
  await page.goto(`${site.url}#/analysis`);
  await page.reload();
  await expect.poll(king).toBe(seen.at(-1));
  const widths = await page.evaluate((images) => Promise.all(images.map(async (url) => {
    const image = Object.assign(new Image(), { src: url.slice(5, -2) });
    await image.decode();
    return image.naturalWidth;
  })), seen);
  expect(Math.min(...widths)).toBeGreaterThan(0);
});

test("a move, a capture, a check and a verdict each sound and move in their own way", async ({ page, site }) => {
  await page.addInitScript(() => {
    const { start } = OscillatorNode.prototype;
    const { setValueAtTime } = AudioParam.prototype;
    window.pitches = [];
    AudioParam.prototype.setValueAtTime = function (value, time) {
      this.first = value;
      return setValueAtTime.call(this, value, time);
    };
    OscillatorNode.prototype.start = function (time) {
      window.pitches.push(this.frequency.first);
      start.call(this, time);
    };
  });
  await openReviewed(page, site, RETI);
  await page.getByRole("tab", { name: "Moves" }).click();
  const stepTo = async (ply) => {
    await move(page, ply - 1).click();
    await page.evaluate(() => (window.pitches = []));
    await page.keyboard.press("ArrowRight");
    await expect(move(page, ply)).toHaveAttribute("aria-current", "true");
    return page.evaluate(() => window.pitches.join());
  };
  const [quiet, capture, check, blunder] = [await stepTo(3), await stepTo(6), await stepTo(12), await stepTo(16)];
  expect(new Set([quiet, capture, check, blunder]).size).toBe(4);
  const moving = [page.locator(".impact"), page.locator(".square-mark .badge")];
  for (const part of moving) await expect(part).not.toHaveCSS("animation-name", "none");
  await page.emulateMedia({ reducedMotion: "reduce" });
  for (const part of moving) await expect(part).toHaveCSS("animation-name", "none");
});

/** The headless browser has no voices, so these stand in for a device's. */
function installVoices(voices) {
  window.said = [];
  window.SpeechSynthesisUtterance = class {
    constructor(text) {
      this.text = text;
    }
  };
  Object.assign(speechSynthesis, { getVoices: () => voices, speak: ({ text, voice }) => window.said.push(`${voice.name}: ${text}`) });
}
const ONLINE = { name: "Server", lang: "en-GB", localService: false, default: true };

test("the coach reads aloud in words, with a voice that is on the device", async ({ page, site }) => {
  await page.addInitScript(installVoices, [ONLINE, { name: "Device", lang: "en-US", localService: true }]);
  await openReviewed(page, site, RETI);
  await page.goto(`${page.url()}/16`);
  await button(page, "Read the coach aloud").click();
  await expect.poll(() => page.evaluate(() => window.said)).toEqual([expect.stringMatching(/^Device: knight takes e4\. Blunder\. .*queen to d8 check, king takes d8/)]);
});

test("a voice that would send the words to a server is never used", async ({ page, site }) => {
  await page.addInitScript(installVoices, [ONLINE]);
  await page.addInitScript(() => localStorage.setItem("kibitz.settings", '{"reads_aloud":true}'));
  await openReviewed(page, site, RETI);
  await page.getByRole("link", { name: "Settings" }).click();
  await expect(page.getByText("no offline voice for English")).toBeVisible();
  expect(await page.evaluate(() => window.said)).toEqual([]);
});

test("the manifest's pictures have the sizes that it gives, and its shortcuts lead to pages", async ({ page, site }) => {
  const { screenshots, shortcuts } = JSON.parse((await site.read("manifest.webmanifest")).body);
  expect(new Set(screenshots.map((own) => own.form_factor))).toEqual(new Set(["wide", "narrow"]));
  for (const { src, sizes } of screenshots) {
    const { body } = await site.read(src);
    expect(`${body.readUInt32BE(16)}x${body.readUInt32BE(20)}`).toBe(sizes);
  }
  for (const { url } of shortcuts) {
    await page.goto(new URL(url, site.url).href);
    await expect(page.locator("nav [aria-current]").first()).toBeVisible();
  }
});

test.describe("with a notch and a home bar", () => {
  test.use({ viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true });

  test("the board and the places keep clear of both", async ({ page, site }) => {
    const browser = await page.context().newCDPSession(page);
    await browser.send("Emulation.setSafeAreaInsetsOverride", { insets: { top: 47, bottom: 34 } });
    await page.goto(`${site.url}#/analysis`);
    await page.locator(".lines .move").first().waitFor();
    const [board, controls, place] = await Promise.all([".stage", ".controls", "nav a"].map((part) => page.locator(part).first().boundingBox()));
    expect(board.y).toBeGreaterThanOrEqual(47);
    expect(controls.y + controls.height).toBeLessThanOrEqual(place.y + 1);
    expect(place.y + place.height).toBeLessThanOrEqual(844 - 34 + 1);
  });
});

import { readFileSync } from "node:fs";
import { deflateSync } from "node:zlib";
import { button, currentMove, expect, exported, finished, hold, paste, review, test } from "./support/app.js";
import { pieces } from "./support/board.js";
import { keysOf } from "./support/database.js";
import { FORK, LADDER, named, RETI, SCHOLAR } from "./support/games.js";
import { openReviewed } from "./support/reviewed.js";

const share = (page) => button(page, "Share and export").click();

const linkField = (page) => page.getByRole("textbox", { name: "Link to this game" });
const note = (page) => page.getByRole("textbox", { name: /^Your note/ });

/** Of the open dialog, once it is another than `old`. */
async function linkOf(page, old = "") {
  await expect(linkField(page)).toHaveValue(/#\/share\//);
  await expect.poll(async () => [old, ""].includes(await linkField(page).inputValue())).toBe(false);
  return linkField(page).inputValue();
}

async function downloaded(page, act) {
  const [download] = await Promise.all([page.waitForEvent("download"), act()]);
  return { name: download.suggestedFilename(), bytes: readFileSync(await download.path()) };
}

test("a link opens in a fresh profile at its move, with its review and no search", async ({ page, browser, site }) => {
  await openReviewed(page, site, RETI);
  await button(page, "Blunder, Black: 1").click();
  await page.keyboard.press("f");
  const own = await exported(page);
  await share(page);
  const field = page.getByRole("textbox", { name: "Link to this game" });
  await expect(field).toHaveValue(/review=/);
  const link = await field.inputValue();

  const other = await (await browser.newContext()).newPage();
  const release = await hold(other, "**/stockfish/**");
  await other.goto(link);
  await finished(other);
  await expect(currentMove(other)).toHaveText("Nxe4");
  await expect(other.locator(".cg-wrap")).toHaveClass(/orientation-black/);
  await expect(other.locator(".verdict h2")).toContainText(/Blunder Received/);
  expect(await exported(other)).toBe(own);
  await other.keyboard.press("ArrowRight");
  await other.reload();
  await expect(currentMove(other)).toHaveText("Qd8+");
  expect(await keysOf(other, "runs")).toEqual([]);

  release();
  await other.getByRole("link", { name: "Review on this device" }).click();
  await expect(other.getByText("Stockfish 19 lite, depth 16")).toBeVisible({ timeout: 150_000 });
  await test.step("pasted into the box, it now opens the device's own", async () => {
    await paste(other, site, `Look: ${link}.`);
    await expect(other).toHaveURL(/#\/game\/\w+\/16\?board=black$/);
    await expect(other.locator(".verdict h2")).toHaveText(/Blunder Win chance/);
  });
});

test("notes go with a link only when chosen, arrive as the sender's, and are printed", async ({ page, browser, site }) => {
  const noted = LADDER.replace("30... Rab8", "{Slept badly} 30... Rab8 $2 {[%cal Ra8a1] Too slow} (30... Rc8 {Or this})");
  await review(page, site, named("Ana Lima", "Bo Chen", noted));
  await expect(page.locator(".verdict .own-words")).toContainText("Slept badly");
  await page.keyboard.press("ArrowRight");
  await share(page);
  const bare = await linkOf(page);
  await page.getByRole("switch", { name: /^Include my notes/ }).check();
  const whole = await linkOf(page, bare);

  const friend = await browser.newPage({ locale: "en" });
  await friend.goto(bare);
  await expect(currentMove(friend)).toHaveText("Rab8");
  expect(await exported(friend)).not.toMatch(/badly|slow|Or this|%cal|sender/);
  await friend.keyboard.press("c");
  await expect(note(friend)).toBeFocused();
  await note(friend).fill("My own view");
  await friend.goto(whole);
  await expect(friend.locator(".verdict .from-sender")).toHaveText("Sender ? · Too slow · drew a8–a1");
  await expect(friend.locator(".move.sent")).toHaveText("30…Rc8");
  await expect(friend.locator(".comment")).toHaveText("My own view");
  await friend.keyboard.press("c");
  await expect(note(friend)).toHaveValue("My own view");

  await share(friend);
  await expect(friend.getByRole("switch", { name: /^Include my notes/ })).not.toBeChecked();
  await button(friend, "Printable report").click();
  await expect(friend.locator(".printout")).toContainText(/\[Sender: Slept badly\].*Rab8\S* My own view \[Sender: \? Too slow\].*Or this/);
  await friend.goBack();
  await expect(currentMove(friend)).toContainText("Rab8");
  await friend.close();
});

test("inside Why, the FEN, the picture and the link are of the position on the board", async ({ page, browser, site }) => {
  await review(page, site, FORK);
  for (const key of ["ArrowRight", "w", "ArrowRight", "ArrowRight", "ArrowRight"]) await page.keyboard.press(key);
  await expect(pieces(page)).toHaveAttribute("data-fen", /^N/);
  const shown = await pieces(page).getAttribute("data-fen");
  await share(page);
  await expect(page.getByRole("textbox", { name: "FEN of this position" })).toHaveValue(new RegExp(`^${shown} b `));
  const link = await linkOf(page);
  const inLine = await downloaded(page, () => button(page, "Position as a picture").click());

  await page.keyboard.press("Escape");
  await button(page, "Keep this line").click();
  await expect(currentMove(page)).toContainText("Nxa8");
  await share(page);
  await expect(page.getByText("This side line is not included")).toBeVisible();
  const kept = await downloaded(page, () => button(page, "Position as a picture").click());
  expect(inLine.bytes.equals(kept.bytes)).toBe(true);

  const friend = await browser.newPage({ locale: "en" });
  await friend.goto(link);
  await expect(pieces(friend)).toHaveAttribute("data-fen", shown);
  await expect(friend.locator(".note")).toHaveCount(0);
  await friend.close();
});

test("a small link to something huge is refused by name, and nothing is stored", async ({ page, site }) => {
  for (const [moves, cause] of [[`{${"a ".repeat(4_800_000)}}`, "notes is longer than"], ["(1. d4) ".repeat(198_000), "more than 50000 moves"]]) {
    await page.goto(`${site.url}#/share/1${deflateSync(`1. e4 ${moves} *`).toString("base64url")}`);
    await expect(page.getByRole("alert")).toContainText(cause);
  }
  expect(await keysOf(page, "games")).toEqual([]);
});

test("a game leaves as a picture, a GIF and a printout, whatever its players are called", async ({ page, site }) => {
  await openReviewed(page, site, named("Ç".repeat(300), "Two", SCHOLAR));
  await page.keyboard.press("End");
  await share(page);
  const picture = await downloaded(page, () => button(page, "Position as a picture").click());
  expect(picture.name).toMatch(/^Ç{60}\.png$/);
  expect(picture.bytes.readUInt32BE(16)).toBe(800);
  const gif = await downloaded(page, () => button(page, "Game as a GIF").click());

  const read = async (bytes) => {
    const decoder = new window.ImageDecoder({ data: new Uint8Array(bytes), type: "image/gif" });
    await decoder.tracks.ready;
    const { image } = await decoder.decode({ frameIndex: 6 });
    const pen = new OffscreenCanvas(image.displayWidth, image.displayHeight).getContext("2d");
    pen.drawImage(image, 0, 0);
    // The rim of the badge on f6, after 3...Nf6.
    return [decoder.tracks.selectedTrack.frameCount, ...pen.getImageData(355, 149, 1, 1).data];
  };
  const [frames, red, green] = await page.evaluate(read, [...gif.bytes]);
  expect([frames, red > 190, green < 80]).toEqual([8, true, true]);

  await button(page, "Printable report").click();
  await expect(page.getByRole("figure")).toContainText([/3… Nf6 Blunder\. This ignores the threat/]);
  await expect(page.getByRole("img", { name: "3… Nf6" })).toHaveAttribute("src", /^data:image\/png/);
  await page.emulateMedia({ media: "print" });
  await expect(page.getByRole("button")).toHaveCount(0);
});

test("copying says what happened, and a double click neither closes the dialog nor copies nothing", async ({ page, context, site }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await review(page, site, LADDER);
  await button(page, "Share and export").dblclick();
  await button(page, "Copy link").dblclick();
  await expect(page.getByText("Copied.")).toBeVisible();
  expect(await page.evaluate(() => navigator.clipboard.readText())).toContain("#/share/1");
  await page.evaluate(() => (navigator.clipboard.writeText = () => Promise.reject(new Error("refused"))));
  await button(page, "Copy FEN").click();
  await expect(page.getByText("The browser refused.")).toBeVisible();
});

test("an export during a review says that it is partial, and can wait for the rest", async ({ page, site }) => {
  const release = await hold(page, "**/stockfish/**");
  await paste(page, site, SCHOLAR);
  await share(page);
  await expect(page.getByRole("dialog")).toContainText("Partial review: 0 of 7 moves");
  const early = await downloaded(page, () => button(page, "Download annotated PGN").click());
  expect(String(early.bytes)).toMatch(/Partial\sreview/);
  await button(page, "Wait, and download when it is done").click();
  const whole = String((await downloaded(page, release)).bytes);
  expect(whole).toContain("Blunder");
  expect(whole).not.toContain("Partial");
});

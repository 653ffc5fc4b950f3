// The main journey, in the few commands that every driver has. Functions given to `evaluate` run in the page.

import { until } from "./until.js";

/** Réti–Tartakower, Vienna 1910: short, with book moves, a blunder, a sacrifice and a mate. */
const GAME =
  '[White "Reti"] [Black "Tartakower"] 1. e4 c6 2. d4 d5 3. Nc3 dxe4 4. Nxe4 Nf6 5. Qd3 e5 6. dxe5 Qa5+ ' +
  "7. Bd2 Qxe5 8. O-O-O Nxe4 9. Qd8+ Kxd8 10. Bg5+ Kc7 11. Bd8# 1-0";
const PLIES = 21;
const REVIEW_SECONDS = 180;

/** Reviews the game, and returns what the page shows then and after a reload. */
export async function journey(browser, url) {
  await browser.open(url);
  await until("the start page", () => has(browser, "textarea[aria-label=PGN]"));
  await browser.type("//textarea[@aria-label='PGN']", GAME);
  await browser.click("//button[normalize-space()='Review']");
  await until("the review", () => has(browser, "[data-review=done]"), REVIEW_SECONDS);
  const first = await readReview(browser);

  await browser.reload();
  await until("the saved review", () => has(browser, "[data-review=done]"));
  return { first, reloaded: await readReview(browser) };
}

function has(browser, selector) {
  return browser.evaluate((selector) => document.querySelector(selector) !== null, selector);
}

/** A flat table of names and texts, so that a difference is easy to name. */
async function readReview(browser) {
  const review = {};
  // A reload may come back to the move that was showing.
  await browser.press("Home");
  await until("the starting position", async () => !(await has(browser, "[data-ply][aria-current]")));
  for (let ply = 1; ply <= PLIES; ply++) {
    await browser.press("ArrowRight");
    const move = await until(`ply ${ply}`, () => browser.evaluate(readMove, ply));
    for (const name of ["class", "score", "verdict"]) review[`ply ${ply} ${name}`] = move[name];
  }
  const accuracies = await browser.evaluate(() => Array.from(document.querySelectorAll(".player-accuracy"), (span) => span.textContent));
  [review["top accuracy"], review["bottom accuracy"]] = accuracies;

  // Or else three pages that show nothing would agree.
  const blank = Object.keys(review).filter((name) => !review[name]);
  if (blank.length > 0) throw new Error(`The page shows no ${blank.join(", ")}.`);
  return review;
}

function readMove(ply) {
  const move = document.querySelector(`[data-ply="${ply}"][aria-current]`);
  return (
    move && {
      class: move.dataset.class,
      score: document.querySelector("[role=meter]")?.getAttribute("aria-valuetext"),
      verdict: Array.from(document.querySelectorAll(".verdict h2, .verdict .mention"), (part) => part.textContent).join(" "),
    }
  );
}

// The main journey, in the few commands that every driver has. Functions given to `evaluate` run in the page.

import { until } from "./until.js";

/** Réti–Tartakower, Vienna 1910: short, with book moves, a blunder, a sacrifice and a mate. */
const GAME =
  '[White "Reti"] [Black "Tartakower"] 1. e4 c6 2. d4 d5 3. Nc3 dxe4 4. Nxe4 Nf6 5. Qd3 e5 6. dxe5 Qa5+ ' +
  "7. Bd2 Qxe5 8. O-O-O Nxe4 9. Qd8+ Kxd8 10. Bg5+ Kc7 11. Bd8# 1-0";
/** For the tablebase: the second move gives up the win. */
const ENDING = '[FEN "4k3/8/8/8/4K3/8/4P3/8 w - - 0 50"] 50. Kd4 Ke7 51. e4 Kd6 *';
const REVIEW_SECONDS = 180;

/** Runs in each engine, and names its build whenever it is asked for a deep search. */
export function announceBuild() {
  const channel = new BroadcastChannel("builds");
  addEventListener("message", ({ data }) => /^go depth 16/.test(data) && channel.postMessage(self.name || "the lite build"));
}

/**
 * Reviews a game on a first visit, and an ending on the next, which the service worker serves with the host gone.
 * Returns what the page shows, and the build and isolation of each visit.
 */
export async function journey(browser, site) {
  await browser.open(site.url);
  const firstVisit = await review(browser, GAME);
  const first = await readReview(browser, 21, "game");

  await until("the service worker", () => browser.evaluate(() => navigator.serviceWorker.controller !== null), 60);
  site.close();
  await browser.reload();
  await until("the saved review", () => has(browser, "[data-review=done]"));
  const reloaded = await readReview(browser, 21, "game");

  await browser.evaluate(() => void (location.hash = "#/"));
  const nextVisit = await review(browser, ENDING);
  return { first, reloaded, ending: await readReview(browser, 4, "ending"), visits: [firstVisit, nextVisit] };
}

async function review(browser, pgn) {
  await until("the start page", () => has(browser, "textarea[aria-label=PGN]"));
  await browser.evaluate(() => {
    window.buildChannel = new BroadcastChannel("builds");
    window.buildChannel.onmessage = ({ data }) => (window.build = data);
  });
  await browser.type("//textarea[@aria-label='PGN']", pgn);
  await browser.click("//button[normalize-space()='Review']");
  const began = Date.now();
  await until("the review", () => has(browser, "[data-review=done]"), REVIEW_SECONDS);
  const seconds = (Date.now() - began) / 1000;
  return { seconds, ...(await browser.evaluate(() => ({ build: window.build, isIsolated: crossOriginIsolated }))) };
}

function has(browser, selector) {
  return browser.evaluate((selector) => document.querySelector(selector) !== null, selector);
}

/** A flat table of names and texts, so that a difference is easy to name. */
async function readReview(browser, plies, title) {
  const review = {};
  // A reload may come back to the move that was showing.
  await browser.press("Home");
  await until("the starting position", async () => !(await has(browser, "[data-ply][aria-current]")));
  for (let ply = 1; ply <= plies; ply++) {
    await browser.press("ArrowRight");
    const move = await until(`ply ${ply}`, () => browser.evaluate(readMove, ply));
    for (const name of ["class", "score", "verdict"]) review[`${title}, ply ${ply} ${name}`] = move[name];
  }
  const accuracies = await browser.evaluate(() => Array.from(document.querySelectorAll(".player-accuracy"), (span) => span.textContent));
  [review[`${title}, top accuracy`], review[`${title}, bottom accuracy`]] = accuracies;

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

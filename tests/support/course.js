// Steps through puzzles and sessions.

import { button, expect } from "./app.js";
import { type } from "./board.js";

export const drill = (page) => page.locator("[data-drill]");
export const isAt = (page, step) => expect(drill(page)).toHaveAttribute("data-drill", step);

/** Asks for hints until the move is named, and plays it, to the puzzle's end. */
export async function solveByHints(page) {
  while ((await page.locator("[data-drill=thinking], [data-drill=right]").getAttribute("data-drill")) === "thinking") {
    while (!(await drill(page).textContent()).includes("Hint: play")) await button(page, "Hint").click();
    await type(page, (await drill(page).textContent()).match(/Hint: play (\S+?)\./)[1]);
  }
}

/** Gives up whatever is asked, until a recap shows. */
export async function giveUpAll(page) {
  for (let item = 0; await page.locator("[data-drill=thinking], .recap").waitFor().then(() => drill(page).count()); item++) {
    if (item > 40) throw new Error("The session does not end.");
    const way = page.getByRole("button", { name: /^(Show the answer|Not safe|Skip)$/ });
    const isSkipped = (await way.textContent()) === "Skip";
    await way.click();
    // Only an ending is skipped, and it comes last.
    await (isSkipped ? page.locator(".recap").waitFor() : button(page, "Next").click());
  }
}

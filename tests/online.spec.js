import { button, currentMove, expect, finished, paste } from "./support/app.js";
import { LADDER, named } from "./support/games.js";
import { test } from "./support/mock.js";

const ARCHIVES = "api.chess.com/pub/player/tester/games";
const rows = (page) => page.locator(".card .games li");
const played = (opponent) => named(opponent, "Tester", `[Date "2024.03.09"]\n[Result "0-1"]\n${LADDER}`);

async function fetchGames(page, site, name) {
  await button(page, site).click();
  await page.getByRole("textbox", { name: "User name" }).fill(name);
  await button(page, "Fetch games").click();
}

function chessCom(mock) {
  const game = (number, rest) => ({ url: `https://www.chess.com/game/live/${number}`, pgn: played(`Rival${number}`), rules: "chess", time_control: "600", end_time: number, ...rest });
  mock.replies[`${ARCHIVES}/archives`] = { archives: ["2023/11", "2023/12", "2024/01", "2024/02"].map((month) => `https://${ARCHIVES}/${month}`) };
  mock.replies[`${ARCHIVES}/2024/02`] = { games: [] };
  mock.replies[`${ARCHIVES}/2024/01`] = { games: [...Array.from({ length: 12 }, (_, index) => game(100 + index)), game(200, { rules: "bughouse" }), game(201, { pgn: undefined })] };
  mock.replies[`${ARCHIVES}/2023/11`] = { games: [game(7, { time_control: "1/259200" })] };
}

test("Lichess games are listed page by page, and open from the user's side", async ({ page, site, mock }) => {
  const all = Array.from({ length: 25 }, (_, index) => ({ createdAt: 9000 - index, variant: index === 1 ? "atomic" : "standard", speed: "blitz", pgn: played(`Rival${index}`) }));
  mock.replies["lichess.org/api/games/user/tester"] = (query) =>
    all.filter((game) => game.createdAt <= (query.get("until") ?? Infinity)).slice(0, query.get("max")).map((game) => JSON.stringify(game) + "\n").join("");
  await page.goto(site.url);
  await fetchGames(page, "Lichess", " Tester ");
  await expect(rows(page)).toHaveCount(19);
  await expect(rows(page).first()).toContainText(/Rival0.*Won · Blitz.*2024-03-09/);
  await button(page, "Load more").click();
  await expect(rows(page)).toHaveCount(24);
  await expect(button(page, "Load more")).toHaveCount(0);
  await expect(page.getByText("1 game was left out")).toBeVisible();

  await expect(page.getByRole("heading", { name: "Games of tester on Lichess" })).toBeVisible();
  await page.getByRole("checkbox").first().check();
  await expect(button(page, "Review the chosen game")).toBeInViewport();
  await page.getByRole("button", { name: /Rival23/ }).click();
  await finished(page);
  await page.goBack();
  await expect(page.getByRole("checkbox").first()).toBeChecked();

  await page.getByRole("button", { name: /Rival24/ }).click();
  await finished(page);
  await page.reload();
  await expect(page.locator(".cg-wrap")).toHaveClass(/orientation-black/);
  await page.goBack();
  await expect(page.getByRole("textbox", { name: "User name" })).toHaveValue("Tester");
  expect(mock.requests.map(({ method, headers }) => [method, headers.accept, headers.cookie, headers.referer || undefined])).toEqual(
    Array(2).fill(["GET", "application/x-ndjson", undefined, undefined]),
  );
});

test("Chess.com games are found past empty months, and several are queued", async ({ page, site, mock }) => {
  chessCom(mock);
  await page.goto(site.url);
  await fetchGames(page, "Chess.com", "TESTER");
  await expect(rows(page)).toHaveCount(12);
  await expect(rows(page).first()).toContainText(/Rival111.*Rapid/);
  await button(page, "Load more").click();
  await expect(rows(page).last()).toContainText(/Rival7.*Daily/);
  await page.getByRole("checkbox").first().check();
  await page.getByRole("checkbox").last().check();
  await button(page, "Review the 2 chosen").click();
  await expect(page.locator(".game-accuracy")).toHaveText([/%/, /%/]);
});

test("a Lichess link opens its game, and a Chess.com link asks for a player", async ({ page, site, mock }) => {
  mock.replies["lichess.org/game/export/AbCd1234"] = played("Linked");
  await paste(page, site, "https://lichess.org/AbCd1234wxyz/black#3");
  await expect(page.locator(".player .player-name")).toHaveText(["Linked", "Tester"]);
  await expect(currentMove(page)).toHaveText("Rc8");

  chessCom(mock);
  await paste(page, site, "https://www.chess.com/game/live/8");
  await page.getByRole("textbox", { name: "A player's user name" }).fill("tester");
  await button(page, "Find the game").click();
  await expect(page.getByRole("alert")).toContainText("not among this player's");
  await paste(page, site, "https://www.chess.com/analysis/game/live/7?tab=review");
  await page.getByRole("textbox", { name: "A player's user name" }).fill("tester");
  await button(page, "Find the game").click();
  await expect(page.locator(".player .player-name")).toHaveText(["Rival7", "Tester"]);
});

test("each failure is named, and a 429 rests Lichess", async ({ page, site, mock }) => {
  mock.replies["lichess.org/api/user/shy"] = { id: "shy" };
  mock.replies["lichess.org/api/user/closed"] = { id: "closed", disabled: true };
  mock.replies["lichess.org/api/games/user/busy"] = 429;
  mock.replies["lichess.org/api/games/user/garbled"] = "<html>";
  mock.replies["api.chess.com/pub/player/gone/games/archives"] = 410;
  await page.goto(site.url);
  for (const [host, name, message] of [
    ["Lichess", "a/../b", "only letters"],
    ["Lichess", "nobody", "Lichess has no such user"],
    ["Lichess", "shy", "This user exists"],
    ["Lichess", "garbled", "could not be read"],
    ["Chess.com", "gone", "account is closed"],
    ["Lichess", "closed", "account is closed"],
    ["Lichess", "busy", "Wait a minute"],
  ]) {
    await fetchGames(page, host, name);
    await expect(page.getByRole("alert")).toContainText(message);
  }
  const made = mock.requests.length;
  await fetchGames(page, "Lichess", "nobody");
  await expect(page.getByRole("alert")).toContainText("Wait a minute");
  mock.offline = true;
  await fetchGames(page, "Chess.com", "tester");
  await expect(page.getByRole("alert")).toContainText("offline");
  expect(mock.requests).toHaveLength(made);
});

test("a link's own user name is used, and a bot's game and an unknown id get true messages", async ({ page, site, mock }) => {
  chessCom(mock);
  await paste(page, site, "https://www.chess.com/game/live/7?username=Tester");
  await expect(page.locator(".player .player-name")).toHaveText(["Rival7", "Tester"]);
  const made = mock.requests.length;
  await paste(page, site, "https://www.chess.com/game/computer/7");
  await expect(page.getByRole("alert")).toContainText("against its bots");
  expect(mock.requests).toHaveLength(made);
  await paste(page, site, "https://lichess.org/Unknown1");
  await expect(page.getByRole("alert")).toContainText("Either Lichess has no game at that link, or you are offline");
});

test("a followed account's games arrive and are reviewed, once, and a deleted one stays away", async ({ page, site, mock }) => {
  const all = [2, 1].map((index) => ({ createdAt: Date.now() - 9000 + index, speed: "blitz", status: "mate", pgn: played(`Rival${index}`) }));
  const within = (query) => (game) => game.createdAt >= (query.get("since") ?? 0) && game.createdAt <= (query.get("until") ?? Infinity);
  mock.replies["lichess.org/api/games/user/tester"] = (query) => all.filter(within(query)).map((game) => `${JSON.stringify(game)}\n`).join("");
  await page.goto(`${site.url}#/accounts`);
  await page.getByRole("textbox", { name: "User name" }).fill("Tester");
  expect(mock.requests).toEqual([]);
  await button(page, "Follow").click();
  await expect(page.getByText("The last look found 2 new games.")).toBeVisible();
  await page.goto(`${site.url}#/library`);
  await expect(page.locator(".game-accuracy")).toHaveText([/%/, /%/]);
  await button(page, "Delete this game").first().click();
  await expect(page.locator(".games > li .game")).toHaveCount(1);

  all.unshift({ ...all[0], createdAt: Date.now(), pgn: played("Rival3") });
  await page.goto(`${site.url}#/accounts`);
  await page.reload();
  await button(page, "Look now").click();
  await page.goto(`${site.url}#/library`);
  await expect(page.locator(".game-accuracy")).toHaveText([/%/, /%/]);
  await expect(page.locator(".games").first()).toContainText("Rival3");

  await page.goto(`${site.url}#/accounts`);
  await page.getByRole("textbox", { name: "A pupil's name" }).fill("Bia");
  await button(page, "Add a profile").click();
  await expect(page.getByRole("heading", { name: "You follow" })).toHaveCount(0);
});

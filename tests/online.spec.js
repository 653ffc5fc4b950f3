import { button, currentMove, expect, finished, paste } from "./support/app.js";
import { LADDER, named } from "./support/games.js";
import { test } from "./support/mock.js";

const ARCHIVES = "api.chess.com/pub/player/tester/games";
const rows = (page) => page.locator(".card .games li");
const played = (opponent) => named(opponent, "Tester", `[Date "2024.03.09"]\n[Result "0-1"]\n${LADDER}`);

async function fetchGames(page, site, name) {
  await page.getByRole("textbox", { name: "PGN" }).fill(name);
  await button(page, site).click();
}

function chessCom(mock) {
  const game = (number, rest) => ({ url: `https://www.chess.com/game/live/${number}`, pgn: played(`Rival${number}`), rules: "chess", time_control: "600", end_time: number, ...rest });
  mock.replies[`${ARCHIVES}/archives`] = { archives: ["2023/11", "2023/12", "2024/01", "2024/02"].map((month) => `https://${ARCHIVES}/${month}`) };
  mock.replies[`${ARCHIVES}/2024/02`] = { games: [] };
  mock.replies[`${ARCHIVES}/2024/01`] = { games: [...Array.from({ length: 12 }, (_, index) => game(100 + index)), game(200, { rules: "bughouse" }), game(201, { pgn: undefined })] };
  mock.replies[`${ARCHIVES}/2023/11`] = { games: [game(7, { time_control: "1/259200" })] };
}

test("Lichess games are listed page by page, and open from the user's side", async ({ page, site, mock }) => {
  mock.lichess.tester = Array.from({ length: 25 }, (_, index) => ({ createdAt: 9000 - index, variant: index === 1 ? "atomic" : "standard", speed: "blitz", pgn: played(`Rival${index}`) }));
  await page.goto(site.url);
  await fetchGames(page, "Lichess", " Tester ");
  await expect(rows(page)).toHaveCount(19);
  await expect(rows(page).first()).toContainText(/Rival0.*Won.*Blitz.*2024-03-09/);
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
  await expect(button(page, "Games of Tester on Lichess")).toBeVisible();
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
  await expect(page.getByText("did not give out the games of 2023-12")).toBeVisible();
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
  mock.replies["lichess.org/api/games/user/garbled"] = "{";
  mock.replies["lichess.org/api/games/user/hotel"] = "<html>";
  mock.replies["api.chess.com/pub/player/gone/games/archives"] = 410;
  await page.goto(site.url);
  for (const [host, name, message] of [
    ["Lichess", "nobody", "Lichess has no such user"],
    ["Lichess", "shy", "This user exists"],
    ["Lichess", "garbled", "could not be read"],
    ["Lichess", "hotel", "A web page came"],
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

async function follow(page, site, host, name) {
  await page.goto(`${site.url}#/accounts`);
  await button(page, host).click();
  await page.getByRole("textbox", { name: "User name" }).fill(name);
  await button(page, "Follow").click();
}

test("a followed account's games arrive once and only when asked for, and count as the user's only if they say so", async ({ page, site, mock }) => {
  const game = (number, rest) => ({ id: `Game000${number}`, createdAt: Date.now() - 9000 + number, speed: "blitz", status: "mate", pgn: played(`Rival${number}`), ...rest });
  const slow = game(0, { speed: "correspondence", status: "started", pgn: `[Site "https://lichess.org/Game0000"]\n[TimeControl "-"]\n${played("Slow")}` });
  mock.lichess.tester = [game(1), game(2), game(3, { status: "aborted" }), slow];
  await follow(page, site, "Lichess", "Tester");
  await expect(page.getByText("The last look found 2 new games.")).toBeVisible();
  await expect(button(page, "Correspondence").first()).toHaveAttribute("aria-pressed", "true");
  const asked = mock.requests.length;
  for (const [answer, tally] of [[null, /^2 games$/], ["Mine", /2 won/], ["Someone else's", /^2 games$/]]) {
    await page.goto(`${site.url}#/accounts`);
    if (answer) await button(page, answer).click();
    await page.goto(`${site.url}#/library`);
    await expect(page.locator(".tally")).toHaveText(tally);
  }
  await expect(page.locator(".game-accuracy")).toHaveText([/%/, /%/]);
  await button(page, "Delete this game").first().click();
  await expect(page.locator(".games > li .game")).toHaveCount(1);

  slow.status = "mate";
  await page.goto(`${site.url}#/accounts`);
  await page.reload();
  await expect(page.getByText("Up to date as of")).toBeVisible();
  expect(mock.requests).toHaveLength(asked);
  await button(page, "Look now").click();
  await expect(page.getByText("The last look found 1 new game.")).toBeVisible();
  await page.goto(`${site.url}#/library`);
  await expect(page.locator(".games > li .game")).toHaveText([/Slow.*Correspondence/, /Rival/]);
});

test("one name on two sites can be two people's", async ({ page, site, mock }) => {
  mock.lichess.tester = [{ createdAt: 1, speed: "blitz", status: "mate", pgn: `[Site "https://lichess.org/Game0001"]\n${played("Rival")}` }];
  mock.chessCom.tester = [{ url: "https://www.chess.com/game/live/1", pgn: `[Site "Chess.com"]\n${played("Other")}`, rules: "chess", time_class: "blitz", end_time: 1_710_000_000 }];
  await follow(page, site, "Lichess", "tester");
  await button(page, "Mine").click();
  await follow(page, site, "Chess.com", "tester");
  const account = (host) => page.locator(".account").filter({ has: page.getByRole("heading", { name: host }) });
  await button(account("Chess.com"), "Someone else's").click();
  await expect(button(account("Lichess"), "Mine")).toHaveAttribute("aria-pressed", "true");
  await page.goto(`${site.url}#/library`);
  await expect(page.locator(".tally")).toHaveText(/^2 games · 1 won/);
});

test("a failed first look shows on Home, and a Chess.com player sees Chess.com's ratings", async ({ page, site, mock }) => {
  const pgn = `[Site "Chess.com"]\n[TimeControl "300+5"]\n[WhiteElo "900"]\n[BlackElo "900"]\n${played("Rival")}`;
  mock.chessCom.tester = [{ url: "https://www.chess.com/game/live/1", pgn, rules: "chess", time_class: "blitz", end_time: 1_710_000_000 }];
  mock.replies[`${ARCHIVES}/2024/03`] = 404;
  await follow(page, site, "Chess.com", "tester");
  await button(page, "Mine").click();
  await page.getByRole("link", { name: "Kibitz" }).first().click();
  await expect(page.locator(".start .notice.bad")).toContainText("Chess.com did not give out the games of 2024-03");
  mock.replies = {};
  await button(page, "Look now").click();
  await expect(page.locator(".game")).toContainText(/Blitz.*%/);

  await page.goto(`${site.url}#/insights`);
  await expect(page.getByText("nearest to your 900 on Chess.com: on Lichess, they are rated about 1300 in blitz")).toBeVisible();
  await page.goto(`${site.url}#/library`);
  await page.locator(".game").click();
  await page.locator(".summary").waitFor();
  await page.keyboard.press("ArrowRight");
  await page.getByRole("link", { name: "Play from here" }).click();
  await expect(page.getByRole("slider", { name: "Opponent's rating Chess.com" })).toHaveValue("900");
  await button(page, "Start the game").click();
  await expect(page.locator(".player-rating").first()).toHaveText("900");
  await page.goto(`${site.url}#/settings`);
  await page.getByRole("combobox", { name: "Scale of ratings" }).selectOption("Lichess");
  await page.goto(`${site.url}#/play`);
  await expect(page.locator(".player-rating").first()).toHaveText("1353");
});

test("a removed profile comes back with its accounts and what was said of its games, also after a reload", async ({ page, site, mock }) => {
  mock.lichess.tester = [{ createdAt: 1, speed: "blitz", status: "mate", pgn: played("Rival") }];
  await follow(page, site, "Lichess", "tester");
  await page.getByRole("textbox", { name: "A pupil's name" }).fill("Bia");
  await button(page, "Add a profile").click();
  await expect(page.getByRole("heading", { name: "You follow" })).toHaveCount(0);
  await follow(page, site, "Lichess", "tester");
  await button(page, "Bia's").click();
  for (const back of ["Undo", "Restore the profile of Bia"]) {
    await button(page, "Remove the profile of Bia").click();
    await expect(button(page, "Mine")).toHaveAttribute("aria-pressed", "false");
    if (back !== "Undo") await page.reload();
    await button(page, back).click();
    await expect(button(page, "Bia's")).toHaveAttribute("aria-pressed", "true");
  }
  await page.goto(`${site.url}#/library`);
  await expect(page.locator(".tally")).toContainText("1 won");
});

test("another name takes the list's place, and a double click adds every game and closes the list", async ({ page, site, mock }) => {
  for (const name of ["stranger", "tester"]) mock.lichess[name] = [1, 2, 3].map((index) => ({ createdAt: index, variant: "standard", speed: "blitz", pgn: played(`${name}${index}`) }));
  await page.goto(site.url);
  for (const name of ["Stranger", "Tester"]) {
    await fetchGames(page, "Lichess", name);
    await expect(page.getByRole("heading", { name: `Games of ${name} on Lichess`, exact: true })).toBeVisible();
  }
  await button(page, "Review all 3").dblclick();
  await expect(page.locator(".library .result-mark")).toHaveText(["Won", "Won", "Won"]);
  await page.goBack();
  await expect(button(page, "Games of Tester on Lichess")).toBeVisible();
  await expect(rows(page)).toHaveCount(0);
});

// What is on the screen and in the store, read at one moment.

import { drawnPlacement } from "../support/board.js";

/** These run in the page. */
async function readStore() {
  const result = (request) => new Promise((resolve) => (request.onsuccess = request.onerror = () => resolve(request.result)));
  // Opening a database that is not there would make one.
  if (!(await indexedDB.databases()).some(({ name }) => name === "kibitz")) return { games: {} };
  const database = await result(indexedDB.open("kibitz"));
  const table = async (name) => {
    if (!database?.objectStoreNames.contains(name)) return {};
    const store = database.transaction(name).objectStore(name);
    const [keys, records] = await Promise.all([result(store.getAllKeys()), result(store.getAll())]);
    return Object.fromEntries(keys.map((key, index) => [key, JSON.parse(records[index])]));
  };
  const [games, play] = await Promise.all([table("games"), table("play")]);
  database?.close();
  // The table holds other records too, under longer keys.
  return { games: Object.fromEntries(Object.entries(games).filter(([key]) => !key.includes("/"))), match: play.latest };
}

function readScreen(drawnPlacement) {
  const letters = { knight: "N", bishop: "B", rook: "R", queen: "Q", king: "K" };
  // A figurine's class names its piece in any language.
  const english = (node) => (node.classList?.contains("figurine") ? letters[[...node.classList].find((name) => name in letters)] : node.nodeType === Node.COMMENT_NODE ? "" : node.textContent);
  const moves = (list) =>
    [...document.querySelectorAll(`main ${list} button.move`)].map((move) => ({
      san: [...move.querySelector(".san").childNodes].map(english).join(""),
      ply: move.dataset.ply && Number(move.dataset.ply),
      isCurrent: move.hasAttribute("aria-current"),
    }));
  const has = (selector) => Boolean(document.querySelector(selector));
  const board = [...document.querySelectorAll("main .board")].find((board) => board.checkVisibility());
  return {
    address: location.hash,
    crash: document.querySelector("#crash[open]")?.textContent,
    isLoading: has("#splash") || !has("main > *") || has("main > .if-slow"),
    board: board && { drawn: drawnPlacement(board), meant: board.dataset.fen, isPromoting: has(".promotion"), isCovered: has("dialog[open]") },
    list: has("main .moves") ? moves(".moves") : undefined,
    line: has("main .verdict-line") ? moves(".verdict-line") : undefined,
    path: moves(".path"),
    drill: document.querySelector("[data-drill]")?.dataset.drill,
    turn: document.querySelector("[data-play]")?.dataset.play,
    hasSummary: has(".summary"),
    isPointedAt: has(".mention.lit"),
  };
}

export async function look(page) {
  const read = `(${readStore})().then((store) => ({ ...store, ...(${readScreen})(${drawnPlacement}) }))`;
  const scene = await page.evaluate(read).catch((error) => {
    // Some buttons reload the page.
    if (!error.message.includes("context was destroyed")) throw error;
    return { address: "", isLoading: true };
  });
  const [path, query] = scene.address.replace(/^#\/?/, "").split("?");
  const [name, ...parts] = path.split("/");
  return { ...scene, page: name, parts, query: new URLSearchParams(query) };
}

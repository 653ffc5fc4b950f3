// The steps of the walk. Each is chosen from what is on the screen, and has a name for the report of a failure.

import { readFile } from "node:fs/promises";
import { expect } from "@playwright/test";
import { Chess, SQUARES } from "chess.js";
import { controls, enter, pointOn } from "./controls.js";
import { BACKUP, FENS, FRIENDS_LINK, KEYS, SCREENS, TEXTS, WORDS } from "./inputs.js";
import { look } from "./scene.js";

const PAGES = ["", "library", "train", "practice", "insights", "openings", "history", "puzzles", "lessons", "endings", "homework", "opponents", "accounts", "settings", "how", "pick", "analysis", "editor", "enter", "play", "nowhere"];

export class Walker {
  /** How often each control has been used. The less used are the likelier. */
  #uses = new Map();
  #links = [FRIENDS_LINK];
  #files = TEXTS.map((text) => ({ name: "games.pgn", mimeType: "text/plain", buffer: Buffer.from(text) }));
  #nextFile;

  constructor(page, site, dice) {
    Object.assign(this, { page, site, dice });
  }

  async begin() {
    const { page, dice } = this;
    // A page that has gone takes its dialogs and downloads with it.
    const ignore = () => {};
    page.on("dialog", (dialog) => dialog.accept().catch(ignore));
    page.on("popup", (popup) => popup.close().catch(ignore));
    page.on("filechooser", (chooser) => chooser.setFiles(this.#nextFile).catch(ignore));
    page.on("download", async (download) => {
      const buffer = await download.path().then(readFile, ignore);
      if (buffer) this.#files.push({ name: download.suggestedFilename(), mimeType: "application/octet-stream", buffer });
    });
    await page.goto(this.site.url);
    await page.locator("main textarea").waitFor();
    this.#nextFile = dice.pick(this.#files);
    return look(page);
  }

  async choose(scene) {
    const all = await controls(this.page);
    this.#links.push(...all.map(({ link }) => link).filter((link) => link && !this.#links.includes(link)));
    const hasBoard = Boolean(scene.board && !scene.board.isCovered);
    const isEmpty = Object.keys(scene.games).length === 0;
    const kinds = [
      [all.length > 0 && 45, () => this.#use(all)],
      [hasBoard && (scene.turn ? 70 : 22), () => this.#move(scene, all)],
      [hasBoard ? 14 : 3, () => this.#key()],
      [hasBoard && 2, () => this.#wheel()],
      [hasBoard ? 3 : 12, () => this.#visit(scene)],
      [!isEmpty && (hasBoard ? 2 : 8), () => this.#review(scene)],
      [hasBoard ? 0.7 : 2, () => this.#follow()],
      [isEmpty ? 15 : 0.2, () => this.#restore()],
      [isEmpty ? 15 : hasBoard ? 1.5 : 4, () => this.#paste()],
      [hasBoard ? 1 : 3, () => this.#play()],
      [hasBoard ? 3 : 8, () => this.#travel("back")],
      [1.5, () => this.#travel("forward")],
      [2, () => ({ name: "reload", take: () => this.page.reload() })],
      [1, () => this.#resize()],
      [2, () => ({ name: "wait", isMove: true, take: () => this.page.waitForTimeout(700) })],
    ];
    return this.dice.weighted(kinds, ([weight]) => Number(weight))[1]();
  }

  #use(all) {
    const { page, dice } = this;
    const key = (control) => control.family ?? control.name.replace(/\d+/g, "");
    const kin = (control) => all.filter((other) => key(other) === key(control)).length;
    const weight = (control) => (control.isPrimary ? 3 : control.isNavigation ? 0.2 : 1) / kin(control) / Math.sqrt(1 + (this.#uses.get(key(control)) ?? 0));
    const control = dice.weighted(all, weight);
    this.#uses.set(key(control), (this.#uses.get(key(control)) ?? 0) + 1);
    // The latest download is a backup or an export, which is worth bringing back.
    this.#nextFile = dice.chance(0.5) ? this.#files.at(-1) : dice.pick(this.#files);

    if (control.kind === "select") {
      const keys = ["Home", ...Array(dice.below(control.options)).fill("ArrowDown")];
      return { name: `choose option ${keys.length} of "${control.name}"`, take: () => this.#type(control, "", keys) };
    }
    if (!["press", "range"].includes(control.kind)) {
      const text = control.kind === "date" ? "09032024" : dice.pick(control.kind === "textarea" && dice.chance(0.5) ? TEXTS : WORDS);
      const keys = dice.chance(0.6) ? ["Enter"] : [];
      return { name: `type ${JSON.stringify(text.slice(0, 70))} ${keys} into "${control.name}"`, take: () => this.#type(control, text, keys) };
    }
    const [across, clickCount, leaves] = [0.1 + 0.8 * dice.share(), dice.chance(0.1) ? 2 : 1, dice.chance(0.05)];
    const take = async () => {
      const point = await pointOn(page, control, across);
      if (point) await page.mouse.click(...point, { clickCount });
      if (leaves) await this.#go("back");
    };
    return { name: `press "${control.name}"${clickCount > 1 ? " twice" : ""}${leaves ? " and go back at once" : ""}`, take };
  }

  async #type(control, text, keys) {
    const { keyboard } = this.page;
    if (!(await enter(this.page, control))) return;
    if (control.kind !== "select") await keyboard.press("Backspace");
    await (text.length > 12 ? keyboard.insertText(text) : keyboard.type(text));
    for (const key of keys) await keyboard.press(key);
  }

  /** Mostly a legal move. While the opponent thinks, it is one of the user's, and so a premove. */
  #pickMove({ chess, turn, board }) {
    const { dice } = this;
    const other = (fen) => fen.replace(/ ([wb]) (\S+) \S+/, (_, side, castling) => ` ${side === "w" ? "b" : "w"} ${castling} -`);
    const fen = chess ? (turn === "theirs" ? other(chess.fen()) : chess.fen()) : `${board.meant} ${dice.pick(["w", "b"])} - - 0 1`;
    // chess.js needs both kings, which a position that is being set up may lack.
    const moves = /k/.test(board.meant) && /K/.test(board.meant) && !/^[^/]*p|p[^/]*$/i.test(board.meant) ? new Chess(fen, { skipValidation: true }).moves({ verbose: true }) : [];
    const [from, to] = [dice.pick(SQUARES), dice.pick(SQUARES)];
    const weight = (move) => (move.promotion || /O-O|#/.test(move.san) ? 5 : move.captured ? 3 : 1);
    return (dice.chance(0.9) && dice.weighted(moves, weight)) || { from, to, san: to };
  }

  #move(scene, all) {
    const { page, dice } = this;
    const [{ from, to, san }, field] = [this.#pickMove(scene), all.find(({ isMoveField }) => isMoveField)];
    const ways = [
      [10, "drag", () => this.#drag(from, to)],
      [4, "tap", async () => (await this.#drag(from, from), this.#drag(to, to))],
      [field ? 4 : 0, "type", () => this.#type(field, san, ["Enter", "Escape"])],
      [1, "draw", () => this.#drag(from, to, { button: "right" })],
      [0.7, "go back just after dragging", async () => (await this.#drag(from, to), this.#go("back"))],
      [0.7, "go back while dragging", () => this.#drag(from, to, { meanwhile: () => this.#go("back") })],
      [0.7, "step back while dragging", () => this.#drag(from, to, { meanwhile: () => page.keyboard.press("ArrowLeft") })],
    ];
    const [, way, take] = dice.weighted(ways, ([weight]) => weight);
    return { name: `${way} ${from}-${to}`, isMove: !way.includes("back"), take };
  }

  /** Null if the board has gone. */
  #centres(...squares) {
    const find = (squares) => {
      const board = [...document.querySelectorAll("main cg-board")].find((board) => board.checkVisibility());
      board?.scrollIntoView({ block: "nearest", behavior: "instant" });
      const [box, isFlipped] = [board?.getBoundingClientRect(), board?.closest(".orientation-black")];
      const offset = (index) => (((isFlipped ? 7 - index : index) + 0.5) * box.width) / 8;
      return box && squares.map((square) => [box.x + offset(square.charCodeAt(0) - 97), box.y + offset(8 - square[1])]);
    };
    return this.page.evaluate(find, squares);
  }

  async #drag(from, to, { button = "left", meanwhile } = {}) {
    const [{ mouse }, points] = [this.page, await this.#centres(from, to)];
    if (!points) return;
    await mouse.move(...points[0]);
    await mouse.down({ button });
    await mouse.move(...points[1], { steps: 2 });
    // Chessground follows the pointer once a frame.
    await this.page.evaluate(() => new Promise(requestAnimationFrame));
    await meanwhile?.();
    await mouse.up({ button });
  }

  #key() {
    const { page, dice } = this;
    const key = dice.chance(0.7) ? dice.pick(KEYS) : dice.pick([..."abcdefghijklmnopqrstuvwxyz"]);
    const times = key.startsWith("Arrow") ? 1 + dice.below(4) : 1;
    const take = async () => {
      // Enter would follow a link out of the app.
      if (await page.evaluate(() => document.activeElement.matches("a:not([href^='#'])"))) return;
      for (let count = 0; count < times; count++) await page.keyboard.press(key);
    };
    return { name: `key ${key} × ${times}`, take };
  }

  #wheel() {
    const distance = this.dice.pick([-120, 120]);
    const take = async () => {
      const points = await this.#centres("e4");
      if (points) await this.page.mouse.move(...points[0]);
      await this.page.mouse.wheel(0, distance);
    };
    return { name: `wheel ${distance}`, take };
  }

  #visit({ games }) {
    const { dice } = this;
    const [id, fen] = [dice.pick(Object.keys(games)), dice.pick(FENS).replaceAll(" ", "_")];
    const ofGame = id ? [`edit/${id}`, `retry/${id}/${dice.pick(["white", "black"])}`] : [];
    const unseen = (path) => 1 / (1 + (this.#uses.get(`#${path.split("/")[0]}`) ?? 0));
    const paths = [...PAGES, ...ofGame, ...["analysis", "editor", "play"].map((name) => `${name}/${fen}`)];
    const path = dice.weighted(paths, unseen);
    this.#uses.set(`#${path.split("/")[0]}`, 1 / unseen(path));
    return { name: `open #/${path.slice(0, 100)}`, take: () => this.#open(path) };
  }

  #review({ games }) {
    const { dice } = this;
    const path = `game/${dice.pick(Object.keys(games))}/${dice.below(8)}${dice.pick(["", "", "", "?show=why", "?show=best", "?show=retry"])}`;
    return { name: `open #/${path}`, take: () => this.#open(path) };
  }

  /** A share link, which may be one that the app has shown. */
  #follow() {
    const link = this.dice.pick(this.#links);
    return { name: `open ${link.slice(0, 100)}`, take: () => this.#open(link.slice("#/".length)) };
  }

  #open(path) {
    return this.page.goto(`${this.site.url}#/${path}`);
  }

  /** Opens a page and acts there. It tries again if the step before, such as an import, takes it elsewhere meanwhile. */
  #at(path, act) {
    const attempt = async () => {
      await this.page.keyboard.press("Escape");
      await this.#open(path);
      await act({ timeout: 5000 });
    };
    return expect(attempt).toPass({ timeout: 60_000 });
  }

  #paste() {
    const text = this.dice.pick(TEXTS);
    const paste = async (limit) => {
      await this.page.getByRole("textbox", { name: "PGN" }).fill(text, limit);
      await this.page.keyboard.press("Control+Enter");
    };
    return { name: `paste ${JSON.stringify(text.slice(0, 70))}`, take: () => this.#at("", paste) };
  }

  #restore() {
    const choose = (limit) => this.page.locator("main .page:not(.start) input[type=file]").setInputFiles(BACKUP, limit);
    return { name: "restore a backup", take: () => this.#at("settings", choose) };
  }

  /** With whatever the walk has chosen on that page before. */
  #play() {
    const fen = this.dice.pick([...FENS, new Chess().fen()]);
    const begin = (limit) => this.page.locator("main form .button.primary").press("Enter", limit);
    return { name: `begin a game from ${fen}`, take: () => this.#at(`play/${fen.replaceAll(" ", "_")}`, begin) };
  }

  #travel(way) {
    return { name: `go ${way}`, take: () => this.#go(way) };
  }

  /** The blank page that the browser began with is no part of the walk. */
  async #go(way) {
    const canGo = await this.page.evaluate((way) => (way === "back" ? navigation.canGoBack : navigation.canGoForward), way);
    if (canGo) await (way === "back" ? this.page.goBack() : this.page.goForward());
  }

  #resize() {
    const size = this.dice.pick(SCREENS);
    return { name: `resize to ${size.width}×${size.height}`, take: () => this.page.setViewportSize(size) };
  }
}

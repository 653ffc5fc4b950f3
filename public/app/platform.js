// What an installed app gets from its platform: offline use, updates, and files opened with it.

/** @typedef {"ready" | "newly-ready" | "unavailable" | "update" | "installable" | "installed"} News */
/** @typedef {{ files: FileSystemFileHandle[] }} Launch */

/** @type {ServiceWorkerRegistration | undefined} */
let registration;
/** @type {{ prompt(): Promise<unknown> } | undefined} */
let installOffer;

/** @param {(news: News) => void} tell */
async function keepOffline(tell) {
  const workers = navigator.serviceWorker;
  const wasReady = Boolean(workers.controller);
  const own = (registration = await workers.register("sw.js"));
  const follow = () =>
    own.installing?.addEventListener("statechange", () => {
      if (own.waiting && own.active) tell("update");
      if (!own.installing && !own.waiting && !own.active) tell("unavailable");
    });
  follow();
  own.addEventListener("updatefound", follow);
  if (own.waiting && own.active) tell("update");
  document.addEventListener("visibilitychange", () => document.hidden || own.update().catch(() => undefined));

  if (!own.active) await new Promise((resolve) => workers.addEventListener("controllerchange", resolve, { once: true }));
  tell(wasReady ? "ready" : "newly-ready");
  own.active?.postMessage(document.body.dataset.release);
}

/** @param {(files: Blob[]) => void} open */
async function emptyInbox(open) {
  const name = `kibitz-inbox ${new URL(".", location.href).href}`;
  const shared = await caches.match("shared", { cacheName: name });
  if (!shared) return;
  open([await shared.blob()]);
  await caches.delete(name);
}

/**
 * @param {(news: News) => void} tell
 * @param {(files: Blob[]) => void} open
 */
export function watch(tell, open) {
  // Both fail on plain HTTP and in some private windows.
  keepOffline(tell).catch(() => tell("unavailable"));
  emptyInbox(open).catch(() => undefined);

  addEventListener("beforeinstallprompt", (event) => {
    event.preventDefault();
    installOffer = /** @type {Event & { prompt(): Promise<unknown> }} */ (event);
    tell("installable");
  });
  addEventListener("appinstalled", () => tell("installed"));

  const { launchQueue } = /** @type {{ launchQueue?: { setConsumer(consume: (launch: Launch) => void): void } }} */ (window);
  launchQueue?.setConsumer(async ({ files }) => {
    if (files.length > 0) open(await Promise.all(files.map((file) => file.getFile())));
  });
}

/** @param {string} name */
export async function hasDatabase(name) {
  try {
    return (await indexedDB.databases()).some((database) => database.name === name);
  } catch {
    return true;
  }
}

export function install() {
  void installOffer?.prompt();
}

/** Only the tab that asks is reloaded. The others go on with the release that they have. */
export function update() {
  if (!registration?.waiting) return location.reload();
  navigator.serviceWorker.addEventListener("controllerchange", () => location.reload());
  registration.waiting.postMessage("update");
}

let failedImports = 0;

/**
 * A browser remembers that a module failed to load, so the next try has another address.
 * @param {string} path
 */
function importAfresh(path) {
  return import(failedImports > 0 ? `${path}?${failedImports}` : path).catch((/** @type {unknown} */ error) => {
    failedImports++;
    throw error;
  });
}

/** @type {() => Promise<typeof import("./pictures.js")>} */
const pictures = () => importAfresh("./pictures.js");

/** @param {string} film */
export const paintPicture = async (film) => (await pictures()).picture(JSON.parse(film));

/**
 * @param {string} film
 * @param {(share: number) => boolean} progress
 */
export const paintAnimation = async (film, progress) => (await pictures()).animation(JSON.parse(film), progress, await importAfresh("./gifenc.js"));

/** @type {{ Chessground(element: HTMLElement, config: object): unknown } | undefined} */
let boards;

/** The start page has no board that moves, so it does without this. */
export async function loadBoards() {
  boards ??= await importAfresh("./chessground.js");
}

/** @type {(element: HTMLElement, config: object) => unknown} */
export const createBoard = (element, config) => boards?.Chessground(element, config);

/** The user's country, or the likeliest one for their language. */
export function region() {
  try {
    return new Intl.Locale(navigator.language).maximize().region;
  } catch {
    return undefined;
  }
}

/**
 * Other voices send the text to a server.
 * @param {string} language
 */
function offlineVoice(language) {
  /** @type {(tag: string) => string[]} */
  const parts = (tag) => tag.toLowerCase().split(/[-_]/);
  const [base, country] = parts(language);
  const voices = (window.speechSynthesis?.getVoices() ?? []).filter((voice) => voice.localService && parts(voice.lang)[0] === base);
  return voices.find((voice) => parts(voice.lang)[1] === (country ?? parts(navigator.language)[1])) ?? voices.find((voice) => voice.default) ?? voices[0];
}

/** @param {string} language */
export const hasVoice = (language) => Boolean(offlineVoice(language));

/** @param {() => void} tell */
export const watchVoices = (tell) => window.speechSynthesis?.addEventListener("voiceschanged", tell);

/**
 * Cuts off whatever is being said.
 * @param {string} text
 * @param {string} language
 */
export function speak(text, language) {
  const voice = offlineVoice(language);
  if (!voice) return;
  speechSynthesis.cancel();
  if (text) speechSynthesis.speak(Object.assign(new SpeechSynthesisUtterance(text), { voice, lang: voice.lang }));
}

// A control that goes away, or is disabled, would drop the keyboard's focus to the top of the document.

/** @param {Element} element */
const isUsable = (element) => element.isConnected && !element.matches(":disabled") && !element.closest("[hidden], dialog:not([open])");

/** @param {Element} heir */
function take(heir) {
  if (!(heir instanceof HTMLElement)) return false;
  if (heir.tabIndex < 0) heir.tabIndex = -1;
  heir.focus({ preventScroll: true });
  return document.activeElement === heir;
}

/** Hands the focus on to the next step of the card that held it, or else to the nearest thing that is left round it. */
export function keepFocus() {
  /** @type {HTMLElement[]} What has the focus, and all that holds it. */
  let held = [];
  document.addEventListener("focusin", (event) => {
    held = event.composedPath().filter((target) => target instanceof HTMLElement);
  });
  new MutationObserver((changes) => {
    const [last] = held;
    if (!last || (document.activeElement !== last && document.activeElement !== document.body)) return;
    // Asking for a box costs a layout, so it is done only when a drawer has moved.
    const isShut = changes.some(({ attributeName }) => attributeName === "data-drawer") && last.getClientRects().length === 0;
    if (isUsable(last) && !isShut) return;
    const around = held.filter((element) => element.closest("main, dialog, header"));
    const steps = around.filter((element) => element.matches(".verdict")).flatMap((card) => [...card.querySelectorAll(".primary")]);
    [...steps, ...around, ...document.querySelectorAll("main")].filter(isUsable).some(take);
  }).observe(document.body, { subtree: true, childList: true, attributeFilter: ["hidden", "disabled", "open", "data-drawer"] });
}

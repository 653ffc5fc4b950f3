/**
 * Runs in the page, and lists what is clipped, covered or too small.
 * With `isTouch`, a control needs 44 px. Links and moves inside a line of text, and a chart's points, are exempt: each has a larger twin.
 */
export function faults(isTouch) {
  const found = new Set();
  const tell = (fault, element) => found.add(`${fault}: ${element.cloneNode().outerHTML.slice(0, 80)} ${element.textContent.slice(0, 40)}`);
  const isShown = (element) => element.checkVisibility({ visibilityProperty: true }) && !element.closest(".sr-only, .skip, [aria-hidden=true]");
  const root = document.querySelector("dialog[open]") ?? document.body;
  const all = (selector) => [...root.querySelectorAll(selector)].filter(isShown);
  const isScreenReaders = (element) => element && (getComputedStyle(element).clipPath !== "none" || isScreenReaders(element.parentElement));
  const isWhole = (element) => {
    const { left, top, right, bottom } = element.getBoundingClientRect();
    const [x, y] = [(left + right) / 2, (top + bottom) / 2];
    const spots = [[x, top + 1.5], [x, bottom - 1.5], [left + 1.5, y], [right - 1.5, y]];
    return spots.every((spot) => element.contains(document.elementFromPoint(...spot)));
  };

  if (document.documentElement.scrollWidth > innerWidth) found.add("the page scrolls sideways");
  if (root.querySelector(".study") && document.documentElement.scrollHeight > innerHeight) found.add("a board's page scrolls");
  const controls = all("a, button, input, select, textarea, summary").map((own) => own.closest("label") ?? own).filter((own) => !isScreenReaders(own));

  // What must be in view as the screen opens.
  const mainActions = controls.filter((own) => own.closest(".verdict-tools, .position-actions, .standing, .tabs, .controls, .header, .setup > .pinned-low"));
  for (const element of [...all(".study .board"), ...mainActions]) if (scrollY === 0 && !isWhole(element)) tell("cut or out of view", element);

  // A name that a user wrote may be any length, and an engine's line fades out.
  const mayBeCut = ".player-name, .clamped, .list-title, .game-detail > span, .samples a, .own-positions a, .lines li, .verdict-line, .report thead th, .printout th, .figurine, textarea, input, select, progress";
  for (const element of all("*").filter((own) => !own.matches(mayBeCut) && !isScreenReaders(own))) {
    const { overflowX, overflowY, fontSize } = getComputedStyle(element);
    const [isWide, isTall] = [element.scrollWidth > element.clientWidth + 1, element.scrollHeight > element.clientHeight + 1];
    const isBox = element.matches(".button, .card, .tabs > *, .verdict h2, .side-figure, .result-mark");
    if (isWide && (overflowX === "hidden" || isBox)) tell("clipped at the side", element);
    if (isTall && (overflowY === "hidden" || element.matches(".button, .study:not(.drill, .editor) > .panel, .summary > .story"))) tell("clipped below", element);
    const hasText = [...element.childNodes].some((node) => node.nodeType === Node.TEXT_NODE && node.data.trim());
    if (hasText && parseFloat(fontSize) < 11) tell("tiny text", element);
  }

  const scrolled = [document.documentElement, ...all("*")].map((own) => [own, own.scrollLeft, own.scrollTop]);
  for (const control of controls.filter((own) => !own.closest("p, .lines, .trend-plot"))) {
    const { width, height } = control.getBoundingClientRect();
    if (isTouch && Math.min(width, height) < 43.5) tell(`${Math.round(width)}×${Math.round(height)} px`, control);
    if (isWhole(control)) continue;
    control.scrollIntoView({ block: "center", inline: "nearest" });
    if (!isWhole(control)) tell("covered", control);
  }
  for (const [element, left, top] of scrolled) element.scrollTo(left, top);
  return [...found];
}

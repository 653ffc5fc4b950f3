// Runs before the first paint, so that the splash has the user's language and theme.

{
  /** @type {(key: string) => { language?: string | null, theme?: string | null }} */
  const saved = (key) => {
    try {
      return Object(JSON.parse(localStorage.getItem(key) ?? "{}"));
    } catch {
      return {};
    }
  };
  const [root, { language, theme }] = [document.documentElement, saved("kibitz.settings")];
  const known = root.dataset.languages?.split(" ") ?? [];
  /** @type {(tag: string) => string} */
  const base = (tag) => tag.toLowerCase().replace(/-.*/, "");
  const wanted = [String(language), ...navigator.languages];
  root.lang = wanted.flatMap((tag) => (known.includes(tag) ? tag : known.filter((own) => base(own) === base(tag))))[0] ?? "en";
  root.dataset.theme = theme ?? "system";
  // Someone with games gets no welcome.
  root.toggleAttribute("data-deep-link", location.hash.length > "#/".length || "previous" in saved("kibitz.visit"));
}

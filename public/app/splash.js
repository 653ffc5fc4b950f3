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
  const spoken = [language, ...navigator.languages].find((tag) => /^(en|pt)\b/i.test(tag ?? ""));
  root.lang = /^pt/i.test(spoken ?? "") ? "pt-BR" : "en";
  root.dataset.theme = theme ?? "system";
  // Someone with games gets no welcome.
  root.toggleAttribute("data-deep-link", location.hash.length > "#/".length || "previous" in saved("kibitz.visit"));
}

// Runs before the first paint, so that the splash has the user's language and theme.

{
  /** @returns {{ language?: string | null, theme?: string | null }} */
  const saved = () => {
    try {
      return Object(JSON.parse(localStorage.getItem("kibitz.settings") ?? "{}"));
    } catch {
      return {};
    }
  };
  const [root, { language, theme }] = [document.documentElement, saved()];
  const spoken = [language, ...navigator.languages].find((tag) => /^(en|pt)\b/i.test(tag ?? ""));
  root.lang = /^pt/i.test(spoken ?? "") ? "pt-BR" : "en";
  root.dataset.theme = theme ?? "system";
  root.toggleAttribute("data-deep-link", location.hash.length > "#/".length);
}

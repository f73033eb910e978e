import { button } from "../dom.js";
import { language, setLanguage } from "../i18n.js";
import { recall, remember } from "../storage.js";

const LANGUAGE_KEY = "rookway.language";
const THEME_KEY = "rookway.theme";

/**
 * The language and the theme follow the system until someone chooses.
 *
 * @param {() => void} changed
 */
export function setUpPreferences(changed) {
  const root = document.documentElement;
  const systemIsDark = matchMedia("(prefers-color-scheme: dark)");
  /** @param {string | null} chosen */
  const setTheme = (chosen) => {
    root.dataset.theme = (chosen ? chosen === "dark" : systemIsDark.matches) ? "dark" : "light";
    changed();
  };
  setTheme(recall(THEME_KEY));
  systemIsDark.onchange = () => setTheme(recall(THEME_KEY));
  button("theme").onclick = () => {
    const theme = root.dataset.theme === "dark" ? "light" : "dark";
    remember(THEME_KEY, theme);
    setTheme(theme);
  };

  setLanguage((recall(LANGUAGE_KEY) ?? navigator.language).startsWith("zh") ? "zh" : "en");
  button("language").onclick = () => {
    setLanguage(language === "zh" ? "en" : "zh");
    remember(LANGUAGE_KEY, language);
    changed();
  };
}

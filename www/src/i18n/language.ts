import { preference } from "../state/preference.ts";

/** In the order that every message lists its wordings. */
export const LANGUAGES = ["en", "zh-Hans", "zh-Hant"] as const;
export type Language = (typeof LANGUAGES)[number];

export const LANGUAGE_NAMES: Record<Language, string> = {
  en: "English",
  "zh-Hans": "简体中文",
  "zh-Hant": "繁體中文",
};

function browserLanguage(): Language {
  const tag = navigator.languages.find((tag) => /^(en|zh)(-|$)/i.test(tag));
  if (!tag || /^en/i.test(tag)) return "en";
  return new Intl.Locale(tag).maximize().script === "Hant" ? "zh-Hant" : "zh-Hans";
}

export const [language, chooseLanguage] = preference("language", LANGUAGES, browserLanguage());

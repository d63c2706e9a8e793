import { de } from "../languages/de";
import { en } from "../languages/en";
import { es } from "../languages/es";
import { fr } from "../languages/fr";
import { nl } from "../languages/nl";

export type Key = keyof typeof en;
export type Words = (key: Key, values?: Record<string, string | number>) => string;

export const LANGUAGES: Record<string, Record<Key, string>> = { de, en, es, fr, nl };

/** A regional code such as es-419 gets its language, and an unknown one English. */
export function wordsFor(language: string): Words {
  const texts = LANGUAGES[language.split("-")[0] ?? ""] ?? en;
  return (key, values = {}) =>
    texts[key].replace(/\{(\w+)\}/g, (_, name: string) => String(values[name]));
}

/** For where Home Assistant passes no `hass`. */
export function pageWords(): Words {
  return wordsFor(document.documentElement.lang);
}

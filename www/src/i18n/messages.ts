import { LANGUAGES, language } from "./language.ts";

/** One thing said in every language, so that a missing translation is a type error. */
export type Wording = readonly [english: string, simplified: string, traditional: string];
export type Message = Wording | ((...values: never[]) => Wording);

type Translated<Table> = {
  readonly [Key in keyof Table]: Table[Key] extends (...values: infer Values) => Wording
    ? (...values: Values) => string
    : string;
};

/** The wording in the current language. A component that calls this follows the language. */
export function say(wording: Wording): string {
  return wording[LANGUAGES.indexOf(language.value) as 0 | 1 | 2];
}

/** Turns a table of messages into strings, and functions that return strings, in the current language. */
export function messages<Table extends Record<string, Message>>(table: Table): Translated<Table> {
  const translated = {};
  for (const [key, message] of Object.entries(table)) {
    Object.defineProperty(
      translated,
      key,
      typeof message === "function"
        ? { value: (...values: never[]) => say(message(...values)) }
        : { get: () => say(message) },
    );
  }
  return translated as Translated<Table>;
}

const numberFormats: Intl.NumberFormat[] = [];

/** `1,234.5`, which is how all three languages write it. */
export function formatNumber(value: number, maximumFractionDigits = 2): string {
  numberFormats[maximumFractionDigits] ??= new Intl.NumberFormat("en", { maximumFractionDigits });
  return numberFormats[maximumFractionDigits].format(value);
}

/** A size in the unit that suits it: `640 B`, `12.5 kB`, `3.2 MB`. */
export function formatBytes(bytes: number): string {
  if (bytes < 1e3) return `${formatNumber(bytes, 0)} B`;
  return bytes < 1e6 ? `${formatNumber(bytes / 1e3, 1)} kB` : `${formatNumber(bytes / 1e6, 1)} MB`;
}

/** An English count: `1 move`, `1,200 moves`. */
export function counted(count: number, noun: string, plural = `${noun}s`): string {
  return `${formatNumber(count)} ${count === 1 ? noun : plural}`;
}

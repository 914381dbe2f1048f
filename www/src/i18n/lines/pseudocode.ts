import { signal } from "@preact/signals";
import { language } from "../language.ts";
import { say } from "../messages.ts";

const chinese = signal<Record<string, [string, string]>>({});

language.subscribe((chosen) => {
  if (chosen === "en") return;
  import("./chinese-pseudocode.ts").then(({ CHINESE_PSEUDOCODE }) => {
    chinese.value = CHINESE_PSEUDOCODE;
  }, console.warn);
});

/** A line of the catalogue's pseudocode in the reader's language, or in English until that has loaded. */
export function lineCode(english: string): string {
  return say([english, ...(chinese.value[english] ?? [english, english])]);
}

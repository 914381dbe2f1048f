import { signal } from "@preact/signals";
import { language } from "../language.ts";
import { say } from "../messages.ts";
import { OPENING_PSEUDOCODE } from "./opening-pseudocode.ts";

const chinese = signal(OPENING_PSEUDOCODE);

async function fetchTheRest(): Promise<void> {
  chinese.value = (await import("./chinese-pseudocode.ts")).CHINESE_PSEUDOCODE;
}

/** A line of the catalogue's pseudocode in the reader's language, or in English until that has loaded. */
export function lineCode(english: string): string {
  const translations = chinese.value[english];
  if (!translations && language.value !== "en") fetchTheRest().catch(console.warn);
  return say([english, ...(translations ?? [english, english])]);
}

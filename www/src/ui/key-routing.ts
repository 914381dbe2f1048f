// What a key press is called, and whether the focused control or the page's shortcuts get it.

export type KeyPress = Pick<
  KeyboardEvent,
  "key" | "code" | "ctrlKey" | "metaKey" | "shiftKey" | "altKey" | "getModifierState"
>;

/** What an input method holds back, another script's letters, and full-width punctuation. */
const NOT_LATIN = /^Process$|[^\p{Script=Latin}\p{Script=Common}]|[\u3000-\u303f\uff00-\uffef]/u;

/** What a US keyboard prints on a key, then with Shift. */
const US_SYMBOLS: Record<string, string> = {
  Comma: ",<",
  Period: ".>",
  Slash: "/?",
  BracketLeft: "[{",
  BracketRight: "]}",
  Minus: "-_",
  Equal: "=+",
};

/** Latin layouts go by what is typed, wherever the key lies. The others go by where it lies. */
function latinKey({ key, code, shiftKey }: KeyPress): string {
  // Hebrew types an apostrophe where its keyboards print W.
  const goesByPlace = NOT_LATIN.test(key) || (key === "'" && code === "KeyW");
  if (!goesByPlace) return key === " " ? "Space" : key;
  return US_SYMBOLS[code]?.[Number(shiftKey)] ?? code.replace(/^(Key|Digit)/, "");
}

/** A press as shortcuts are written: `W`, `Shift+ArrowLeft`, `Mod+Shift+Z`, `Space`, `?`. */
export function keysOf(press: KeyPress): string {
  const key = latinKey(press);
  const isLetter = /^[a-z]$/i.test(key);
  const isSymbol = key.length === 1 && !isLetter;
  // Symbols need Shift or AltGr on some layouts and not on others, so neither counts for them.
  if (isSymbol && press.getModifierState("AltGraph")) return key;
  return [
    (press.ctrlKey || press.metaKey) && "Mod",
    press.altKey && "Alt",
    press.shiftKey && !isSymbol && "Shift",
    isLetter ? key.toUpperCase() : key,
  ]
    .filter(Boolean)
    .join("+");
}

export const isCharacter = (keys: string) => /^(Shift\+)?.$/.test(keys);

/** Whether the keys move through a list or scroll. */
export const isMovement = (keys: string) => /^(Arrow|Home$|End$)/.test(keys);

export interface Focus {
  on:
    | "modal"
    | "menu"
    | "text"
    | "number"
    | "select"
    | "radio"
    | "slider"
    | "button"
    | "scroller"
    | "page";
  /** Where it is neither, the page or assistive technology put it there. */
  by?: "pointer" | "tab" | undefined;
}

/** Whether the focused control has its own use for the keys. One that was only clicked has none. */
export function controlKeeps({ on, by }: Focus, keys: string): boolean {
  if (on === "modal" || on === "menu" || on === "text") return true;
  if (on === "number") return !/^((Shift\+)?[A-Z]|Space)$/.test(keys);
  if (on === "page" || by === "pointer") return false;
  if (keys === "Space") return on !== "slider";
  if (isMovement(keys)) return on !== "button";
  return on === "select" && by === "tab" && isCharacter(keys);
}

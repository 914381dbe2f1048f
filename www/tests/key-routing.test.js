import { expect, test } from "vitest";
import { controlKeeps, keysOf } from "../src/ui/key-routing.ts";

const press = (key, code, held = "") => ({
  key,
  code,
  ctrlKey: held.includes("ctrl"),
  metaKey: held.includes("meta"),
  shiftKey: held.includes("shift"),
  altKey: held.includes("alt"),
  getModifierState: (name) => name === "AltGraph" && held.includes("graph"),
});

test.each([
  ["US", "z", "KeyZ", "ctrl", "Mod+Z"],
  ["US", "Z", "KeyZ", "meta shift", "Mod+Shift+Z"],
  ["US", "?", "Slash", "shift", "?"],
  ["US", " ", "Space", "", "Space"],
  ["US", "ArrowLeft", "ArrowLeft", "alt", "Alt+ArrowLeft"],
  ["US with Caps Lock", "G", "KeyG", "", "G"],
  ["Russian", "я", "KeyZ", "ctrl", "Mod+Z"],
  ["Russian", "П", "KeyG", "shift", "Shift+G"],
  ["Russian", "ю", "Period", "", "."],
  ["Russian", "?", "Digit7", "shift", "?"],
  ["Greek", "ζ", "KeyZ", "ctrl", "Mod+Z"],
  ["Greek", "ς", "KeyW", "", "W"],
  ["Hebrew", "'", "KeyW", "", "W"],
  ["Arabic", "لا", "KeyB", "", "B"],
  ["Thai", "ำ", "KeyE", "", "E"],
  ["Zhuyin", "ㄊ", "KeyW", "", "W"],
  ["Pinyin", "Process", "KeyW", "", "W"],
  ["Pinyin", "Process", "Space", "", "Space"],
  ["Pinyin", "。", "Period", "", "."],
  ["Pinyin", "？", "Slash", "shift", "?"],
  ["AZERTY", "z", "KeyW", "ctrl", "Mod+Z"],
  ["AZERTY", "w", "KeyZ", "", "W"],
  ["AZERTY", ",", "KeyM", "", ","],
  ["AZERTY", "[", "Digit5", "ctrl alt graph", "["],
  ["Dvorak", "z", "Slash", "ctrl", "Mod+Z"],
  ["Dvorak", ";", "KeyZ", "ctrl", "Mod+;"],
  ["German", "ü", "BracketLeft", "", "ü"],
  ["Polish", "ż", "KeyZ", "ctrl alt graph", "ż"],
])("%s: %s on %s with [%s] is %s", (_, key, code, held, keys) => {
  expect(keysOf(press(key, code, held))).toBe(keys);
});

const KEYS = ["W", "5", "Space", "ArrowRight", "Home", "Mod+Z", "Escape"];

test.each([
  ["page", "tab", []],
  ["button", "pointer", []],
  ["select", "pointer", []],
  ["radio", "pointer", []],
  ["slider", "pointer", []],
  ["scroller", "pointer", []],
  ["button", "tab", ["Space"]],
  ["select", "tab", ["W", "5", "Space", "ArrowRight", "Home"]],
  ["select", undefined, ["Space", "ArrowRight", "Home"]],
  ["radio", "tab", ["Space", "ArrowRight", "Home"]],
  ["slider", "tab", ["ArrowRight", "Home"]],
  ["scroller", "tab", ["Space", "ArrowRight", "Home"]],
  ["number", "pointer", ["5", "ArrowRight", "Home", "Mod+Z", "Escape"]],
  ["text", "pointer", KEYS],
  ["menu", "pointer", KEYS],
  ["modal", "pointer", KEYS],
])("a %s focused by %s keeps %j", (on, by, kept) => {
  expect(KEYS.filter((keys) => controlKeeps({ on, by }, keys))).toEqual(kept);
});

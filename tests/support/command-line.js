import { spawnSync } from "node:child_process";
import { resolve } from "node:path";

/** Where `cargo build` puts the command line. */
export const PROGRAM_FOLDER = resolve(process.env.CARGO_TARGET_DIR ?? "target", "debug");

/** Runs `mazewright` with positional arguments and camel-cased flags, and gives its output. */
export function mazewright(words, flags, input) {
  const kebab = (name) => name.replace(/[A-Z]/g, (capital) => `-${capital.toLowerCase()}`);
  const options = Object.entries(flags).flatMap(([name, value]) => [
    `--${kebab(name)}`,
    `${value}`,
  ]);
  const { error, status, stdout, stderr } = spawnSync(
    resolve(PROGRAM_FOLDER, "mazewright"),
    [...words, ...options],
    { input, encoding: "utf8" },
  );
  // Status 1 is an answer too: no path, or gave up.
  if (error || status > 1) throw error ?? new Error(stderr);
  return stdout;
}

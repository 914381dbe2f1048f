// These install the last commit, not the files in the checkout.
import assert from "node:assert/strict";
import { join, resolve } from "node:path";
import { describe, test } from "node:test";
import { pathToFileURL } from "node:url";
import { scratchProject, testInstalled } from "../support/projects.js";

const repository = pathToFileURL(resolve("."));

describe("npm install from a git URL", () => testInstalled(`git+${repository}`));

describe("cargo", () => {
  const { folder, run } = scratchProject();

  test("install --git gives the command line", () => {
    run(`cargo install --locked --git "${repository}" --root . mazewright`);
    const maze = resolve("testdata/formats/cses-labyrinth.txt");
    const answer = run(`"${join(folder, "bin/mazewright")}" solve "${maze}" --json`);
    assert.equal(JSON.parse(answer).status, "found");
  });

  test("the library crates package cleanly and have sound docs", () => {
    run(`git clone "${repository}" clone`);
    const crates = ["core", "formats", "playground"].map((name) => `--package mazewright-${name}`);
    const selection = `--manifest-path clone/Cargo.toml ${crates.join(" ")}`;
    run(`cargo package --locked ${selection}`);
    run(`cargo doc --no-deps --config "build.rustdocflags=['-Dwarnings']" ${selection}`);
  });
});

import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { after, test } from "node:test";
import { servePlayground } from "../support/servers.js";

const server = await servePlayground();
after(server.close);

const start = (...options) =>
  spawnSync(process.execPath, ["bin/playground.js", ...options], { encoding: "utf8" });

test("it serves the site and nothing beside it", async () => {
  assert.equal(
    (await fetch(`${server.url}?embed`)).headers.get("content-type"),
    "text/html; charset=utf-8",
  );
  for (const path of ["package.json", "..%2F..%2Fpackage.json", "assets", "%"]) {
    assert.equal((await fetch(server.url + path)).status, 404);
  }
});

test("it serves the manual and its pictures", async () => {
  const page = await (await fetch(`${server.url}manual/`)).text();
  const [, picture] = page.match(/<main>.*?<img src="(.*?)"/s);
  const { headers } = await fetch(`${server.url}manual/${picture}`);
  assert.match(headers.get("content-type"), /^image\//);
});

test("a busy port, a bad port and an unknown option are explained", () => {
  const cases = [
    [["--port", new URL(server.url).port], /Choose another with --port/],
    [["--port", "http"], /--port must be a number/],
    [["--prot"], /--prot.*Usage/s],
  ];
  for (const [options, message] of cases) {
    const { status, stderr } = start(...options);
    assert.equal(status, 2);
    assert.match(stderr, message);
  }
});

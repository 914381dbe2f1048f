#!/usr/bin/env node
// Serves the built playground to this computer only.
import { readdirSync, readFileSync } from "node:fs";
import { createServer } from "node:http";
import { extname, join, sep } from "node:path";
import { fileURLToPath } from "node:url";
import { parseArgs } from "node:util";

// Browsers keep saved mazes by port, so the default never changes.
const DEFAULT_PORT = "8642";
const USAGE = `Usage: mazewright-playground [--port N]

Serves the Mazewright playground on localhost, at port ${DEFAULT_PORT} unless told otherwise.`;

/** @type {Record<string, string>} */
const MEDIA_TYPES = {
  ".css": "text/css",
  ".gif": "image/gif",
  ".html": "text/html; charset=utf-8",
  ".jpg": "image/jpeg",
  ".js": "text/javascript",
  ".png": "image/png",
  ".svg": "image/svg+xml",
  ".txt": "text/plain; charset=utf-8",
  ".wasm": "application/wasm",
  ".webp": "image/webp",
};

/**
 * @param {string} message
 * @returns {never}
 */
function fail(message) {
  console.error(message);
  process.exit(2);
}

function readArguments() {
  try {
    return parseArgs({
      options: {
        port: { type: "string", default: DEFAULT_PORT },
        help: { type: "boolean", short: "h" },
      },
    }).values;
  } catch (error) {
    fail(`${error instanceof Error ? error.message : error}\n\n${USAGE}`);
  }
}

/** The site by URL path. Requests are looked up here, so none can name another file. */
function readSite() {
  const folder = fileURLToPath(new URL("../dist/site", import.meta.url));
  const names = readdirSync(folder, { recursive: true, encoding: "utf8" }).filter(extname);
  return new Map(
    names.map((name) => [
      `/${name.replaceAll(sep, "/")}`,
      {
        type: MEDIA_TYPES[extname(name)] ?? "application/octet-stream",
        body: readFileSync(join(folder, name)),
      },
    ]),
  );
}

const { port, help } = readArguments();
if (help) {
  console.log(USAGE);
  process.exit();
}
if (!/^\d+$/.test(port) || Number(port) > 65535) {
  fail(`--port must be a number from 0 to 65535, not "${port}".`);
}

const site = readSite();
const server = createServer((request, response) => {
  const [path] = (request.url ?? "/").split("?");
  const file = site.get(path.endsWith("/") ? `${path}index.html` : path);
  response.writeHead(file ? 200 : 404, { "content-type": file?.type ?? "text/plain" });
  response.end(file?.body ?? "Not found");
});
server.on("error", (error) =>
  fail(`Cannot serve on port ${port} (${error.message}). Choose another with --port.`),
);
server.listen(Number(port), "127.0.0.1", () => {
  const address = /** @type {import("node:net").AddressInfo} */ (server.address());
  console.log(`Mazewright is at http://localhost:${address.port}/ (Ctrl+C stops it)`);
});

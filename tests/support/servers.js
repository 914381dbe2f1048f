import { spawn } from "node:child_process";
import { createInterface } from "node:readline";

/** Starts a playground script on a free port, and gives its `url` and a way to `close` it. */
export async function servePlayground(script = "bin/playground.js") {
  const server = spawn(process.execPath, [script, "--port", "0"], {
    stdio: ["ignore", "pipe", "inherit"],
  });
  for await (const line of createInterface({ input: server.stdout })) {
    return { url: line.match(/http:\S+/)[0], close: () => server.kill() };
  }
  throw new Error(`${script} stopped without serving`);
}

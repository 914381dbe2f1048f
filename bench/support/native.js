import { spawn } from "node:child_process";
import { createInterface } from "node:readline";

const PROGRAM = "target/release/mazewright-bench";

/** A process of crates/bench. */
export class Native {
  #process = spawn(PROGRAM, { stdio: ["pipe", "pipe", "inherit"] });
  #lines = createInterface({ input: this.#process.stdout })[Symbol.asyncIterator]();

  /** Runs `work` with a fresh process. */
  static async with(work) {
    const native = new Native();
    try {
      return await work(native);
    } finally {
      native.#process.kill();
    }
  }

  async ask(request, bytes) {
    this.#process.stdin.write(`${JSON.stringify(request)}\n`);
    if (bytes) this.#process.stdin.write(bytes);
    const { value, done } = await this.#lines.next();
    if (done) throw new Error(`${PROGRAM} stopped at a "${request.do}" request`);
    return JSON.parse(value);
  }

  load(grid) {
    const { width, height } = grid;
    return this.ask({ do: "load", width, height, features: grid.features() }, grid.weights());
  }

  /** A function that times queries on the loaded grid. */
  async prepare(library, { afresh, ...options }) {
    const { finder } = await this.ask({ do: "prepare", library, ...options });
    return (queries) =>
      this.ask({
        do: "run",
        finder,
        afresh,
        queries: queries.map(({ start, goal }) => [start, goal]),
      });
  }
}

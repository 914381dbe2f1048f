import { defineConfig } from "vitest/config";

export default defineConfig({
  test: { include: ["tests/*.test.js"] },
  oxc: { jsx: { runtime: "automatic", importSource: "preact" } },
});

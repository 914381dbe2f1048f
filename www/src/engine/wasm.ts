// The Rust comes in two builds. The starter holds only what the first view needs, compiled for size;
// the library is the npm package, compiled for speed, and is fetched when first wanted.

import libraryUrl from "mazewright/mazewright.wasm?url";
import initStarter from "#starter";
import starterUrl from "#starter/wasm?url";
import { markNotLoaded } from "./not-loaded.ts";

async function download(url: string): Promise<ArrayBuffer> {
  try {
    const response = await fetch(url);
    if (!response.ok) throw new Error(`${response.status} for ${url}`);
    return await response.arrayBuffer();
  } catch (error) {
    throw markNotLoaded(error as Error);
  }
}

/** Keeps the first success. After a failure, the next call tries again. */
function once<Value>(attempt: () => Promise<Value>): () => Promise<Value> {
  let kept: Promise<Value> | undefined;
  return () => {
    kept ??= attempt().catch((error) => {
      kept = undefined;
      throw error;
    });
    return kept;
  };
}

const compiler = (url: string) => once(async () => WebAssembly.compile(await download(url)));

/** The modules that workers start from. These need no `import()`, so they outlive a lost network. */
export const compileStarter = compiler(starterUrl);
export const compileLibrary = compiler(libraryUrl);

/** Makes "#starter" callable on this thread. */
export const loadStarter = once(async () => {
  await initStarter({ module_or_path: await compileStarter() });
});

/** The same for "mazewright/manual". If its script fails to arrive, it may fail until a reload. */
export const loadLibrary = once(async () => {
  const [module, bindings] = await Promise.all([compileLibrary(), import("mazewright/manual")]);
  await bindings.default({ module_or_path: module });
});

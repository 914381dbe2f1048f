// The Rust comes in two builds. The starter holds only what the first view needs, compiled for size;
// the library is the npm package, compiled for speed, and is fetched when first wanted.

import libraryUrl from "mazewright/mazewright.wasm?url";
import initStarter from "#starter";
import starterUrl from "#starter/wasm?url";

type Init = (source: { module_or_path: WebAssembly.Module }) => Promise<unknown>;

function loader(
  url: string,
  bindings: () => Promise<{ default: Init }>,
): () => Promise<WebAssembly.Module> {
  let loading: Promise<WebAssembly.Module> | undefined;
  const compile = async () => WebAssembly.compile(await (await fetch(url)).arrayBuffer());
  const load = async () => {
    try {
      const [module, { default: init }] = await Promise.all([compile(), bindings()]);
      await init({ module_or_path: module });
      return module;
    } catch (error) {
      // The network may be back by the next call.
      loading = undefined;
      throw error;
    }
  };
  return () => {
    loading ??= load();
    return loading;
  };
}

/** Makes "#starter" callable on this thread. The result is the module that workers start from. */
export const loadStarter = loader(starterUrl, async () => ({ default: initStarter }));

/** The same for "mazewright/manual". */
export const loadLibrary = loader(libraryUrl, () => import("mazewright/manual"));

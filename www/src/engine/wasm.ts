import init from "mazewright/manual";
import url from "mazewright/mazewright.wasm?url";

let compiled: Promise<WebAssembly.Module> | undefined;

/** Starts the wasm on this thread, once. The result is the module that workers start from. */
export function loadWasm(): Promise<WebAssembly.Module> {
  compiled ??= (async () => {
    const module = await WebAssembly.compile(await (await fetch(url)).arrayBuffer());
    await init({ module_or_path: module });
    return module;
  })();
  return compiled;
}

import { transfer } from "comlink";
import type { ParseOptions } from "mazewright/manual";
import { runJob } from "./job-worker.ts";
import type { Opened } from "./jobs/files.ts";

/**
 * Reads a maze from a file, in a worker. The worker is never handed the file: in a page opened from
 * disk, WebKit lets only this thread read a Blob.
 */
export async function readFile(
  { file, companions = [] }: { file: Blob; companions?: readonly File[] },
  options: ParseOptions,
  stop: { signal: AbortSignal },
): Promise<Opened> {
  const bytes = await file.arrayBuffer();
  const files: Record<string, ArrayBuffer> = {};
  for (const companion of companions) files[companion.name] = await companion.arrayBuffer();
  const input = transfer({ bytes, options: { ...options, files } }, [
    bytes,
    ...Object.values(files),
  ]);
  const opened = await runJob("readUnlessPicture", input, stop);
  if (opened) return opened;
  const picture = await createImageBitmap(file).catch((error: Error) => {
    throw Object.assign(new Error(error.message), { detail: { code: "bad-picture" } });
  });
  return runJob("readPicture", transfer({ picture, options }, [picture]), stop);
}

/** A file's text, in whatever encoding it was saved. */
export async function readText(file: Blob): Promise<string> {
  const bytes = await file.arrayBuffer();
  return runJob("decode", transfer(bytes, [bytes]));
}

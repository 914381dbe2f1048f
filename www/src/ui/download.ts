/** Long enough for a browser to have begun reading the largest file. */
const KEEP_MS = 60_000;

/** Offers some content as a file to save. */
export function download(name: string, content: BlobPart, type: string): void {
  const href = URL.createObjectURL(new Blob([content], { type }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), KEEP_MS);
}

import { say, type Wording } from "./messages.ts";

type ErrorWording = Wording | ((detail: never) => Wording);

const wordings = new Map<string, ErrorWording>();

/** Teaches `explain` the words for some error codes. */
export function wordErrors(table: Record<string, ErrorWording>): void {
  for (const [code, wording] of Object.entries(table)) wordings.set(code, wording);
}

/** What went wrong, in the current language. Takes a thrown error, or the `detail` of a coded one. */
export function explain(error: unknown): string {
  const { detail = error, message }: { detail?: unknown; message?: string } = Object(error);
  const { code }: { code?: string } = Object(detail);
  const wording = wordings.get(code ?? "");
  if (wording) return say(typeof wording === "function" ? wording(detail as never) : wording);
  const cause = message ?? code ?? String(error);
  return say([`Something went wrong: ${cause}`, `出错了：${cause}`, `發生錯誤：${cause}`]);
}

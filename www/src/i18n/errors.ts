import { say, type Wording } from "./messages.ts";

type ErrorWording = Wording | ((params: never) => Wording);

const wordings = new Map<string, ErrorWording>();

/** Teaches `explain` the words for some error codes. */
export function wordErrors(table: Record<string, ErrorWording>): void {
  for (const [code, wording] of Object.entries(table)) wordings.set(code, wording);
}

/** What went wrong, in the current language where the error carries a known code. */
export function explain(error: unknown): string {
  const { code, params, message } = Object(error) as {
    code?: string;
    params?: unknown;
    message?: string;
  };
  const wording = wordings.get(code ?? "");
  if (wording) return say(typeof wording === "function" ? wording(params as never) : wording);
  const cause = message ?? String(error);
  return say([`Something went wrong: ${cause}`, `出错了：${cause}`, `發生錯誤：${cause}`]);
}

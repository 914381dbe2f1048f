import { say, type Wording } from "./messages.ts";

type ErrorWording = Wording | ((detail: never) => Wording);

const wordings = new Map<string, ErrorWording>().set("not-loaded", [
  "This part of the page could not be loaded. The connection may be down, or the site updated: reload it.",
  "这部分页面未能加载。可能是网络断开，或网站已更新，请重新加载。",
  "這部分頁面未能載入。可能是網路中斷，或網站已更新，請重新載入。",
]);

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

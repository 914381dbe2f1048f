import { owned } from "../../state/owned.ts";
import { toast } from "../../ui/toast.tsx";
import { t } from "./messages.ts";

/** A text box is no use with more than this in it. */
const MOST_BYTES = 20_000_000;

/** It outlives the panel, so that a look at another tab loses nothing. */
export const [answer, setAnswer] = owned("");

/** Takes pasted or dropped text, or a file of it, as the answer. */
export async function receive(arrival: string | File): Promise<void> {
  if (typeof arrival === "string") return setAnswer(arrival);
  const text = arrival.size <= MOST_BYTES && decode(new Uint8Array(await arrival.arrayBuffer()));
  if (text && !text.includes("\0")) setAnswer(text);
  else toast(t.notText(arrival.name), { tone: "warning" });
}

/** Windows PowerShell writes a program's output as UTF-16. */
function decode(bytes: Uint8Array): string {
  const isUtf16 = bytes[0] === 0xff && bytes[1] === 0xfe;
  return new TextDecoder(isUtf16 ? "utf-16le" : "utf-8").decode(bytes);
}

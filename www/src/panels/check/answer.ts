import { readText } from "../../engine/read-file.ts";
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
  const text = arrival.size <= MOST_BYTES && (await readText(arrival));
  if (text && !text.includes("\0")) setAnswer(text);
  else toast(t.notText(arrival.name), { tone: "warning" });
}

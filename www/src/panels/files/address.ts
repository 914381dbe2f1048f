// Each entry of the browser's history stands for one maze: by its link, or by its id in the entry's state.

import { effect } from "@preact/signals";
import { own } from "../../state/maze.ts";
import { reopen } from "../../state/my-mazes.ts";
import { toastError } from "../../ui/toast.tsx";

/** The user's own maze, by id, once the page has shown one. */
let ownId: string | undefined;
/** The navigation that is being followed. Meanwhile the address is ahead of the board. */
let following: AbortController | undefined;

function writeAddress(): void {
  const { id, link } = own.value.maze;
  // Once drawn on or named, a link's maze is the user's own.
  const fragment = own.value.keeping === "kept" ? undefined : link;
  if (following) return;
  if (!fragment) ownId = id;
  const address = location.href.split("#")[0] + (fragment ?? "");
  history.replaceState(fragment ? null : { maze: id }, "", address);
}

/** Opens what the address stands for. If that is nothing, `otherwise` does what it likes. */
async function follow(otherwise?: () => Promise<unknown>): Promise<void> {
  following?.abort();
  const navigation = new AbortController();
  following = navigation;
  const [fragment, id] = [location.hash, history.state?.maze];
  try {
    if (fragment.startsWith("#v"))
      await (await import("./link.tsx")).openLink(fragment, ownId, navigation.signal);
    else await (id ? reopen(id) : otherwise?.());
  } catch (error) {
    if (navigation.signal.aborted) return;
    // The header and a message of its own tell of storage that cannot be used.
    if (Object(error).code !== "storage-blocked") toastError(error);
    await otherwise?.();
  }
  if (following !== navigation) return;
  following = undefined;
  // The user may have chosen to stay, or the link may have been no good.
  writeAddress();
}

/** Opens the maze that the address stands for, now and after each Back or Forward. */
export async function followAddress(): Promise<void> {
  await follow(reopen);
  effect(writeAddress);
  addEventListener("popstate", () => follow());
}

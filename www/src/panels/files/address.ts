// Each entry of the browser's history stands for one maze: by its link, or by its id in the entry's state.

import { effect, signal } from "@preact/signals";
import { own } from "../../state/maze.ts";
import { reopen } from "../../state/my-mazes.ts";
import type { OpenMaze } from "../../state/open-maze.ts";
import { toastError } from "../../ui/toast.tsx";

const linked = signal<{ maze: OpenMaze; fragment: string }>();
/** The user's own maze, by id, once the page has shown one. */
let ownId: string | undefined;

/** The link that the maze on the board is still no more than. */
function shownLink(): string | undefined {
  const { maze, keeping } = own.value;
  return linked.value?.maze === maze && keeping !== "kept" ? linked.value.fragment : undefined;
}

function writeAddress(): void {
  const link = shownLink();
  if (!link) ownId = own.value.maze.id;
  history.replaceState(
    link ? null : { maze: ownId },
    "",
    location.href.split("#")[0] + (link ?? ""),
  );
}

/** Resolves to whether the address holds a link that could be read. */
async function followLink(): Promise<boolean> {
  const [fragment, before] = [location.hash, ownId];
  if (!fragment.startsWith("#v")) return false;
  try {
    const maze = await (await import("./link.tsx")).openLink(fragment, before);
    if (maze) linked.value = { maze, fragment };
    return true;
  } catch (error) {
    toastError(error);
    return false;
  }
}

/** Opens the maze that the address stands for, now and after each Back or Forward. */
export async function followAddress(): Promise<void> {
  if (!(await followLink())) await reopen(history.state?.maze).catch(toastError);
  effect(writeAddress);
  addEventListener("popstate", async ({ state }) => {
    if (!(await followLink()) && state?.maze) await reopen(state.maze).catch(toastError);
    // The user may have chosen to stay, or the link may have been no good.
    writeAddress();
  });
}

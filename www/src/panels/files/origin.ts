import type { VNode } from "preact";
import { own } from "../../state/maze.ts";
import { owned } from "../../state/owned.ts";

/** What is said above the board about where the user's maze came from, until they open another. */
export const [originBanner, tellOrigin] = owned<VNode>();

export const dismissOrigin = () => tellOrigin(undefined);

own.subscribe(dismissOrigin);

import "./errors.ts";
import { runJob } from "../../engine/index.ts";
import { isEmbedded, showMoment } from "../../state/moment.ts";
import { openNew, reopen, storedMazes } from "../../state/my-mazes.ts";
import type { OpenMaze } from "../../state/open-maze.ts";
import { fromSetup } from "../../state/setup.ts";
import { Button } from "../../ui/Button.tsx";
import { toastError } from "../../ui/toast.tsx";
import { OriginNotice } from "./OriginNotice.tsx";
import { tellOrigin } from "./origin.ts";
import { t } from "./words.ts";

/** Shows a link's maze. `ownId` is the user's own that was on the board, if one was. */
export async function openLink(fragment: string, ownId?: string): Promise<OpenMaze | undefined> {
  // Even a link cut within its first characters is known for one.
  const content = fragment.length < "#v=1".length ? "#v=1" : fragment;
  const { maze, setup } = await runJob("readMaze", { content });
  if (!setup) throw { code: "no-maze" };
  const hasOwn = !isEmbedded(setup) && (await storedMazes()).length > 0;
  const contents = { name: setup.name, maze, settings: fromSetup(setup) };
  const opened = await openNew(contents, isEmbedded(setup) ? "never" : "unstored");
  if (!opened) return undefined;
  showMoment(setup);
  const goBack = <Button onClick={() => reopen(ownId).catch(toastError)}>{t.backToOwn}</Button>;
  if (hasOwn) tellOrigin(opened, <OriginNotice actions={goBack}>{t.linked}</OriginNotice>);
  return opened;
}

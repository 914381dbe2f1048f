import "./errors.ts";
import { runJob } from "../../engine/index.ts";
import * as shelf from "../../state/keeping/shelf.ts";
import { isEmbedded, showMoment } from "../../state/moment.ts";
import { openNew, reopen } from "../../state/my-mazes.ts";
import { fromSetup } from "../../state/setup.ts";
import { Button } from "../../ui/Button.tsx";
import { toastError } from "../../ui/toast.tsx";
import { OriginNotice } from "./OriginNotice.tsx";
import { tellOrigin } from "./origin.ts";
import { t } from "./words.ts";

/** Shows a link's maze. `ownId` is the user's own that was on the board, if one was. */
export async function openLink(
  fragment: string,
  ownId: string | undefined,
  signal: AbortSignal,
): Promise<void> {
  // Even a link cut within its first characters is known for one.
  const content = fragment.length < "#v=1".length ? "#v=1" : fragment;
  const { maze, setup } = await runJob("readMaze", { content }, { signal });
  if (!setup) throw { code: "no-maze" };
  const isSheet = setup.view.some(([name]) => name === "q");
  const standsAlone = isSheet || isEmbedded(setup);
  const hasOwn = !standsAlone && (await shelf.list().catch(() => [])).length > 0;
  signal.throwIfAborted();
  const contents = {
    name: setup.name,
    maze,
    settings: fromSetup(setup),
    program: setup.program,
    link: fragment,
    isSheet,
  };
  const opened = await openNew(contents, standsAlone ? "never" : "unstored");
  if (!opened) return;
  showMoment(setup);
  const goBack = <Button onClick={() => reopen(ownId).catch(toastError)}>{t.backToOwn}</Button>;
  if (hasOwn) tellOrigin(<OriginNotice actions={goBack}>{t.linked}</OriginNotice>);
}

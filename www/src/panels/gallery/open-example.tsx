import type { SavedProgram } from "mazewright/manual";
import { JobWorker } from "../../engine/index.ts";
import { say } from "../../i18n/messages.ts";
import { downloadSize } from "../../runner/download.ts";
import { usualCoordinates } from "../../state/coordinates.ts";
import { narrow, reducedMotion } from "../../state/environment.ts";
import { own } from "../../state/maze.ts";
import { inheritedSettings, openNew } from "../../state/my-mazes.ts";
import type { OpenMaze } from "../../state/open-maze.ts";
import { playFrom } from "../../state/playback.ts";
import { hasRecording } from "../../state/recording.ts";
import { activatePane } from "../../state/settings.ts";
import { chooseMode } from "../../state/view.ts";
import { closeDialog } from "../../ui/Dialog.tsx";
import { OriginNotice, TakeBack } from "../files/OriginNotice.tsx";
import { tellOrigin } from "../files/origin.ts";
import { type Example, mazeOf, settingsOf } from "./example.ts";
import { t } from "./messages.ts";

/** Each example takes the place of the last, so that browsing pushes no draft of the user's out. */
let latest: OpenMaze | undefined;

/** Where there are no compilers, the program's log gets the same replay and diagnosis. */
async function runnable(program: SavedProgram): Promise<SavedProgram> {
  const hasCompilers = (await downloadSize("python")) !== null;
  return hasCompilers
    ? { ...program, log: "" }
    : { ...program, language: "other", source: "", input: "" };
}

/** Closes the gallery and puts an example on the board, unless `signal` says that it was closed first. */
export async function openExample(example: Example, signal: AbortSignal): Promise<void> {
  const worker = new JobWorker();
  const maze = await mazeOf(example, worker).finally(() => worker.close());
  const program = example.program && (await runnable(example.program));
  signal.throwIfAborted();
  closeDialog();
  const settings = { ...settingsOf(example), coordinates: usualCoordinates() };
  const name = say(example.title);
  const spare = own.peek().keeping === "draft" ? latest : undefined;
  const opened = await openNew(
    { name, maze, settings, program, handsDown: inheritedSettings() },
    "draft",
    spare,
  );
  if (!opened) return;
  latest = opened;
  chooseMode(settings.mode);
  activatePane(0);
  tellOrigin(<Caption example={example} />);
  const showsSearch = !program && !example.view;
  if (showsSearch && !reducedMotion.peek()) playFrom(0);
}

function Caption({ example }: { example: Example }) {
  // A phone has room for this or for a program's diagnosis.
  if (narrow.value && hasRecording.value) return null;
  return (
    <OriginNotice actions={<TakeBack label={t.back} />}>
      <strong>{say(example.title)}</strong> · {say(example.line)}
    </OriginNotice>
  );
}

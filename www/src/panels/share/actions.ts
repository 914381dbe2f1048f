// Turns what is on the board into a link or a file.

import type { Exported, ExportFormat } from "mazewright/manual";
import { runJob } from "../../engine/index.ts";
import { engine } from "../../state/engine.ts";
import { drawing } from "../../state/maze.ts";
import { activePane } from "../../state/settings.ts";
import { download } from "../../ui/download.ts";
import { toast } from "../../ui/toast.tsx";
import { loadCodec, SMALL_CELLS, visiting } from "../files/autosave.ts";
import { current } from "../files/entry.ts";
import { presentSetup } from "../files/moment.ts";
import { t } from "./messages.ts";

export const mazeName = () => (visiting.peek() ? "" : current.peek().name);

export function fileName(extension: string): string {
  return `${mazeName().replace(/\.\w{1,4}$/, "") || "maze"}.${extension}`;
}

export async function makeLink(embed: boolean): Promise<string> {
  const writing = { maze: drawing.snapshot(), options: presentSetup(embed) };
  const isSmall = writing.maze.weights.length <= SMALL_CELLS;
  const fragment = isSmall
    ? (await loadCodec()).writeLink(writing)
    : await runJob("writeLink", writing);
  return `${location.href.split("#")[0]}#${fragment}`;
}

export const sayCopied = () => toast(t.linkCopied, { tone: "success" });

export async function saveAsFile(): Promise<void> {
  const options = { ...presentSetup(), name: mazeName() };
  const text = await runJob("writeFile", { maze: drawing.snapshot(), options });
  download(fileName("mazewright"), text, "application/octet-stream");
}

export interface ExportChoice {
  format: ExportFormat;
  solved: boolean;
  title: string;
}

export async function makeExport(
  { format, solved, title }: ExportChoice,
  signal: AbortSignal,
): Promise<Exported> {
  const path = solved ? await engine.path(activePane.peek()) : [];
  return runJob(
    "writeExport",
    { maze: drawing.snapshot(), options: { format, title, path } },
    { signal },
  );
}

// Turns what is on the board into a link or a file.

import type { Exported, ExportFormat, SnippetLanguage } from "mazewright/manual";
import { runJob } from "../../engine/index.ts";
import { engine } from "../../state/engine.ts";
import { drawing, openMaze, own, settings } from "../../state/maze.ts";
import { presentSetup } from "../../state/moment.ts";
import { activePane, paneOptions } from "../../state/settings.ts";
import { OPENING_SETTINGS } from "../../state/setup.ts";
import { mode } from "../../state/view.ts";
import { download } from "../../ui/download.ts";
import { toast } from "../../ui/toast.tsx";
import { t } from "./messages.ts";

export function fileName(extension: string, suffix = ""): string {
  return `${openMaze.peek().name.replace(/\.\w{1,4}$/, "") || "maze"}${suffix}.${extension}`;
}

export async function makeLink(choice?: Parameters<typeof presentSetup>[0]): Promise<string> {
  const writing = { maze: drawing.value, options: presentSetup(choice) };
  const fragment = await runJob("writeLink", writing);
  return `${location.href.split("#")[0]}#${fragment}`;
}

export const sayCopied = () => toast(t.linkCopied, { tone: "success" });

export async function saveAsFile(): Promise<void> {
  const options = { ...presentSetup({ withProgram: true }), name: openMaze.peek().name };
  const exported = openMaze.peek() === own.peek().maze ? own.peek().beginExport() : undefined;
  const text = await runJob("writeFile", { maze: drawing.value, options });
  download(fileName("mazewright"), text, "application/octet-stream");
  exported?.();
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
  const options = { format, title, path, ...openMaze.peek().settings.rules };
  return runJob("writeExport", { maze: drawing.value, options }, { signal });
}

export function makeCode(language: SnippetLanguage, signal: AbortSignal): Promise<string> {
  const { smooth, range, crowd } = mode.peek() === "explore" ? settings.peek() : OPENING_SETTINGS;
  const snippet = { language, smooth, range, flowField: crowd > 0 };
  const options = paneOptions.peek()[activePane.peek()];
  return runJob("writeCode", { maze: drawing.value, options, snippet }, { signal });
}

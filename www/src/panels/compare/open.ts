/** Runs a scenario file on the current maze, whose file had the name `mapName` if that is known. */
export async function openScenario(file: File, mapName?: string): Promise<void> {
  const { runScenario } = await import("./runs.ts");
  await runScenario(file, mapName);
}

import { readText } from "../../engine/read-file.ts";
import { chooseMode } from "../../state/view.ts";

export async function isSetFile(file: Blob): Promise<boolean> {
  return /^\s*mazewright-class /.test(await file.slice(0, 64).text());
}

/** Opens a `.mazewright-class` file in the Class view. */
export async function openSetFile(file: Blob): Promise<void> {
  const [{ adoptSet }, { endDraft }] = await Promise.all([
    import("./sets.ts"),
    import("./draft.ts"),
    import("./errors.ts"),
  ]);
  await adoptSet(await readText(file));
  endDraft();
  chooseMode("class");
}

import { useSignal } from "@preact/signals";
import { ChevronLeft, ChevronRight, Copy, Download } from "lucide-preact";
import { useEffect, useMemo } from "preact/hooks";
import { runJob } from "../../engine/index.ts";
import { drawing } from "../../state/maze.ts";
import { Button, IconButton } from "../../ui/Button.tsx";
import { copyText } from "../../ui/copy.ts";
import { download } from "../../ui/download.ts";
import { NumberField } from "../../ui/Field.tsx";
import { toast, toastError } from "../../ui/toast.tsx";
import { browse, browsed, choosePath, chosenNumber, searchKey } from "./browsing.ts";
import { t } from "./path-messages.ts";
import { activeVerdict, searchSoFar, style } from "./path-style.ts";

const COPIED_CHARACTERS = 4e6;
const SAVED_CHARACTERS = 64e6;

/** Steps through the paths that `all-paths` has found. */
export function PathChooser() {
  useEffect(browse, []);
  if (!browsed.value?.census.count) return null;
  const { census, path, jumps, isSurveying } = browsed.value;
  const number = chosenNumber.value ?? browsed.value.number;
  const moves = path.length / 2 - jumps.length - 1;
  const isBusy = isSurveying || activeVerdict.value?.status === "running";
  const standing = census.complete ? t.isShortest : t.isShortestSoFar;
  // Off either end the numbers wrap, so that no button is disabled under the keyboard's focus.
  const step = (by: number) => choosePath(((number - 1 + by + census.count) % census.count) + 1);
  return (
    <>
      <h2 class="section-title">{t.everyPath}</h2>
      <div class="path-chooser">
        <NumberField
          label={t.number}
          value={number}
          min={1}
          max={census.count}
          onChange={choosePath}
        />
        <IconButton icon={ChevronLeft} label={t.previous} onClick={() => step(-1)} />
        <IconButton icon={ChevronRight} label={t.next} onClick={() => step(1)} />
        <Button onClick={() => choosePath(census.shortest ?? 1)}>{t.shortest}</Button>
      </div>
      <p role="status" aria-label={t.chosen} aria-busy={isBusy}>
        {(census.complete ? t.oneOf : t.oneOfSoFar)(browsed.value.number, census.count, moves)}{" "}
        {moves === census.fewestMoves && <strong>{standing}</strong>}{" "}
        {!census.complete && !isBusy && t.mayBeMore}
      </p>
      <WholeList />
      <hr />
    </>
  );
}

function WholeList() {
  const isListing = useSignal(false);
  const left = useMemo(() => new AbortController(), [searchKey.value]);
  useEffect(() => () => left.abort(), [left]);

  async function list(mostCharacters: number) {
    if (isListing.value) return undefined;
    isListing.value = true;
    const input = { options: searchSoFar(), style: style.value, mostCharacters };
    try {
      return await runJob("listPaths", { ...input, changed: drawing.value }, left);
    } catch (error) {
      if (!left.signal.aborted) toastError(error);
      return undefined;
    } finally {
      isListing.value = false;
    }
  }

  async function copy(): Promise<void> {
    const made = await list(COPIED_CHARACTERS);
    if (made) await copyText(made.text, (made.isCut ? t.firstPaths : t.copiedAll)(made.count));
  }

  async function save(): Promise<void> {
    const made = await list(SAVED_CHARACTERS);
    if (!made) return;
    download(
      made.isCut ? `first-${made.count}-paths.txt` : "all-paths.txt",
      made.text,
      "text/plain",
    );
    if (made.isCut) toast(t.firstPaths(made.count), { tone: "warning" });
  }

  return (
    <>
      <div class="path-actions">
        <Button icon={Copy} onClick={copy}>
          {t.copyList}
        </Button>
        <Button icon={Download} onClick={save}>
          {t.saveList}
        </Button>
      </div>
      {isListing.value && <progress aria-label={t.everyPath} />}
    </>
  );
}

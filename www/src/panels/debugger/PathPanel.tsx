import "./details.css";
import { computed, useComputed, useSignal, useSignalEffect } from "@preact/signals";
import { Copy, ListOrdered, Table } from "lucide-preact";
import { useEffect } from "preact/hooks";
import { orderName } from "../../controls/order.ts";
import { runJob } from "../../engine/index.ts";
import type { Written } from "../../engine/jobs/paths.ts";
import { axesLabel } from "../../i18n/axes.ts";
import { explain } from "../../i18n/errors.ts";
import { entryOf } from "../../state/catalogue.ts";
import { coordinates } from "../../state/coordinates.ts";
import { engine, settled } from "../../state/engine.ts";
import { followMaze } from "../../state/follow-maze.ts";
import { drawing } from "../../state/maze.ts";
import { activePane } from "../../state/settings.ts";
import { showSearch } from "../../state/view.ts";
import { Button } from "../../ui/Button.tsx";
import { copyText } from "../../ui/copy.ts";
import { showDialog } from "../../ui/Dialog.tsx";
import { Field } from "../../ui/Field.tsx";
import { Segmented } from "../../ui/Segmented.tsx";
import { Select } from "../../ui/Select.tsx";
import { toastError } from "../../ui/toast.tsx";
import { browsed, searchKey } from "./browsing.ts";
import { t as details } from "./detail-messages.ts";
import { NoSearch } from "./NoSearch.tsx";
import { PathChooser } from "./PathChooser.tsx";
import { t } from "./path-messages.ts";
import {
  activeOptions,
  activeVerdict,
  chooseDirection,
  chooseForm,
  direction,
  FORMS,
  form,
  isAnyAngle,
  isDrawn,
  SHOWN_CHARACTERS,
  style,
} from "./path-style.ts";
import { ShortestCount } from "./ShortestCount.tsx";
import { openTraceTable } from "./TraceDialog.tsx";
import { VisitsDialog } from "./VisitsDialog.tsx";

const NO_CELLS = new Uint32Array();

const countsPaths = computed(() => entryOf(activeOptions.value.algorithm).countsPaths);

/** The active pane's paths as text, and the ways to its visits and its trace table. */
export function PathPanel() {
  if (!showSearch.value) return <NoSearch />;
  const { steps, status } = activeVerdict.value ?? {};
  return (
    <div class="stack path-panel">
      {countsPaths.value && <PathChooser />}
      <PathText />
      <ShortestCount />
      <hr />
      <p class="muted">{details.traceHint}</p>
      <div class="path-actions">
        <Button icon={Table} disabled={!steps} onClick={openTraceTable}>
          {details.traceTable}
        </Button>
        <Button
          icon={ListOrdered}
          disabled={!steps || status === "running"}
          onClick={() => showDialog(<VisitsDialog />)}
        >
          {t.visits}
        </Button>
      </div>
    </div>
  );
}

/** The chosen path, or else the search's result. Undefined while that is on its way. */
function usePath() {
  const result = useSignal<{ of: string; cells: Uint32Array }>();
  useSignalEffect(() => {
    let isCurrent = true;
    const [of, pane] = [searchKey.value, activePane.value];
    if (activeVerdict.value?.status === "running") result.value = undefined;
    else {
      engine.path(pane).then((cells) => {
        if (isCurrent) result.value = { of, cells };
      });
    }
    return () => {
      isCurrent = false;
    };
  });
  return useComputed(
    () =>
      browsed.value?.path ??
      (result.value?.of === searchKey.value ? result.value.cells : undefined),
  );
}

/** What the signs in the text mean. */
function keyTo(path: Uint32Array, jumps: number): string {
  const [axes, { base }, { moves, order }] = [axesLabel(), coordinates.value, activeOptions.value];
  const cells = path.length / 2;
  const count = cells - jumps - 1;
  const key = {
    cells: (isAnyAngle.value ? t.corners : t.cellsKey)(cells, axes, base),
    moves: {
      4: t.movesKey(count),
      8: `${t.movesKey(count)} ${t.diagonalsKey}`,
      6: t.compassKey(count),
      knight: `${t.movesKey(count)} ${t.leapsKey}`,
    }[moves],
    triples: t.triplesKey(axes, base, orderName(order)),
    matrix: t.matrixKey,
    numbers: t.numbersKey,
  }[form.value];
  const again = isDrawn.value && doublesBack(path) && t.doublesBack;
  return [key, jumps > 0 && t[`${form.value}Jump`], again].filter(Boolean).join(" ");
}

function doublesBack(path: Uint32Array): boolean {
  const seen = new Set<string>();
  for (let at = 0; at < path.length; at += 2) seen.add(`${path[at]} ${path[at + 1]}`);
  return seen.size < path.length / 2;
}

function PathText() {
  const path = usePath();
  const request = useComputed(() => ({ path: path.value ?? NO_CELLS, style: style.value }));
  const written = useSignal<Written & { jumps: number; of: unknown }>();
  useEffect(
    () =>
      followMaze({
        request: () => request.value,
        async run(worker, of, changed) {
          const input = { ...of, changed, mostCharacters: SHOWN_CHARACTERS };
          const answer = await worker.run("writePath", input);
          // Between an edit and its path, the old text stays, so that the box does not flicker.
          const isWaiting = !path.peek() && engine.holdPaint.peek();
          if (of === request.peek() && !isWaiting) written.value = { ...answer, of };
        },
        onError: toastError,
      }),
    [],
  );

  const { text = "", isCut, refusal, jumps = 0, of } = written.value ?? {};
  const cells = request.value.path.length / 2;
  async function copy(): Promise<void> {
    const whole = { ...request.value, mostCharacters: Infinity };
    const all = isCut && (await runJob("writePath", { ...whole, changed: drawing.value }));
    await copyText(all ? all.text : text, t.copied);
  }
  return (
    <>
      <h2 class="section-title">{t.pathText}</h2>
      <Field label={t.writeAs}>
        <Select
          label={t.writeAs}
          disabled={isAnyAngle.value}
          options={FORMS.map((value) => ({ value, label: t[value] }))}
          onChange={chooseForm}
          value={form.value}
        />
      </Field>
      <Segmented
        label={t.direction}
        disabled={isDrawn.value}
        options={(["forwards", "backwards"] as const).map((value) => ({ value, label: t[value] }))}
        onChange={chooseDirection}
        value={isDrawn.value ? "forwards" : direction.value}
      />
      <textarea
        class="input mono"
        data-drawn={isDrawn.value}
        readOnly
        rows={isDrawn.value ? 10 : 7}
        aria-label={t.pathText}
        value={text}
      />
      <p class="muted">
        {cells > 0
          ? refusal
            ? explain(refusal)
            : keyTo(request.value.path, jumps)
          : settled.value && path.value && t.noPath}{" "}
        {isCut && t.shortened}
      </p>
      <Button
        icon={Copy}
        disabled={!text || of !== request.value}
        onClick={() => copy().catch(toastError)}
      >
        {t.copyPath}
      </Button>
    </>
  );
}

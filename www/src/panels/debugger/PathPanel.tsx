import "./details.css";
import { signal, useSignal, useSignalEffect } from "@preact/signals";
import { Copy, Table } from "lucide-preact";
import { axesLabel } from "../../i18n/axes.ts";
import { coordinates, formatCell } from "../../state/coordinates.ts";
import { engine, settled } from "../../state/engine.ts";
import { activePane } from "../../state/settings.ts";
import { showSearch } from "../../state/view.ts";
import { Button } from "../../ui/Button.tsx";
import { bind } from "../../ui/bind.ts";
import { copyText } from "../../ui/copy.ts";
import { Segmented } from "../../ui/Segmented.tsx";
import { t } from "./detail-messages.ts";
import { NoSearch } from "./NoSearch.tsx";
import { openTraceTable } from "./TraceDialog.tsx";

const SHOWN_CELLS = 2000;

const direction = signal<"forwards" | "backwards">("forwards");

/** The first `count` cells of a flat path, in the chosen direction. */
function pathText(path: Uint32Array, count: number): string {
  const isReversed = direction.value === "backwards";
  return Array.from({ length: count }, (_, index) => {
    const at = isReversed ? path.length - 2 * index - 2 : 2 * index;
    return formatCell([path[at], path[at + 1]]);
  }).join(" ");
}

/** The active pane's path as text, and the way to its trace table. */
export function PathPanel() {
  const path = useSignal<Uint32Array>();
  useSignalEffect(() => {
    let isCurrent = true;
    const pane = activePane.value;
    if (engine.verdicts.value[pane]?.status !== "running") {
      engine.path(pane).then((cells) => {
        if (isCurrent) path.value = cells;
      });
    } else if (!engine.holdPaint.value) path.value = undefined;
    return () => {
      isCurrent = false;
    };
  });
  if (!showSearch.value) return <NoSearch />;

  const cells = path.value ?? new Uint32Array();
  const count = cells.length / 2;
  const copy = () => copyText(pathText(cells, count), t.copied);
  const isAnyAngle = engine.verdicts.value[activePane.value]?.caveat === "any-angle";
  return (
    <div class="stack path-panel">
      <h2 class="section-title">{t.pathText}</h2>
      <Segmented
        label={t.direction}
        options={(["forwards", "backwards"] as const).map((value) => ({ value, label: t[value] }))}
        {...bind(direction)}
      />
      <textarea
        class="input mono"
        readOnly
        rows={7}
        aria-label={t.pathText}
        value={pathText(cells, Math.min(count, SHOWN_CELLS))}
      />
      <p class="muted">
        {count > 0
          ? (isAnyAngle ? t.corners : t.cells)(count, axesLabel(), coordinates.value.base)
          : settled.value && path.value && t.noPath}{" "}
        {count > SHOWN_CELLS && t.shortened(SHOWN_CELLS)}
      </p>
      <Button icon={Copy} disabled={count === 0} onClick={copy}>
        {t.copyPath}
      </Button>
      <hr />
      <p class="muted">{t.traceHint}</p>
      <Button
        icon={Table}
        disabled={!engine.verdicts.value[activePane.value]?.steps}
        onClick={openTraceTable}
      >
        {t.traceTable}
      </Button>
    </div>
  );
}

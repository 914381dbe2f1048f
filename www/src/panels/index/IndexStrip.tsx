import "./index-strip.css";
import type { IndexSummary } from "mazewright/manual";
import { useEffect, useRef } from "preact/hooks";
import { ruleNames } from "../../i18n/features.ts";
import { formatBytes } from "../../i18n/messages.ts";
import { engine } from "../../state/engine.ts";
import { rulesInUse } from "../../state/settings.ts";
import { Switch } from "../../ui/Field.tsx";
import { followGraph, graph, setShowGraph, showGraph } from "./graph.ts";
import { t } from "./messages.ts";

function describe({ corners, edges, landmarks, bytes }: IndexSummary): string {
  const size = formatBytes(bytes).replace(" ", "\u00a0");
  return landmarks > 0 ? t.landmarks(landmarks, size) : t.size(corners, edges, size);
}

/** The state of a pane's index. All panes share the rules, and so the index. */
export function IndexStrip({ pane }: { pane: number }) {
  useEffect(() => followGraph(pane), [pane]);

  // Each edit blanks the verdict for a moment, which would make the strip flicker under a drag.
  const verdict = engine.verdicts.value[pane];
  const last = useRef(verdict);
  if (verdict?.status !== "running" || verdict.building !== undefined || verdict.index) {
    last.current = verdict;
  }
  const { building, index } = last.current ?? {};
  const [rule] = rulesInUse.value;

  return (
    <section class="index-strip" aria-label={t.index}>
      {rule && <p class="muted">{t.cannot(ruleNames[rule])}</p>}
      {building !== undefined && <progress aria-label={t.building} value={building} />}
      {index && !rule && (
        <>
          <p class="muted">
            {describe(index)} {showGraph.value && graph.value?.whole === false ? t.zoomIn : t.drag}
          </p>
          <Switch
            label={index.landmarks > 0 ? t.showLandmarks : t.showGraph}
            checked={showGraph.value}
            onChange={setShowGraph}
          />
        </>
      )}
    </section>
  );
}

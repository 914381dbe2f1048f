import { signal, useSignal } from "@preact/signals";
import { Copy } from "lucide-preact";
import { useEffect } from "preact/hooks";
import { searchName } from "../../controls/search-name.ts";
import { runJob } from "../../engine/index.ts";
import type { writeVisits } from "../../engine/jobs/paths.ts";
import { axesLabel } from "../../i18n/axes.ts";
import { explain } from "../../i18n/errors.ts";
import { coordinates } from "../../state/coordinates.ts";
import { changeSettings, drawing } from "../../state/maze.ts";
import { showLabels, showVisitOrder } from "../../state/view.ts";
import { Button } from "../../ui/Button.tsx";
import { bind } from "../../ui/bind.ts";
import { copyText } from "../../ui/copy.ts";
import { closeDialog, Dialog } from "../../ui/Dialog.tsx";
import { Switch } from "../../ui/Field.tsx";
import { Segmented } from "../../ui/Segmented.tsx";
import { toastError } from "../../ui/toast.tsx";
import { t as details } from "./detail-messages.ts";
import { t } from "./path-messages.ts";
import { activeOptions, SHOWN_CHARACTERS, searchSoFar, style } from "./path-style.ts";

const FORMS = ["list", "every", "matrix"] as const;
const form = signal<(typeof FORMS)[number]>("list");

/** The whole search's order of visits, as text to copy. */
export function VisitsDialog() {
  const visits = useSignal<ReturnType<typeof writeVisits>>();
  useEffect(() => {
    const closed = new AbortController();
    const input = {
      changed: drawing.peek(),
      options: searchSoFar(),
      style: style.peek(),
    };
    runJob("writeVisits", input, closed).then(
      (answer) => {
        visits.value = answer;
      },
      (error) => {
        if (closed.signal.aborted) return;
        toastError(error);
        closeDialog();
      },
    );
    return () => closed.abort();
  }, []);

  const written = visits.value?.forms[form.value];
  const text = written?.text ?? "";
  const key = {
    list: `${t.eachOnce} ${details.countedFrom(axesLabel(), coordinates.value.base)}`,
    every: `${t.withRepeats} ${details.countedFrom(axesLabel(), coordinates.value.base)}`,
    matrix: t.visitsKey,
  }[form.value];
  return (
    <Dialog
      wide
      title={`${t.visits}: ${searchName(activeOptions.value)}`}
      actions={
        <Button icon={Copy} variant="primary" disabled={!text} onClick={() => copyText(text)}>
          {t.copy}
        </Button>
      }
    >
      <div class="stack path-panel">
        <Segmented
          label={t.writeAs}
          options={FORMS.map((value) => ({ value, label: t[`${value}OfVisits`] }))}
          {...bind(form)}
        />
        <textarea
          class="input mono"
          data-drawn={form.value === "matrix"}
          readOnly
          rows={12}
          aria-label={t.visits}
          value={text.slice(0, SHOWN_CHARACTERS)}
        />
        {visits.value ? (
          <p class="muted">
            {t.visited(visits.value.cells)} {visits.value.status === "gave-up" && t.untilGaveUp}{" "}
            {written?.refusal ? explain(written.refusal) : written ? key : t.tooManyVisits}{" "}
            {text.length > SHOWN_CHARACTERS && t.shortened}
          </p>
        ) : (
          <progress aria-label={t.visits} />
        )}
        <Switch
          label={t.numberBoard}
          checked={showVisitOrder.value && showLabels.value}
          onChange={(on) => changeSettings({ visitOrder: on, labels: on || showLabels.value })}
        />
      </div>
    </Dialog>
  );
}

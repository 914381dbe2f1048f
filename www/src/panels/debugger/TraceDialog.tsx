import "./details.css";
import { useSignal } from "@preact/signals";
import { Download, Printer } from "lucide-preact";
import type { TraceTable } from "mazewright/manual";
import { render } from "preact";
import { useEffect } from "preact/hooks";
import { runJob } from "../../engine/index.ts";
import { algorithmName } from "../../i18n/algorithms.ts";
import { axesLabel } from "../../i18n/axes.ts";
import { coordinates } from "../../state/coordinates.ts";
import { drawing } from "../../state/maze.ts";
import { activePane, paneOptions } from "../../state/settings.ts";
import { Button } from "../../ui/Button.tsx";
import { closeDialog, Dialog, showDialog } from "../../ui/Dialog.tsx";
import { download } from "../../ui/download.ts";
import { toastError } from "../../ui/toast.tsx";
import { t } from "./detail-messages.ts";
import { toCsv, traceText } from "./trace-text.ts";

/** Already a hundred pages on paper. */
const MOST_ROWS = 1000;

export function openTraceTable(): void {
  showDialog(<TraceDialog />);
}

function TraceDialog() {
  const table = useSignal<TraceTable>();
  const options = paneOptions.value[activePane.value];
  useEffect(() => {
    const closed = new AbortController();
    const maze = drawing.value.snapshot();
    if (!maze.start) return closeDialog();
    runJob(
      "trace",
      { maze, start: maze.start, options, rows: MOST_ROWS },
      { signal: closed.signal },
    ).then(
      (answer) => {
        table.value = answer;
      },
      (error) => {
        if (closed.signal.aborted) return;
        closeDialog();
        toastError(error);
      },
    );
    return () => closed.abort();
  }, [options]);

  const rows = table.value ? traceText(table.value, options.algorithm, options.order) : [];
  const title = `${t.traceTable}: ${algorithmName(options.algorithm)}`;
  const note = `${t.countedFrom(axesLabel(), coordinates.value.base)} ${table.value?.complete === false ? t.firstSteps(MOST_ROWS) : ""}`;
  const save = () => download(`${options.algorithm}-trace.csv`, toCsv(rows), "text/csv");

  // A modal dialog prints as one clipped page, so a copy of the table stands in for the whole page.
  useEffect(() => {
    const sheet = Object.assign(document.createElement("div"), { className: "print-sheet" });
    const fill = () =>
      render([<h1 key="title">{title}</h1>, <Rows key="rows" rows={rows} note={note} />], sheet);
    document.body.append(sheet);
    addEventListener("beforeprint", fill);
    return () => {
      removeEventListener("beforeprint", fill);
      sheet.remove();
    };
  });

  return (
    <Dialog
      wide
      title={title}
      actions={
        <>
          <Button icon={Printer} disabled={!table.value} onClick={() => print()}>
            {t.print}
          </Button>
          <Button icon={Download} variant="primary" disabled={!table.value} onClick={save}>
            {t.saveCsv}
          </Button>
        </>
      }
    >
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it */}
      <section aria-label={t.traceTable} tabIndex={0}>
        {table.value ? <Rows rows={rows} note={note} /> : <progress aria-label={t.traceTable} />}
      </section>
    </Dialog>
  );
}

function Rows({ rows: [headings = [], ...steps], note }: { rows: string[][]; note: string }) {
  return (
    <table class="table trace">
      <caption class="muted">{note}</caption>
      <thead>
        <tr>
          {headings.map((heading) => (
            <th key={heading} scope="col">
              {heading}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {steps.map(([step, action, frontier]) => (
          <tr key={step}>
            <th scope="row">{step}</th>
            <td>{action}</td>
            <td class="mono">{frontier}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}

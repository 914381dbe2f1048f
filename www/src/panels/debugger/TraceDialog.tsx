import "./details.css";
import { useSignal } from "@preact/signals";
import { Download, Printer } from "lucide-preact";
import type { TraceTable } from "mazewright/manual";
import { render } from "preact";
import { useEffect, useLayoutEffect, useMemo } from "preact/hooks";
import { searchName } from "../../controls/search-name.ts";
import { runJob } from "../../engine/index.ts";
import "../../i18n/rule-errors.ts";
import { drawing } from "../../state/maze.ts";
import { activePane, paneOptions } from "../../state/settings.ts";
import { Button } from "../../ui/Button.tsx";
import { closeDialog, Dialog, showDialog } from "../../ui/Dialog.tsx";
import { download } from "../../ui/download.ts";
import { toast, toastError } from "../../ui/toast.tsx";
import { t } from "./detail-messages.ts";
import { traceCsv, traceKey, traceText } from "./trace-text.ts";

/** Already a hundred pages on paper. */
const MOST_ROWS = 1000;
/** About ten megabytes, with full frontiers. */
const MOST_SAVED_ROWS = 10_000;

export function openTraceTable(): void {
  showDialog(<TraceDialog />);
}

function TraceDialog() {
  const table = useSignal<TraceTable>();
  const isSaving = useSignal(false);
  const options = paneOptions.value[activePane.value];
  const closed = useMemo(() => new AbortController(), [options]);

  /** Undefined if the dialog has closed meanwhile, as it does on a failure. */
  async function trace(rows: number): Promise<TraceTable | undefined> {
    const maze = drawing.value;
    try {
      if (maze.info.value.starts.length > 0)
        return await runJob("trace", { maze, options, rows }, closed);
    } catch (error) {
      if (closed.signal.aborted) return undefined;
      toastError(error);
    }
    closeDialog();
    return undefined;
  }

  useEffect(() => {
    trace(MOST_ROWS).then((answer) => {
      table.value = answer;
    });
    return () => closed.abort();
  }, [closed]);

  async function save(): Promise<void> {
    isSaving.value = true;
    const whole = table.value?.complete ? table.value : await trace(MOST_SAVED_ROWS);
    isSaving.value = false;
    if (!whole) return;
    const part = whole.complete ? "" : `-first-${whole.rows.length}-steps`;
    download(`${options.algorithm}-trace${part}.csv`, traceCsv(whole, options), "text/csv");
    if (!whole.complete) toast(t.firstSteps(whole.rows.length), { tone: "warning" });
  }

  const rows = table.value ? traceText(table.value, options) : [];
  const title = `${t.traceTable}: ${searchName(options)}`;
  const isCut = table.value?.complete === false;
  const note = `${traceKey(options, table.value)} ${isCut ? t.firstSteps(MOST_ROWS) : ""}`;

  // A modal dialog prints as one clipped page, so a copy of the table stands in for the whole page.
  useLayoutEffect(() => {
    const sheet = Object.assign(document.createElement("div"), { className: "print-sheet" });
    const fill = () =>
      render([<h1 key="title">{title}</h1>, <Rows key="rows" rows={rows} note={note} />], sheet);
    document.body.append(sheet);
    document.documentElement.classList.add("has-print-sheet");
    addEventListener("beforeprint", fill);
    return () => {
      removeEventListener("beforeprint", fill);
      document.documentElement.classList.remove("has-print-sheet");
      sheet.remove();
    };
  });

  return (
    <Dialog
      wide
      title={title}
      actions={
        <>
          {isSaving.value && <progress aria-label={t.saveCsv} />}
          <Button icon={Printer} disabled={!table.value} onClick={() => print()}>
            {t.print}
          </Button>
          <Button
            icon={Download}
            variant="primary"
            disabled={!table.value || isSaving.value}
            onClick={save}
          >
            {t.saveCsv}
          </Button>
        </>
      }
    >
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it */}
      <section aria-label={t.traceTable} tabIndex={0}>
        {table.value ? (
          <Rows rows={rows} note={isCut ? `${note} ${t.csvHolds(MOST_SAVED_ROWS)}` : note} />
        ) : (
          <progress aria-label={t.traceTable} />
        )}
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

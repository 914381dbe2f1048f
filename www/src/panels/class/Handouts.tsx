import { Download, FileArchive, KeyRound, Link, Printer } from "lucide-preact";
import type { HomeworkSummary } from "mazewright/manual";
import { useRef, useState } from "preact/hooks";
import { runJob } from "../../engine/index.ts";
import { explain } from "../../i18n/errors.ts";
import type { KeptSet } from "../../state/keeping/class-shelf.ts";
import { Button } from "../../ui/Button.tsx";
import { Dialog, showDialog } from "../../ui/Dialog.tsx";
import { download } from "../../ui/download.ts";
import { Notice } from "../../ui/Notice.tsx";
import { useOutcome } from "../../ui/outcome.ts";
import { toast, toastError } from "../../ui/toast.tsx";
import { t } from "./messages.ts";
import { asShown, titleOf } from "./sets.ts";

const FILES = { links: ["csv", "text/csv"], mazes: ["zip", "application/zip"] };

/** A link to this computer opens on no other. */
export function warnIfLinksAreLocal(): void {
  if (location.protocol === "file:" || ["localhost", "127.0.0.1"].includes(location.hostname))
    toast(t.localLinks, { tone: "warning" });
}

async function save(set: KeptSet, what: keyof typeof FILES): Promise<void> {
  const [extension, type] = FILES[what];
  const content = await runJob("handOut", { ...asShown(set.file), what });
  download(`${titleOf(set)} - ${t[what]}.${extension}`, content, type);
  if (what === "links") warnIfLinksAreLocal();
}

export function Handouts({ set, summary }: { set: KeptSet; summary: HomeworkSummary }) {
  const { task, sheets, size, seed } = summary;
  const preview = (what: "sheets" | "key") => showDialog(<PrintDialog set={set} what={what} />);
  return (
    <>
      <p>
        {task[0]}
        <br />
        <span class="muted">{t.facts(sheets.length, size[1], size[0], seed)}</span>
      </p>
      <h2 class="section-title">{t.handOut}</h2>
      <div class="row">
        <Button icon={Printer} tip={t.sheetsTip} onClick={() => preview("sheets")}>
          {t.sheets}
        </Button>
        <Button icon={KeyRound} tip={t.keyTip} onClick={() => preview("key")}>
          {t.key}
        </Button>
        <Button icon={Link} tip={t.linksTip} onClick={() => save(set, "links").catch(toastError)}>
          {t.links}
        </Button>
        <Button
          icon={FileArchive}
          tip={t.mazesTip}
          onClick={() => save(set, "mazes").catch(toastError)}
        >
          {t.mazes}
        </Button>
      </div>
    </>
  );
}

function PrintDialog({ set, what }: { set: KeptSet; what: "sheets" | "key" }) {
  const { value: html, error } = useOutcome(
    async (signal) => String(await runJob("handOut", { ...asShown(set.file), what }, { signal })),
    [],
  );
  const frame = useRef<HTMLIFrameElement>(null);
  const [isLoaded, setLoaded] = useState(false);
  const saveHtml = () => html && download(`${titleOf(set)} - ${t[what]}.html`, html, "text/html");
  const actions = (
    <>
      <Button icon={Download} disabled={!html} onClick={saveHtml}>
        {t.download}
      </Button>
      <Button
        icon={Printer}
        variant="primary"
        disabled={!isLoaded}
        onClick={() => frame.current?.contentWindow?.print()}
      >
        {t.print}
      </Button>
    </>
  );
  return (
    <Dialog title={t[what]} wide actions={actions}>
      {!!error && <Notice tone="error">{explain(error)}</Notice>}
      <div class="class-pages">
        {html && (
          <iframe
            ref={frame}
            title={t[what]}
            sandbox="allow-same-origin allow-modals"
            srcdoc={html}
            onLoad={() => setLoaded(true)}
          />
        )}
      </div>
    </Dialog>
  );
}

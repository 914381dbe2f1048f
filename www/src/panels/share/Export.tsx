import { Copy, Download } from "lucide-preact";
import type { ExportFormat } from "mazewright/manual";
import { useEffect, useMemo, useState } from "preact/hooks";
import { explain } from "../../i18n/errors.ts";
import { verdicts } from "../../state/playback.ts";
import { activePane } from "../../state/settings.ts";
import { Button } from "../../ui/Button.tsx";
import { copyText } from "../../ui/copy.ts";
import { download } from "../../ui/download.ts";
import { Field, Switch } from "../../ui/Field.tsx";
import { Notice } from "../../ui/Notice.tsx";
import { useOutcome } from "../../ui/outcome.ts";
import { Select } from "../../ui/Select.tsx";
import { fileName, makeExport } from "./actions.ts";
import { formats, losses, t } from "./messages.ts";

const FORMATS: ExportFormat[] = ["svg", "png", "c", "java", "python", "ascii", "csv", "map"];
const PICTURE_TYPES: Record<string, string> = { svg: "image/svg+xml", png: "image/png" };
const PREVIEW_BYTES = { text: 4000, picture: 500_000 };

export function Export() {
  const [choice, setChoice] = useState({ format: "svg" as ExportFormat, solved: false, title: "" });
  const { format } = choice;
  const hasPath = verdicts.value[activePane.value]?.status === "found";
  const { value, error, isStale } = useOutcome((signal) => makeExport(choice, signal), [choice]);
  const isPicture = format in PICTURE_TYPES;
  const save = () =>
    value &&
    download(fileName(value.extension), value.bytes, PICTURE_TYPES[format] ?? "text/plain");
  return (
    <section class="share-section">
      <h3 class="section-title">{t.export}</h3>
      <div class="share-line">
        <Select
          label={t.format}
          value={format}
          options={FORMATS.map((id) => ({ value: id, label: formats[id] }))}
          onChange={(chosen) => setChoice({ ...choice, format: chosen })}
        />
        {!isPicture && (
          <Button
            icon={Copy}
            disabled={isStale || !value}
            onClick={() => copyText(new TextDecoder().decode(value?.bytes))}
          >
            {t.copyText}
          </Button>
        )}
        <Button icon={Download} disabled={isStale || !value} onClick={save}>
          {t.download}
        </Button>
      </div>
      {isPicture && (
        <Switch
          label={t.withSolution}
          checked={choice.solved}
          disabled={!hasPath}
          onChange={(solved) => setChoice({ ...choice, solved })}
        />
      )}
      {format === "svg" && (
        <Field label={t.heading}>
          <input
            class="input"
            aria-label={t.heading}
            maxLength={80}
            value={choice.title}
            onInput={({ currentTarget }) => setChoice({ ...choice, title: currentTarget.value })}
          />
        </Field>
      )}
      {!!error && <Notice tone="error">{explain(error)}</Notice>}
      {value && value.lost.length > 0 && (
        <Notice tone="warning">{value.lost.map((loss) => losses[loss]).join(" ")}</Notice>
      )}
      <div class="export-preview" aria-busy={isStale}>
        {value && <Preview bytes={value.bytes} type={PICTURE_TYPES[value.extension]} />}
      </div>
    </section>
  );
}

function Preview({ bytes, type }: { bytes: Uint8Array<ArrayBuffer>; type: string | undefined }) {
  const isShown = type && bytes.length <= PREVIEW_BYTES.picture;
  const address = useMemo(
    () => (isShown ? URL.createObjectURL(new Blob([bytes], { type })) : ""),
    [bytes],
  );
  useEffect(() => () => URL.revokeObjectURL(address), [address]);
  if (type)
    return isShown ? (
      <img src={address} alt={t.preview} />
    ) : (
      <p class="muted">{t.tooBigToPreview}</p>
    );
  const text = new TextDecoder().decode(bytes.subarray(0, PREVIEW_BYTES.text));
  const more = bytes.length > PREVIEW_BYTES.text ? "…" : "";
  return <textarea class="mono" readOnly wrap="off" aria-label={t.preview} value={text + more} />;
}

import "./share.css";
import { Copy, Download } from "lucide-preact";
import { useEffect, useState } from "preact/hooks";
import { explain } from "../../i18n/errors.ts";
import { narrow } from "../../state/environment.ts";
import { openMaze } from "../../state/maze.ts";
import { pause } from "../../state/playback.ts";
import { Button } from "../../ui/Button.tsx";
import { copyText } from "../../ui/copy.ts";
import { Dialog } from "../../ui/Dialog.tsx";
import { Switch } from "../../ui/Field.tsx";
import { Notice } from "../../ui/Notice.tsx";
import { useOutcome } from "../../ui/outcome.ts";
import { Tabs } from "../../ui/Tabs.tsx";
import { toastError } from "../../ui/toast.tsx";
import { makeLink, saveAsFile } from "./actions.ts";
import { Code } from "./Code.tsx";
import { Export } from "./Export.tsx";
import { t } from "./messages.ts";
import { Slides } from "./slides/Slides.tsx";

const TABS = {
  linkTab: [LinkSection, FileSection],
  slidesTab: [Slides],
  mazeTab: [Export, Code],
};

type Tab = keyof typeof TABS;

/** Tabs differ in height, and a centred dialog would move their row from under the pointer. */
function pinDialog(content: Element | null): void {
  content?.closest("dialog")?.classList.add("pinned");
}

export function ShareDialog() {
  const [tab, setTab] = useState<Tab>("linkTab");
  useEffect(pause, []);
  const options = (Object.keys(TABS) as Tab[]).map((value) => ({ value, label: t[value] }));
  return (
    <Dialog title={t.title}>
      <div class="share-tabs" ref={pinDialog}>
        <Tabs<Tab> label={t.title} value={tab} options={options} onChange={setTab}>
          {TABS[tab].map((Section, at) => (
            <Section key={at} />
          ))}
        </Tabs>
      </div>
    </Dialog>
  );
}

function FileSection() {
  return (
    <section class="share-section">
      <h3 class="section-title">{t.file}</h3>
      <div class="share-line">
        <p class="muted">{openMaze.value.program ? t.fileHoldsProgram : t.fileHolds}</p>
        <Button icon={Download} onClick={() => saveAsFile().catch(toastError)}>
          {t.saveFile}
        </Button>
      </div>
    </section>
  );
}

function LinkSection() {
  const [embed, setEmbed] = useState(false);
  const [wantsProgram, setWantsProgram] = useState(false);
  // An embedded maze has no side panel in which to show one.
  const withProgram = wantsProgram && !embed;
  const {
    value: link = "",
    error,
    isStale,
  } = useOutcome(() => makeLink({ embed, withProgram }), [embed, withProgram]);
  const isTooLong = withProgram && Object(error).detail?.code === "link-too-long";
  const address = link.replaceAll("&", "&amp;").replaceAll('"', "%22");
  const frame = `<iframe src="${address}" title="Mazewright" width="800" height="600"></iframe>`;
  return (
    <section class="share-section">
      <h3 class="section-title">{t.link}</h3>
      {error ? (
        <Notice tone="warning">{isTooLong ? t.programTooLong : explain(error)}</Notice>
      ) : (
        <>
          <Copyable
            label={t.link}
            text={isStale ? "" : link}
            button={narrow.value ? t.copyLink : t.copy}
          />
          <small class="muted">{location.protocol === "file:" ? t.localLink : t.linkHolds}</small>
          <Switch label={t.embed} hint={t.embedHint} checked={embed} onChange={setEmbed} />
          {embed && (
            <Copyable label={t.embedCode} text={isStale ? "" : frame} button={t.copyHtml} />
          )}
        </>
      )}
      {openMaze.value.program && (
        <Switch
          label={t.withProgram}
          hint={t.withProgramHint}
          checked={withProgram}
          disabled={embed}
          onChange={setWantsProgram}
        />
      )}
    </section>
  );
}

function Copyable({ label, text, button }: { label: string; text: string; button: string }) {
  return (
    <div class="share-line">
      <input
        class="input mono"
        readOnly
        aria-label={label}
        value={text}
        onFocus={({ currentTarget }) => currentTarget.select()}
      />
      <Button icon={Copy} disabled={!text} onClick={() => copyText(text)}>
        {button}
      </Button>
    </div>
  );
}

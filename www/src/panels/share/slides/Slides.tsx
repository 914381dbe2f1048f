import { useSignal } from "@preact/signals";
import { Download } from "lucide-preact";
import { useLayoutEffect, useMemo } from "preact/hooks";
import { explain } from "../../../i18n/errors.ts";
import { cursor, isVerdictHeld } from "../../../state/playback.ts";
import { pointAtCell } from "../../../state/view.ts";
import { Button, firstClickOnly } from "../../../ui/Button.tsx";
import { download } from "../../../ui/download.ts";
import { Notice } from "../../../ui/Notice.tsx";
import { fileName } from "../actions.ts";
import { hasGivenUp, makeGif, whyNoAnimation } from "./gif/record.ts";
import { t } from "./messages.ts";
import { Preview } from "./Preview.tsx";
import { makePng, makeSvg } from "./stills.ts";

const MAKERS = { png: makePng, svg: makeSvg, gif: makeGif };

type Format = keyof typeof MAKERS;

/** Makes and saves one file at a time. Leaving the tab cancels it. */
function useSaving() {
  const making = useSignal<{ format: Format; stop: AbortController }>();
  const progress = useSignal(0);
  const error = useSignal<unknown>();
  const cancel = () => making.peek()?.stop.abort();
  useLayoutEffect(() => cancel, []);
  async function save(format: Format): Promise<void> {
    if (making.peek()) return;
    const stop = new AbortController();
    [making.value, progress.value, error.value] = [{ format, stop }, 0, undefined];
    const { step, atEnd } = cursor.peek();
    const name = fileName(format, format === "gif" ? "-run" : atEnd ? "-end" : `-${step}`);
    try {
      const file = await MAKERS[format](stop.signal, (share) => {
        progress.value = share;
      });
      if (!stop.signal.aborted) download(name, file, file.type);
    } catch (cause) {
      if (!stop.signal.aborted) error.value = cause;
    }
    making.value = undefined;
  }
  return { format: making.value?.format, progress, error: error.value, save, cancel };
}

/** The present moment as a picture, and the run as an animation. */
export function Slides() {
  const { format: making, progress, error, save, cancel } = useSaving();
  // The board outlines a cell until it hears that the pointer has left, and no picture should.
  useLayoutEffect(() => pointAtCell(undefined), []);
  // Recording moves the cursor, and the note must not come and go with it.
  const isHeld = useMemo(() => isVerdictHeld.peek(), []);
  const excuse = whyNoAnimation();
  const saver = (format: Format) => ({
    icon: Download,
    "aria-label": t.saveAs(format.toUpperCase()),
    "aria-disabled": Boolean(making),
    onClick: firstClickOnly(() => save(format)),
    children: format.toUpperCase(),
  });
  return (
    <>
      <section class="share-section">
        <h3 class="section-title">{t.moment}</h3>
        <Preview />
        <div class="share-line">
          <p class="muted">{t.svgIsSharp}</p>
          <Button {...saver("png")} />
          <Button {...saver("svg")} />
        </div>
      </section>
      <section class="share-section">
        <h3 class="section-title">{t.run}</h3>
        <div class="share-line">
          {making === "gif" ? (
            <>
              <progress aria-label={t.recording} value={progress} />
              <Button onClick={firstClickOnly(cancel)}>{t.cancel}</Button>
            </>
          ) : (
            <>
              <p class="muted">{excuse ?? t.runHolds}</p>
              <Button {...saver("gif")} disabled={Boolean(excuse)} />
            </>
          )}
        </div>
        {!excuse && !isHeld && hasGivenUp() && <Notice>{t.endsUnfinished}</Notice>}
      </section>
      {error !== undefined && <Notice tone="error">{explain(error)}</Notice>}
    </>
  );
}

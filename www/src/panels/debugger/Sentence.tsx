import type { Inspection } from "../../engine/index.ts";
import { lineSentence } from "../../i18n/lines/index.ts";
import { cursor, playing } from "../../state/playback.ts";
import { t } from "./messages.ts";

function describe({ algorithm, moments, solutions }: Inspection): string {
  const last = moments.at(-1);
  if (!last) return t.notBegun;
  const sentence = lineSentence(last.line, last.label.cell, last.toward);
  return algorithm === "all-paths" ? `${sentence} ${t.pathsSoFar(solutions)}` : sentence;
}

/** Read aloud when the user steps, but not during playback, nor after each edit. */
export function Sentence({ inspection }: { inspection: Inspection | undefined }) {
  const isQuiet = playing.value || cursor.value.seeking || cursor.value.atEnd;
  return (
    <p
      class="sentence"
      role="note"
      aria-label={t.whatHappened}
      aria-live={isQuiet ? "off" : "polite"}
    >
      {inspection && describe(inspection)}
    </p>
  );
}

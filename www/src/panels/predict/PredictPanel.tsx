import { useEffect } from "preact/hooks";
import { algorithmName } from "../../i18n/algorithms.ts";
import { formatCell } from "../../state/coordinates.ts";
import { verdicts } from "../../state/playback.ts";
import { activeSettings } from "../../state/settings.ts";
import { Button } from "../../ui/Button.tsx";
import { Notice } from "../../ui/Notice.tsx";
import { explainDeed, explainMiss, t } from "./messages.ts";
import { latest, reveal, score, startQuiz, state, stopQuiz } from "./quiz.ts";

export function PredictPanel() {
  useEffect(() => stopQuiz, []);
  const status = verdicts.value[0]?.status;
  const canRun = status !== "refused" && status !== "no-endpoints";
  const isAsking = state.value === "asking";
  const { right, asked } = score.value;
  return (
    <div class="stack">
      <h2>{t.title}</h2>
      {!latest.value && (
        <p class="muted">
          {canRun ? t.help(algorithmName(activeSettings.value.algorithm)) : t.cannotRun}
        </p>
      )}
      <div class="row">
        <Button
          variant={isAsking ? "outline" : "primary"}
          disabled={!canRun}
          onClick={isAsking ? stopQuiz : startQuiz}
        >
          {{ idle: t.begin, asking: t.stop, finished: t.again }[state.value]}
        </Button>
        {asked > 0 && <span class="muted">{t.score(right, asked)}</span>}
      </div>
      <section class="stack" aria-label={t.feedback} aria-live="polite">
        <Feedback />
        {state.value === "finished" && <p>{t.finished}</p>}
      </section>
    </div>
  );
}

function Feedback() {
  if (!latest.value) return null;
  const { miss, arrival, guess, revealed } = latest.value;
  if (miss && !revealed) {
    return (
      <>
        <Notice tone="warning">
          <strong>{t.wrong(formatCell(guess))}</strong>
          <p>{explainMiss(miss)}</p>
        </Notice>
        <div class="row">
          <Button onClick={reveal}>{t.reveal}</Button>
        </div>
      </>
    );
  }
  return (
    <Notice tone={revealed ? "info" : "success"}>
      <strong>{revealed ? t.revealed(formatCell(arrival.cell)) : t.right}</strong>
      <p>{explainDeed(arrival.by)}</p>
    </Notice>
  );
}

import "./predict.css";
import { algorithmName } from "../../i18n/algorithms.ts";
import { verdicts } from "../../state/playback.ts";
import { activeSettings } from "../../state/settings.ts";
import { Button, firstClickOnly } from "../../ui/Button.tsx";
import { Notice } from "../../ui/Notice.tsx";
import { FrontierView } from "../debugger/FrontierView.tsx";
import { useInspection } from "../debugger/inspection.ts";
import { explainDeed, explainMiss, headline, t } from "./messages.ts";
import type { Feedback } from "./quiz.ts";
import { quiz, reveal, startQuiz, stopQuiz } from "./session.ts";

export function PredictPanel() {
  const status = verdicts.value[0]?.status;
  const canRun = status !== "refused" && status !== "no-endpoints";
  const { phase, feedback, right, asked } = quiz.value;
  const isAsking = phase === "asking";
  return (
    <div class="predict stack">
      <h2>{t.title}</h2>
      {!feedback && (
        <p class="muted">
          {canRun ? t.help(algorithmName(activeSettings.value.algorithm)) : t.cannotRun}
        </p>
      )}
      <div class="row">
        <Button
          variant={isAsking ? "outline" : "primary"}
          disabled={!canRun}
          onClick={firstClickOnly(isAsking ? stopQuiz : startQuiz)}
        >
          {{ idle: t.begin, asking: t.stop, finished: t.again }[phase]}
        </Button>
        {asked > 0 && <span class="muted">{t.score(right, asked)}</span>}
      </div>
      <section class="stack" aria-label={t.feedback} aria-live="polite">
        {feedback && <Explanation feedback={feedback} />}
        {phase === "finished" && <p>{t.finished}</p>}
      </section>
      <Frontiers isShown={isAsking} />
    </div>
  );
}

function Explanation({ feedback }: { feedback: Feedback }) {
  const { kind, miss, arrival } = feedback;
  const tone = ({ right: "success", wrong: "warning", revealed: "info" } as const)[kind];
  return (
    <>
      <Notice tone={tone}>
        <strong>{headline(feedback)}</strong>
        <p>{kind === "wrong" && miss ? explainMiss(miss) : explainDeed(arrival.by)}</p>
      </Notice>
      {kind === "wrong" && (
        <div class="row">
          <Button onClick={reveal}>{t.reveal}</Button>
        </div>
      )}
    </>
  );
}

/** It keeps asking while it is not shown, so that it is up to date when the quiz starts. */
function Frontiers({ isShown }: { isShown: boolean }) {
  const inspection = useInspection();
  if (!inspection || !isShown) return null;
  const { algorithm, frontiers } = inspection;
  return (
    <div class="frontiers">
      {frontiers.map((list) => (
        <FrontierView key={list.side} {...{ algorithm, list }} isOneOfTwo={frontiers.length > 1} />
      ))}
    </div>
  );
}

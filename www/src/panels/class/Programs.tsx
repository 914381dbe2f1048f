// Answers that are programs. None runs until the teacher asks.

import { signal } from "@preact/signals";
import { Play } from "lucide-preact";
import { useEffect, useState } from "preact/hooks";
import { runJob } from "../../engine/index.ts";
import { explain } from "../../i18n/errors.ts";
import type { KeptSet } from "../../state/keeping/class-shelf.ts";
import { Button } from "../../ui/Button.tsx";
import { Notice } from "../../ui/Notice.tsx";
import { useOutcome } from "../../ui/outcome.ts";
import { typingPause } from "../../ui/typing-pause.ts";
import type { Marks } from "./MarkTable.tsx";
import { t } from "./messages.ts";
import type { StudentProgram } from "./run-programs.ts";

/** A course has one form of input, so it outlives the panel. */
const sample = signal("");

function programsIn({ rows, answers }: Marks): StudentProgram[] {
  return rows.flatMap((row, place) =>
    row.answers.flatMap((at) => {
      const { content } = answers[at];
      return row.standing && content.kind === "program"
        ? [{ place, answer: answers[at], ...content }]
        : [];
    }),
  );
}

export function Programs({ set, marks }: { set: KeptSet; marks: Marks }) {
  const programs = programsIn(marks);
  const [running, setRunning] = useState<AbortController>();
  const [progress, setProgress] = useState("");
  const [failure, setFailure] = useState("");
  useEffect(() => () => running?.abort(), [running]);
  if (programs.length === 0) return null;
  const waiting = programs.filter(({ run }) => !run);
  const start = async () => {
    const stop = new AbortController();
    setRunning(stop);
    setFailure("");
    try {
      const { runPrograms } = await import("./run-programs.ts");
      const options = { sample: sample.peek(), signal: stop.signal, onProgress: setProgress };
      setFailure((await runPrograms(set, waiting.length > 0 ? waiting : programs, options)) ?? "");
    } catch (error) {
      if (!stop.signal.aborted) setFailure(explain(error));
    }
    if (!stop.signal.aborted) setRunning(undefined);
  };
  const action = running ? (
    <Button onClick={() => setRunning(undefined)}>{t.stop}</Button>
  ) : (
    <Button icon={Play} variant={waiting.length > 0 ? "primary" : "outline"} onClick={start}>
      {waiting.length > 0 ? t.runPrograms : t.runAgain}
    </Button>
  );
  return (
    <>
      <Notice actions={action}>
        <p aria-live="polite">{running ? progress : t.programs(programs.length, waiting.length)}</p>
      </Notice>
      {failure && <Notice tone="error">{failure}</Notice>}
      <Input set={set} />
    </>
  );
}

function Input({ set }: { set: KeptSet }) {
  const { value: input, error } = useOutcome(
    async (signal) => {
      await typingPause(signal);
      return runJob("programInput", { set: set.file, sample: sample.peek() }, { signal });
    },
    [sample.value],
  );
  return (
    <details>
      <summary>{t.programInput}</summary>
      <div class="class-input">
        <p class="muted">{t.programInputHint}</p>
        <label>
          <span class="section-title">{t.sampleInput}</span>
          <textarea
            class="input mono"
            rows={8}
            wrap="off"
            spellcheck={false}
            value={sample.value}
            onInput={({ currentTarget }) => (sample.value = currentTarget.value)}
          />
        </label>
        <label>
          <span class="section-title">{t.firstInput}</span>
          <textarea class="input mono" rows={8} wrap="off" readOnly value={input ?? ""} />
        </label>
        {!!error && <Notice tone="warning">{explain(error)}</Notice>}
      </div>
    </details>
  );
}

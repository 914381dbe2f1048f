import { computed } from "@preact/signals";
import type { Algorithm, Standings } from "mazewright/manual";
import { runJob } from "../../engine/index.ts";
import { algorithmName } from "../../i18n/algorithms.ts";
import { ruleNames } from "../../i18n/features.ts";
import { formatNumber } from "../../i18n/messages.ts";
import { CATALOGUE } from "../../state/catalogue.ts";
import { drawing, maze } from "../../state/maze.ts";
import { rules, rulesInUse } from "../../state/settings.ts";
import { announce } from "../../ui/announce.ts";
import { groupBy } from "../../ui/group-by.ts";
import { Notice } from "../../ui/Notice.tsx";
import { Measurement } from "./measurement.ts";
import { t } from "./messages.ts";
import { RunForm } from "./RunForm.tsx";
import { ScoreTable } from "./ScoreTable.tsx";

const MOST_NAMED = 3;

const measurement = new Measurement<Standings & { question: string }>();

/** Differs whenever the answers would. */
const question = computed(() =>
  JSON.stringify([maze.value.terrain, maze.value.starts, maze.value.goals, rules.value]),
);
const stale = computed(() => measurement.result.value?.question !== question.value);

question.subscribe(() => measurement.cancel());

async function run(): Promise<void> {
  const task = { maze: drawing.value, options: rules.value };
  const finished = await measurement.start((report, signal) => {
    const onProgress = (latest: Standings) =>
      report({ ...latest, question: question.value }, latest.progress);
    return runJob("scoreboard", task, { onProgress, signal });
  });
  if (finished) announce(conclusion(finished).join(" "));
}

function conclusion({ rows, cheapest, safeChoices }: Standings): string[] {
  const winners = rows.filter((row) => row.wins).map((row) => row.algorithm);
  if (winners.length === 0) return [];
  const named = (algorithms: Algorithm[]) =>
    algorithms.length > MOST_NAMED
      ? t.manyTied(algorithms.length)
      : t.names(algorithms.map(algorithmName));
  const fastest =
    cheapest === undefined
      ? t.fastestToNoPath(named(winners))
      : t.fastestToCheapest(named(winners), formatNumber(cheapest));
  const narrowsItDown =
    safeChoices.length > 0 &&
    safeChoices.length <= MOST_NAMED &&
    String(safeChoices) !== String(winners);
  return narrowsItDown ? [fastest, t.safeChoice(named(safeChoices))] : [fastest];
}

function Conclusion({ table }: { table: Standings }) {
  if (stale.value) return <Notice tone="warning">{t.stale}</Notice>;
  const [headline, advice] = conclusion(table);
  const finished = table.progress === 1;
  if (!headline) return <Notice>{measurement.running.value ? t.warmingUp : t.stopped}</Notice>;
  return (
    <Notice tone={finished ? "success" : "info"}>
      {!finished && `${measurement.running.value ? t.soFar : t.whenStopped} `}
      <strong>{headline}</strong> {advice} {finished && table.noisy && t.noisy}
    </Notice>
  );
}

function wordRules(): string {
  const [{ moves }, inUse] = [rules.value, rulesInUse.value];
  if (inUse.length === 0) return t.directions(Number(moves));
  return t.withRules(inUse.map((rule) => ruleNames[rule]));
}

/** The algorithms that refuse a rule in use, each under the first that it refuses. */
function LeftOut() {
  const byRule = groupBy(CATALOGUE, ({ refuses }) =>
    rulesInUse.value.find((rule) => refuses.includes(rule)),
  );
  const sentences = byRule.flatMap(([rule, entries]) =>
    rule
      ? t.leftOut(
          ruleNames[rule],
          entries.map(({ id }) => algorithmName(id)),
        )
      : [],
  );
  return sentences.length > 0 ? <p class="muted small-print">{sentences.join(" ")}</p> : null;
}

export function Scoreboard() {
  const table = measurement.result.value;
  const ready = maze.value.starts.length > 0 && maze.value.goals.length > 0;
  return (
    <div class="stack">
      <RunForm measurement={measurement} label={t.timeAll} run={run} disabled={!ready}>
        <span class="muted">{ready ? wordRules() : t.needsEnds}</span>
      </RunForm>
      {table ? (
        <>
          <Conclusion table={table} />
          <ScoreTable rows={table.rows} running={measurement.running.value} stale={stale.value} />
          <p class="muted small-print">{t.method}</p>
        </>
      ) : (
        <p class="muted">{t.scoreboardIntro}</p>
      )}
      <LeftOut />
    </div>
  );
}

import { Download, FileUp, X } from "lucide-preact";
import { useRef } from "preact/hooks";
import { algorithms } from "#starter";
import { algorithmName } from "../../i18n/algorithms.ts";
import { drawing } from "../../state/maze.ts";
import { activePane, activeSettings, rules, updatePane } from "../../state/settings.ts";
import { Button, IconButton } from "../../ui/Button.tsx";
import { download } from "../../ui/download.ts";
import { Field, NumberField } from "../../ui/Field.tsx";
import { Notice } from "../../ui/Notice.tsx";
import { Select } from "../../ui/Select.tsx";
import { toastError } from "../../ui/toast.tsx";
import { t } from "./messages.ts";
import { QueryPlot } from "./QueryPlot.tsx";
import { RunBar, submitting } from "./RunBar.tsx";
import { RunTable } from "./RunTable.tsx";
import {
  csvFile,
  measurement,
  otherRules,
  progress,
  randomPairs,
  runQueries,
  runScenario,
  runs,
  scenario,
  setRandomPairs,
  setScenario,
  stale,
} from "./runs.ts";

const MOST_PAIRS = 10_000;

function SearchPicker() {
  const options = algorithms().map(({ id }) => ({
    value: id,
    label: algorithmName(id),
    disabled: drawing.value.misfit(id, rules.value) !== undefined,
  }));
  return (
    <Field label={t.search}>
      <Select
        label={t.search}
        value={activeSettings.value.algorithm}
        options={options}
        onChange={(algorithm) => updatePane(activePane.value, { algorithm })}
      />
    </Field>
  );
}

function Queries() {
  const change = (patch: Partial<typeof randomPairs.value>) => {
    setRandomPairs({ ...randomPairs.value, ...patch });
  };
  const forget = () => {
    setScenario(undefined);
  };
  if (scenario.value) {
    return (
      <Field label={t.scenario}>
        <span class="scenario-name">
          <span>{scenario.value.name}</span>
          <IconButton icon={X} label={t.useRandom} onClick={forget} />
        </span>
      </Field>
    );
  }
  const { count, seed } = randomPairs.value;
  return (
    <>
      <NumberField
        label={t.randomPairs}
        value={count}
        min={1}
        max={MOST_PAIRS}
        onChange={(count) => change({ count })}
      />
      <NumberField
        label={t.seed}
        value={seed}
        min={0}
        max={2 ** 32 - 1}
        onChange={(seed) => change({ seed })}
      />
    </>
  );
}

function ChooseScenario() {
  const input = useRef<HTMLInputElement>(null);
  const chosen = ({ currentTarget }: { currentTarget: HTMLInputElement }) => {
    const file = currentTarget.files?.[0];
    currentTarget.value = "";
    if (file) runScenario(file).catch(toastError);
  };
  return (
    <>
      <Button icon={FileUp} onClick={() => input.current?.click()}>
        {t.chooseScenario}
      </Button>
      <input ref={input} type="file" hidden onChange={chosen} />
    </>
  );
}

function exportCsv(): void {
  const { name, text } = csvFile();
  download(name, text, "text/csv");
}

export function ManyQueries() {
  const hasResults = runs.value.some((run) => run.trials.length > 0);
  return (
    <div class="stack">
      <form class="stack" onSubmit={submitting(runQueries)}>
        <div class="query-fields">
          <SearchPicker />
          <Queries />
        </div>
        <RunBar measurement={measurement} label={t.runQueries} progress={progress.value}>
          <ChooseScenario />
          {hasResults && (
            <Button icon={Download} onClick={exportCsv}>
              {t.exportCsv}
            </Button>
          )}
        </RunBar>
      </form>
      {runs.value.length === 0 ? (
        <p class="muted">{t.queriesIntro}</p>
      ) : (
        <>
          {(stale.value || otherRules.value) && <Notice tone="warning">{t.stale}</Notice>}
          <RunTable runs={runs.value} />
          <QueryPlot runs={runs.value} />
          {runs.value.length === 1 && <p class="muted small-print">{t.addAnother}</p>}
        </>
      )}
    </div>
  );
}

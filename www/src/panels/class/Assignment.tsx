// What a teacher chooses besides the roster.

import type { Algorithm, HomeworkChoices } from "mazewright/manual";
import { AlgorithmSettings } from "../../controls/AlgorithmSettings.tsx";
import { MoveSettings } from "../../controls/RuleSettings.tsx";
import { t as setting } from "../../controls/setting-messages.ts";
import { algorithmName } from "../../i18n/algorithms.ts";
import { LANGUAGE_NAMES, LANGUAGES, language } from "../../i18n/language.ts";
import { panes, updatePane } from "../../state/settings.ts";
import { Field, NumberField, Switch } from "../../ui/Field.tsx";
import { Select } from "../../ui/Select.tsx";
import { changeDraft, draft, MOST_SEED } from "./draft.ts";
import { questions, t } from "./messages.ts";

const FIRST_SIZE: [number, number] = [12, 12];
const FIRST_PUSHES = 16;
const PUSHES = { min: 3, max: 10_000 };

export function Assignment({ choices }: { choices: HomeworkChoices }) {
  const { title, question } = draft.value;
  const { algorithm } = panes.value[0];
  const suited = new Map(choices.questions.filter(([, questions]) => questions.length > 0));
  const choose = (chosen: Algorithm) => {
    updatePane(0, { algorithm: chosen });
    if (!suited.get(chosen)?.includes(question)) changeDraft({ question: "path" });
  };
  return (
    <>
      <Field label={t.title}>
        <input
          class="input"
          aria-label={t.title}
          maxLength={choices.longestTitle}
          placeholder={t.untitled}
          value={title}
          onInput={({ currentTarget }) => changeDraft({ title: currentTarget.value })}
        />
      </Field>
      <Field label={setting.algorithm}>
        <Select
          label={setting.algorithm}
          value={algorithm}
          options={[...suited.keys()].map((value) => ({ value, label: algorithmName(value) }))}
          onChange={choose}
        />
      </Field>
      <AlgorithmSettings pane={0} />
      <Field label={t.question} hint={question === "length" ? t.lengthHint : undefined}>
        <Select
          label={t.question}
          value={question}
          options={(suited.get(algorithm) ?? []).map((value) => ({
            value,
            label: questions[value],
          }))}
          onChange={(question) => changeDraft({ question })}
        />
      </Field>
      <details>
        <summary>{t.more}</summary>
        <div class="stack">
          <MoveSettings among={[4, 8]} />
          <Measures sides={choices.sides} />
        </div>
      </details>
    </>
  );
}

function Measures({ sides: [min, max] }: Pick<HomeworkChoices, "sides">) {
  const { question, pushes, size, seed, language: chosen = language.value } = draft.value;
  return (
    <>
      <Switch
        label={t.ownSize}
        hint={size ? undefined : t.sizeHint}
        checked={Boolean(size)}
        onChange={(on) => changeDraft({ size: on ? FIRST_SIZE : undefined })}
      />
      {size && (
        <>
          <NumberField
            label={t.rows}
            value={size[1]}
            {...{ min, max }}
            onChange={(rows) => changeDraft({ size: [size[0], rows] })}
          />
          <NumberField
            label={t.columns}
            value={size[0]}
            {...{ min, max }}
            onChange={(columns) => changeDraft({ size: [columns, size[1]] })}
          />
        </>
      )}
      {question === "stack" && (
        <Switch
          label={t.ownPushes}
          checked={Boolean(pushes)}
          onChange={(on) => changeDraft({ pushes: on ? FIRST_PUSHES : undefined })}
        />
      )}
      {question === "stack" && pushes && (
        <NumberField
          label={t.pushes}
          value={pushes}
          {...PUSHES}
          onChange={(pushes) => changeDraft({ pushes })}
        />
      )}
      <NumberField
        label={t.seed}
        value={seed}
        min={0}
        max={MOST_SEED}
        onChange={(seed) => changeDraft({ seed })}
      />
      <Field label={t.sheetLanguage}>
        <Select
          label={t.sheetLanguage}
          value={chosen}
          options={LANGUAGES.map((value) => ({ value, label: LANGUAGE_NAMES[value] }))}
          onChange={(language) => changeDraft({ language })}
        />
      </Field>
    </>
  );
}

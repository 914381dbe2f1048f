// What opens under a row of the marks: the answers, the key and the student's link.

import { Link, Trash2 } from "lucide-preact";
import type { Handed, HomeworkSummary } from "mazewright/manual";
import { useState } from "preact/hooks";
import type { KeptSet } from "../../state/keeping/class-shelf.ts";
import { Button, IconButton } from "../../ui/Button.tsx";
import { copyText } from "../../ui/copy.ts";
import { Field } from "../../ui/Field.tsx";
import { Select } from "../../ui/Select.tsx";
import { toast } from "../../ui/toast.tsx";
import { warnIfLinksAreLocal } from "./Handouts.tsx";
import { isSameAnswer, textOf } from "./handing-in.ts";
import type { Marks } from "./MarkTable.tsx";
import { t } from "./messages.ts";
import { changeAnswers } from "./sets.ts";

const MOST_CHARACTERS_SHOWN = 20_000;
const NOBODY = -1;

interface DetailProps {
  set: KeptSet;
  summary: HomeworkSummary;
  marks: Marks;
  place: number;
}

export function MarkDetail({ set, summary, marks, place }: DetailProps) {
  const { answers, sources } = marks.rows[place];
  const sheet = summary.sheets.at(place);
  const copyLink = (link: string) => copyText(link).then(warnIfLinksAreLocal);
  return (
    <div class="stack class-detail">
      {answers.map((at, nth) => (
        <Answer
          key={`${at} ${sources[nth]}`}
          set={set}
          summary={summary}
          answer={marks.answers[at]}
          source={sources[nth]}
          owner={sheet ? place : NOBODY}
        />
      ))}
      {sheet && (
        <>
          <div>
            <h3 class="section-title">{t.key}</h3>
            <p class="mono">{sheet.key}</p>
          </div>
          <Button icon={Link} onClick={() => copyLink(sheet.link)}>
            {t.copyTheirLink}
          </Button>
        </>
      )}
    </div>
  );
}

interface AnswerProps extends Pick<DetailProps, "set" | "summary"> {
  answer: Handed;
  source: string;
  owner: number;
}

function Answer({ set, summary, answer, source, owner }: AnswerProps) {
  const [chosen, setChosen] = useState(owner);
  const swap = (out: Handed[], into: Handed[]) =>
    changeAnswers(set, (all) => [
      ...all.filter((it) => !out.some((other) => isSameAnswer(it, other))),
      ...into,
    ]);
  const replaceWith = (changed: Handed[], told: string) => {
    void swap([answer], changed);
    toast(told, { action: { label: t.undo, run: () => swap([answer, ...changed], [answer]) } });
  };
  const remove = () => replaceWith([], t.removed(source));
  const give = () =>
    replaceWith([{ ...answer, owner: chosen }], t.given(source, summary.sheets[chosen].student));
  const run = answer.content.kind === "program" ? answer.content.run : undefined;
  const text = (run?.kind === "printed" ? run.output : textOf(answer))?.trim() ?? "";
  const students = summary.sheets.map(({ student }, value) => ({ value, label: student }));
  return (
    <div class="class-answer">
      <h3 class="section-title">{run?.kind === "printed" ? t.printedBy(source) : source}</h3>
      <IconButton icon={Trash2} label={t.remove(source)} onClick={remove} />
      {text && (
        <textarea
          class="input mono"
          readOnly
          rows={text.length > 200 || text.includes("\n") ? 6 : 3}
          aria-label={source}
          value={text.slice(0, MOST_CHARACTERS_SHOWN)}
        />
      )}
      <Field label={t.whose}>
        <Select<number>
          label={t.whose}
          value={chosen}
          options={[{ value: NOBODY, label: t.chooseStudent, disabled: true }, ...students]}
          onChange={setChosen}
        />
        {chosen !== owner && (
          <Button variant="primary" onClick={give}>
            {t.giveTo}
          </Button>
        )}
      </Field>
    </div>
  );
}

// Takes in the students' answers.

import { Download, Files, FolderOpen } from "lucide-preact";
import type { HomeworkChoices } from "mazewright/manual";
import { useState } from "preact/hooks";
import { runJob } from "../../engine/index.ts";
import type { AnswerFile } from "../../engine/jobs/homework.ts";
import { explain } from "../../i18n/errors.ts";
import type { KeptSet } from "../../state/keeping/class-shelf.ts";
import { Button } from "../../ui/Button.tsx";
import { download } from "../../ui/download.ts";
import { Notice } from "../../ui/Notice.tsx";
import { toast, toastError } from "../../ui/toast.tsx";
import { bytesOf, DropTarget, FileChooser, type Receive } from "./arrivals.tsx";
import { handIn } from "./handing-in.ts";
import type { Marks } from "./MarkTable.tsx";
import { t } from "./messages.ts";
import { changeAnswers, titleOf } from "./sets.ts";

/** A file that gave no answers, and why. */
interface Unread {
  file: AnswerFile;
  detail: { code: string; headings?: string[] };
}

/** Pasted answers are told apart from earlier ones by the time, since they have no file. */
const pastedName = () => `${t.pasted} ${new Date().toLocaleString("sv")}.txt`;

interface AnswersProps {
  set: KeptSet;
  choices: HomeworkChoices;
  /** The marks, once they are those of all the answers. */
  marks: Marks | undefined;
}

export function Answers({ set, choices, marks }: AnswersProps) {
  const isEmpty = set.answers.length === 0;
  const [unread, setUnread] = useState<readonly Unread[]>([]);
  const read = async (files: AnswerFile[]) => {
    const { answers, failures } = await runJob("readAnswers", { set: set.file, files });
    const strays = marks?.rows.flatMap((row) =>
      row.standing ? [] : marks.answers[row.answers[0]],
    );
    // Until the marks are there, any answer may be nobody's.
    const stored = changeAnswers(set, (own) => handIn(own, answers, strays ?? own));
    if (answers.length + failures.length === 0) toast(t.noAnswers, { tone: "warning" });
    setUnread((before) => [
      ...before.filter(({ file }) => !files.some(({ path }) => path === file.path)),
      ...failures.map(({ at, detail }) => ({ file: files[at], detail }) as Unread),
    ]);
    await stored;
  };
  const receive: Receive = async (arrival) => {
    if (typeof arrival === "string") {
      return read([{ path: pastedName(), bytes: new TextEncoder().encode(arrival) }]);
    }
    const { mostFiles, mostBytes, mostAnswerBytes } = choices;
    if (arrival.length > mostFiles) return toast(t.tooManyFiles(mostFiles), { tone: "error" });
    if (arrival.length === 1 && /\.(zip|rar|7z)$/i.test(arrival[0].path)) {
      return toast(t.unpackFirst, { tone: "warning" });
    }
    const files: AnswerFile[] = [];
    for (const { path, folder, file } of arrival) {
      const most = /\.(xlsx|csv|tsv)$/i.test(path) ? mostBytes : mostAnswerBytes;
      const bytes = await bytesOf(file, most).catch(() => undefined);
      if (bytes) files.push({ path, folder, bytes });
      else toast(t.unopened(path), { tone: "error" });
    }
    await read(files);
  };
  return (
    <>
      <h2 class="section-title">{t.answers}</h2>
      <div class={isEmpty ? "class-inbox" : undefined}>
        {isEmpty && <p class="muted">{t.answersHint}</p>}
        <div class="row">
          <FileChooser icon={Files} label={t.chooseFiles} takes="files" receive={receive} />
          <FileChooser icon={FolderOpen} label={t.chooseFolder} takes="folder" receive={receive} />
          {!isEmpty && (
            <Button
              icon={Download}
              disabled={!marks}
              onClick={() =>
                marks && download(`${titleOf(set)} - ${t.marks}.csv`, marks.csv, "text/csv")
              }
            >
              {t.saveCsv}
            </Button>
          )}
        </div>
      </div>
      {unread.map(({ file, detail }) => (
        <Notice key={file.path} tone="error">
          <div class="stack">
            {t.unread(file.path, explain(detail))}
            <div class="row">
              {detail.headings?.map((column) => (
                <Button key={column} onClick={() => read([{ ...file, column }]).catch(toastError)}>
                  {column}
                </Button>
              ))}
              <Button
                variant="quiet"
                onClick={() => setUnread(unread.filter((it) => it.file !== file))}
              >
                {t.leaveOut}
              </Button>
            </div>
          </div>
        </Notice>
      ))}
      <DropTarget hint={t.dropAnswers} mostFiles={choices.mostFiles} receive={receive} />
    </>
  );
}

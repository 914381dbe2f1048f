import type { HomeworkSummary, MarkRow, SheetSummary } from "mazewright/manual";
import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { Board } from "../../board/Board.tsx";
import { Transport } from "../../controls/Transport.tsx";
import { VerdictLine } from "../../controls/VerdictLine.tsx";
import { seek } from "../../state/playback.ts";
import { showSearch } from "../../state/view.ts";
import { Segmented } from "../../ui/Segmented.tsx";
import { t } from "./messages.ts";
import { useCellsOnBoard } from "./on-board.ts";

interface StageProps {
  title: string;
  /** Beside the title. */
  children?: ComponentChildren;
  /** Under the board, while the search is off it. */
  caption?: string | undefined;
  /** Leaves out the verdict and the timeline, which would give the answer away. */
  isSealed?: boolean;
}

export function Stage({ title, children, caption, isSealed }: StageProps) {
  return (
    <>
      <div class="stage">
        <div class="class-stage-title">
          <h2>{title}</h2>
          {children}
        </div>
        <Board pane={0} />
        {!isSealed && showSearch.value ? <VerdictLine /> : <p class="verdict">{caption}</p>}
      </div>
      {!isSealed && <Transport />}
    </>
  );
}

interface SheetStageProps {
  title: string;
  question: HomeworkSummary["question"];
  sheet: SheetSummary;
  mark: MarkRow | undefined;
  /** What the choice of the answer is called. */
  answerLabel: string;
}

/** A sheet's maze, with the student's answer or the key on it. */
export function SheetStage({ title, question, sheet, mark, answerLabel }: SheetStageProps) {
  const [wanted, setWanted] = useState<"answer" | "key">("answer");
  const hasCells = mark !== undefined && mark.cells.length > 0;
  const answer = hasCells && wanted === "answer" && { ...mark, isPath: question === "path" };
  // The other keys are what the search leaves on the board.
  const stack = question === "stack" ? { cells: sheet.keyCells, isPath: false } : undefined;
  useCellsOnBoard(answer || stack);
  const choose = (value: typeof wanted) => {
    setWanted(value);
    seek({ to: "end" });
  };
  return (
    <Stage title={title} caption={answer ? answer.why : sheet.key}>
      {hasCells && (
        <Segmented
          label={t.onBoard}
          value={wanted}
          options={[
            { value: "answer", label: answerLabel },
            { value: "key", label: t.key },
          ]}
          onChange={choose}
        />
      )}
    </Stage>
  );
}

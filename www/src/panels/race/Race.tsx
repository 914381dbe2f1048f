import "./race.css";
import { useComputed, useSignal } from "@preact/signals";
import { Settings2, X } from "lucide-preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { Board } from "../../board/Board.tsx";
import { AlgorithmPicker } from "../../controls/AlgorithmPicker.tsx";
import { AlgorithmSettings, hasSettings } from "../../controls/Settings.tsx";
import { maze } from "../../state/maze.ts";
import { activatePane, activePane, panes, removePane } from "../../state/settings.ts";
import { FEWEST_PANES } from "../../state/setup.ts";
import { IconButton } from "../../ui/Button.tsx";
import { Popover } from "../../ui/Menu.tsx";
import { paneLetter, t } from "./messages.ts";
import { RaceTable } from "./RaceTable.tsx";

const PANE_HEADER = 44;
const NARROWEST_PANE = 170;

/** The number of columns that shows the maze largest. */
function bestColumns(count: number, room: { width: number; height: number }): number {
  const cellSize = (columns: number) => {
    const width = room.width / columns;
    const height = room.height / Math.ceil(count / columns) - PANE_HEADER;
    if (columns > 1 && width < NARROWEST_PANE) return Number.NEGATIVE_INFINITY;
    return Math.min(width / maze.value.width, height / maze.value.height);
  };
  return [1, 2, count].reduce((best, next) => (cellSize(next) > cellSize(best) ? next : best));
}

/** Several algorithms on one maze, with one camera and one timeline. */
export function Race() {
  const grid = useRef<HTMLDivElement>(null);
  const room = useSignal({ width: 0, height: 0 });
  const columns = useComputed(() => bestColumns(panes.value.length, room.value));
  useLayoutEffect(() => {
    const element = grid.current;
    if (!element) return;
    const measure = () => {
      room.value = { width: element.clientWidth, height: element.clientHeight };
    };
    measure();
    const observer = new ResizeObserver(measure);
    observer.observe(element);
    return () => observer.disconnect();
  }, []);
  return (
    <>
      <div ref={grid} class="race" style={{ "--columns": columns.value }}>
        {panes.value.map((_, pane) => (
          <Pane key={pane} pane={pane} />
        ))}
      </div>
      <RaceTable />
    </>
  );
}

function Pane({ pane }: { pane: number }) {
  const letter = paneLetter(pane);
  const settings = panes.value[pane];
  if (!settings) return null;
  return (
    <div
      class="pane"
      data-active={pane === activePane.value}
      onFocusInCapture={() => activatePane(pane)}
    >
      <div class="pane-header">
        <span class="pane-letter">{letter}</span>
        <AlgorithmPicker pane={pane} label={`${t.algorithm} ${letter}`} />
        {hasSettings(settings) && (
          <Popover icon={Settings2} label={t.settings(letter)}>
            <AlgorithmSettings pane={pane} />
          </Popover>
        )}
        {panes.value.length > FEWEST_PANES && (
          <IconButton icon={X} label={t.remove(letter)} onClick={() => removePane(pane)} />
        )}
      </div>
      <Board pane={pane} name={letter} />
    </div>
  );
}

import "./class.css";
import "./errors.ts";
import { LIST_SHORTCUTS } from "../../controls/ViewSettings.tsx";
import { runJob } from "../../engine/index.ts";
import { loadSets } from "../../state/keeping/class-shelf.ts";
import { own } from "../../state/maze.ts";
import { NotLoaded } from "../../ui/lazy.tsx";
import { useOutcome } from "../../ui/outcome.ts";
import { useShortcut } from "../../ui/shortcuts.ts";
import { draft, isDrafting } from "./draft.ts";
import { SetForm } from "./SetForm.tsx";
import { SetView } from "./SetView.tsx";
import { StudentSheet } from "./StudentSheet.tsx";
import { openSet } from "./sets.ts";

export function ClassView() {
  const { isSheet, link = "" } = own.value.maze;
  return isSheet ? <StudentSheet key={link} link={link} /> : <TeacherView />;
}

function TeacherView() {
  useShortcut(LIST_SHORTCUTS);
  const { value: choices, error } = useOutcome(async (signal) => {
    // Where nothing can be stored, the first set that is made says so.
    const [found] = await Promise.all([
      runJob("homeworkChoices", undefined, { signal }),
      loadSets().catch(console.warn),
    ]);
    return found;
  }, []);
  if (!choices) return <div class="stage">{!!error && <NotLoaded error={error} />}</div>;
  const set = openSet.value;
  if (!set || isDrafting.value) return <SetForm key={draft.value.earlier?.id} choices={choices} />;
  return <SetView key={set.id} set={set} choices={choices} />;
}

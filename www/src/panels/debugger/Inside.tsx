import "./inside.css";
import { FrontierView } from "./FrontierView.tsx";
import { ruledParts, useInspection } from "./inspection.ts";
import { NoSearch } from "./NoSearch.tsx";
import { Pseudocode } from "./Pseudocode.tsx";
import { Sentence } from "./Sentence.tsx";

/** The frontier, the pseudocode with its lit line, and what that line did. */
export function Inside() {
  const inspection = useInspection();
  const states = inspection?.states;
  const ruled = states && ruledParts();
  return (
    <div class="inside" data-layered={Boolean(ruled)}>
      <div class="frontiers">
        {inspection ? (
          inspection.frontiers.map((list) => (
            <FrontierView
              key={list.side}
              algorithm={inspection.algorithm}
              list={list}
              isOneOfTwo={inspection.frontiers.length > 1}
            />
          ))
        ) : (
          <NoSearch />
        )}
      </div>
      {ruled && <ruled.CellStates algorithm={inspection.algorithm} of={states} />}
      <Pseudocode inspection={inspection} />
      <Sentence inspection={inspection} />
    </div>
  );
}

import type { Inspection } from "../../engine/index.ts";
import { lineComment } from "../../i18n/lines/index.ts";
import { lineCode } from "../../i18n/lines/pseudocode.ts";
import { entryOf } from "../../state/catalogue.ts";
import { activeVariant } from "../../state/settings.ts";
import { t } from "./messages.ts";

/** The last line that ran is lit, and the others of the same step are marked. */
export function Pseudocode({ inspection }: { inspection: Inspection | undefined }) {
  const { moments = [], algorithm } = inspection ?? {};
  const chosen = activeVariant.value;
  // An index of landmarks takes the steps of another search.
  const { pseudocode } = chosen.preparation && algorithm ? entryOf(algorithm) : chosen;
  const lit = moments.at(-1)?.line;
  return (
    <section class="pseudocode">
      <h2 class="section-title">{t.pseudocode}</h2>
      <ol aria-label={t.pseudocode}>
        {pseudocode.map(({ line, text }, place) => (
          <li
            key={place}
            aria-current={line && line === lit ? "step" : undefined}
            data-ran={moments.some((moment) => moment.line === line)}
            style={{ "--indent": text.search(/\S/) }}
          >
            <code>{lineCode(text.trimStart())}</code>
            {line && <small>{lineComment(line)}</small>}
          </li>
        ))}
      </ol>
    </section>
  );
}

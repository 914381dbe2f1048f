import { Copy } from "lucide-preact";
import type { SnippetLanguage } from "mazewright/manual";
import { useState } from "preact/hooks";
import { explain } from "../../i18n/errors.ts";
import { maze } from "../../state/maze.ts";
import { Button } from "../../ui/Button.tsx";
import { copyText } from "../../ui/copy.ts";
import { Notice } from "../../ui/Notice.tsx";
import { useOutcome } from "../../ui/outcome.ts";
import { Segmented } from "../../ui/Segmented.tsx";
import { makeCode } from "./actions.ts";
import { t } from "./messages.ts";

const LANGUAGES = [
  { value: "js", label: "JavaScript" },
  { value: "rust", label: "Rust" },
  { value: "shell", label: "Shell" },
] as const;

/** The board as a program to paste. */
export function Code() {
  const [language, setLanguage] = useState<SnippetLanguage>("js");
  const { value, error, isStale } = useOutcome((signal) => makeCode(language, signal), [language]);
  const hasEnds = maze.value.starts.length > 0 && maze.value.goals.length > 0;
  return (
    <section class="share-section">
      <h3 class="section-title">{t.code}</h3>
      <div class="share-line share-code">
        <Segmented<SnippetLanguage>
          label={t.codeLanguage}
          value={language}
          options={LANGUAGES}
          onChange={setLanguage}
        />
        <Button
          icon={Copy}
          disabled={isStale || !value || !hasEnds}
          onClick={() => copyText(value ?? "")}
        >
          {t.copyAsCode}
        </Button>
      </div>
      <small class="muted">{hasEnds ? t.codeHolds : t.codeNeedsEnds}</small>
      {!!error && <Notice tone="error">{explain(error)}</Notice>}
    </section>
  );
}

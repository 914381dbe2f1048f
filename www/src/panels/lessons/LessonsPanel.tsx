import "./lessons.css";
import { ArrowRight, ChevronLeft, ChevronRight, List, Play } from "lucide-preact";
import { useEffect, useRef } from "preact/hooks";
import { say } from "../../i18n/messages.ts";
import { endVisit } from "../../state/maze.ts";
import { chooseMode } from "../../state/view.ts";
import { Button, IconButton } from "../../ui/Button.tsx";
import { opened, openLesson, playScene } from "./course.ts";
import { LESSONS } from "./lessons.ts";
import { t } from "./messages.ts";

export function LessonsPanel() {
  const index = opened.value?.lesson;
  const panel = useRef<HTMLDivElement>(null);
  const shown = useRef(index);
  // The button that was pressed is gone, so the reader carries on from the new heading.
  useEffect(() => {
    if (shown.current === index) return;
    shown.current = index;
    panel.current?.querySelector("h2")?.focus({ preventScroll: true });
    panel.current?.parentElement?.scrollTo(0, 0);
  }, [index]);
  return (
    <div class="lessons stack" ref={panel}>
      {index === undefined ? <Contents /> : <OneLesson index={index} />}
    </div>
  );
}

function Contents() {
  return (
    <>
      <h2 tabIndex={-1}>{t.lessons}</h2>
      <p class="muted">{t.intro}</p>
      <ol class="lesson-list">
        {LESSONS.map(({ id, title }, index) => (
          <li key={id}>
            <Button variant="quiet" onClick={() => openLesson(index)}>
              {say(title)}
            </Button>
          </li>
        ))}
      </ol>
    </>
  );
}

function OneLesson({ index }: { index: number }) {
  const { title, paragraphs, scenes, task } = LESSONS[index];
  const following = LESSONS[index + 1];
  return (
    <>
      <div class="lesson-steps">
        <Button variant="quiet" icon={List} onClick={endVisit}>
          {t.all}
        </Button>
        <span class="muted">{t.place(index + 1, LESSONS.length)}</span>
        <IconButton
          icon={ChevronLeft}
          label={t.previous}
          disabled={index === 0}
          onClick={() => openLesson(index - 1)}
        />
        <IconButton
          icon={ChevronRight}
          label={t.next}
          disabled={!following}
          onClick={() => openLesson(index + 1)}
        />
      </div>
      <h2 tabIndex={-1}>{say(title)}</h2>
      {paragraphs.map((paragraph) => (
        <p key={paragraph}>{say(paragraph)}</p>
      ))}
      <fieldset class="row" aria-label={t.scenes}>
        {scenes.map((scene, place) => (
          <Button
            key={scene}
            icon={Play}
            aria-current={place === opened.value?.scene}
            onClick={() => playScene(index, place)}
          >
            {say(scene.label)}
          </Button>
        ))}
      </fieldset>
      <div class="lesson-task">
        <h3>{t.tryIt}</h3>
        <p>{say(task)}</p>
      </div>
      <Button
        class="lesson-onward"
        variant="quiet"
        icon={ArrowRight}
        onClick={() => (following ? openLesson(index + 1) : chooseMode("explore"))}
      >
        {following ? say(following.title) : t.done}
      </Button>
    </>
  );
}

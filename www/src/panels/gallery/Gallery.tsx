import "./gallery.css";
import { useSignal, useSignalEffect } from "@preact/signals";
import { useEffect, useLayoutEffect, useMemo, useRef } from "preact/hooks";
import { say } from "../../i18n/messages.ts";
import { Dialog } from "../../ui/Dialog.tsx";
import { toastError } from "../../ui/toast.tsx";
import type { Example } from "./example.ts";
import { EXAMPLES } from "./examples.ts";
import { t } from "./messages.ts";
import { openExample } from "./open-example.tsx";
import { paintScene } from "./paint-scene.ts";
import { sceneOf, stageScenes, THUMBNAIL } from "./thumbnails.ts";

export function Gallery() {
  const opening = useSignal<Example>();
  const closing = useMemo(() => new AbortController(), []);
  useEffect(() => () => closing.abort(), []);
  useSignalEffect(() => stageScenes(toastError));
  const choose = (example: Example) => {
    if (opening.value) return;
    opening.value = example;
    openExample(example, closing.signal).catch((error) => {
      opening.value = undefined;
      if (error !== closing.signal.reason) toastError(error);
    });
  };
  return (
    <Dialog title={t.title} wide>
      <p class="muted">{t.promise}</p>
      <ul class="gallery">
        {EXAMPLES.map((example) => (
          <li key={example.title}>
            <Card example={example} isOpening={example === opening.value} choose={choose} />
          </li>
        ))}
      </ul>
    </Dialog>
  );
}

interface CardProps {
  example: Example;
  isOpening: boolean;
  choose(example: Example): void;
}

function Card({ example, isOpening, choose }: CardProps) {
  const canvas = useRef<HTMLCanvasElement>(null);
  const scene = sceneOf(example);
  useLayoutEffect(() => {
    const context = canvas.current?.getContext("2d");
    if (context && scene) paintScene(context, scene);
  }, [scene]);
  return (
    <button type="button" aria-busy={isOpening} onClick={() => choose(example)}>
      <canvas ref={canvas} data-ready={Boolean(scene)} {...THUMBNAIL} />
      <strong>{say(example.title)}</strong>
      <span>{say(example.line)}</span>
    </button>
  );
}

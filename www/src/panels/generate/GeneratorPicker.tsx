import { type Signal, useSignalEffect } from "@preact/signals";
import { type Generator, recordGeneration } from "mazewright/manual";
import { useId, useMemo, useRef } from "preact/hooks";
import { packedColours } from "../../board/palette.ts";
import { Drawing } from "../../engine/index.ts";
import { names, t } from "./messages.ts";

const SAMPLE = { width: 39, height: 27 };

interface PickerProps {
  generators: readonly Generator[];
  chosen: Signal<Generator>;
}

/** The generators as radio buttons, each with a sample of its work. */
export function GeneratorPicker({ generators, chosen }: PickerProps) {
  const name = useId();
  return (
    <div class="generators" role="radiogroup" aria-label={t.generator}>
      {generators.map((generator) => (
        <label key={generator} data-checked={generator === chosen.value}>
          <input
            type="radio"
            name={name}
            checked={generator === chosen.value}
            autofocus={generator === chosen.value}
            onChange={() => (chosen.value = generator)}
          />
          <Sample generator={generator} />
          {names[generator]}
        </label>
      ))}
    </div>
  );
}

function Sample({ generator }: { generator: Generator }) {
  const canvas = useRef<HTMLCanvasElement>(null);
  const sample = useMemo(
    () => new Drawing(recordGeneration({ generator, ...SAMPLE, seed: 5 }, false).maze),
    [generator],
  );
  useSignalEffect(() => {
    const image = sample.paint({ x: 0, y: 0, ...SAMPLE, level: 0 }, packedColours.value);
    canvas.current?.getContext("2d")?.putImageData(image, 0, 0);
  });
  return <canvas ref={canvas} {...SAMPLE} />;
}

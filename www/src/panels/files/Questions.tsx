// What the page asks when a file can be read in more than one way.

import type { Meaning } from "mazewright/manual";
import { useLayoutEffect, useRef } from "preact/hooks";
import { packedColours } from "../../board/palette.ts";
import type { MazeData } from "../../engine/index.ts";
import { Button } from "../../ui/Button.tsx";
import { Dialog } from "../../ui/Dialog.tsx";
import { isWeight, meanings, symbolName, t } from "./words.ts";

/** A larger maze shows its top left, since shrinking it would blur walls and floor alike. */
const PREVIEW_CELLS = 96;

function Preview({ maze }: { maze: MazeData }) {
  const canvas = useRef<HTMLCanvasElement>(null);
  const [width, height] = [maze.width, maze.height].map((side) => Math.min(side, PREVIEW_CELLS));
  const { wall, floor } = packedColours.value;
  useLayoutEffect(() => {
    const image = new ImageData(width, height);
    const pixels = new DataView(image.data.buffer);
    for (let at = 0; at < width * height; at++) {
      const weight = maze.weights[Math.floor(at / width) * maze.width + (at % width)];
      pixels.setUint32(4 * at, weight ? floor : wall);
    }
    canvas.current?.getContext("2d")?.putImageData(image, 0, 0);
  });
  return <canvas ref={canvas} width={width} height={height} />;
}

interface WallChoice {
  wall: string;
  maze: MazeData;
  choose(): void;
}

export function WhichIsWall({ choices }: { choices: WallChoice[] }) {
  return (
    <Dialog title={t.whichIsWall}>
      <p>{t.bothPossible}</p>
      <div class="previews">
        {choices.map(({ wall, maze, choose }) => (
          <button key={wall} type="button" class="button outline" onClick={choose}>
            <Preview maze={maze} />
            {t.areWalls([symbolName(wall)])}
          </button>
        ))}
      </div>
    </Dialog>
  );
}

interface Unknown {
  symbol: string;
  line: number;
  cell: number;
  choose(meaning: Meaning): void;
}

export function WhatIsThis({ symbol, line, cell, choose }: Unknown) {
  return (
    <Dialog title={t.whatIs(symbolName(symbol))}>
      <p>{t.firstSeen(line, cell)}</p>
      <div class="row">
        {(["wall", "open", "start", "goal"] as const).map((meaning) => (
          <Button key={meaning} onClick={() => choose(meaning)}>
            {meanings[meaning]}
          </Button>
        ))}
        {isWeight(symbol) && <Button onClick={() => choose("weight")}>{t.allAreCosts}</Button>}
      </div>
    </Dialog>
  );
}

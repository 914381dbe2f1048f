import "./game.css";
import "../../i18n/rule-errors.ts";
import { Pause, Play, X } from "lucide-preact";
import { useEffect } from "preact/hooks";
import { explain } from "../../i18n/errors.ts";
import { MAX_CROWD } from "../../state/limits.ts";
import { changeSettings, settings } from "../../state/maze.ts";
import { rules } from "../../state/settings.ts";
import { MAX_RANGE } from "../../state/setup.ts";
import { mode } from "../../state/view.ts";
import { IconButton } from "../../ui/Button.tsx";
import { NumberField } from "../../ui/Field.tsx";
import { crowdError, cutOff, paused, setPaused, showCrowd } from "./crowd.ts";
import { showFootprint } from "./footprint.ts";
import { t } from "./messages.ts";
import { range, showRange } from "./range.ts";
import { showSmoothed, smoothed } from "./smoothed.ts";

/** A strip for each game view that is on. Each is on the board for as long as its strip is shown. */
export function GameKeys() {
  const { crowd, range, smooth } = settings.value;
  const isAlone = mode.value === "explore";
  const hasCrowd = isAlone && crowd > 0;
  return (
    <>
      {rules.value.size > 1 && !hasCrowd && <Footprint />}
      {hasCrowd && <CrowdKey />}
      {isAlone && range > 0 && <RangeKey />}
      {isAlone && smooth && !hasCrowd && <SmoothKey />}
    </>
  );
}

function Footprint() {
  useEffect(showFootprint, []);
  return null;
}

function CrowdKey() {
  useEffect(showCrowd, []);
  const news = cutOff.value > 0 ? t.cutOff(cutOff.value) : t.invitation;
  return (
    <section class="board-strip game-key" aria-label={t.crowd}>
      <NumberField
        label={t.units}
        value={Math.min(settings.value.crowd, MAX_CROWD)}
        min={1}
        max={MAX_CROWD}
        onChange={(crowd) => changeSettings({ crowd })}
      />
      <p>{crowdError.value ? explain(crowdError.value) : news}</p>
      <IconButton
        icon={paused.value ? Play : Pause}
        label={paused.value ? t.resume : t.pause}
        onClick={() => setPaused(!paused.value)}
      />
      <IconButton icon={X} label={t.hideCrowd} onClick={() => changeSettings({ crowd: 0 })} />
    </section>
  );
}

function RangeKey() {
  useEffect(showRange, []);
  const { frame, error } = range.value ?? {};
  return (
    <section class="board-strip game-key" aria-label={t.range}>
      <i class="game-swatch" />
      <NumberField
        label={t.budget}
        value={settings.value.range}
        min={0.1}
        max={MAX_RANGE}
        step={0.1}
        onChange={(range) => changeSettings({ range })}
      />
      <p>{error ? explain(error) : frame && t.inRange(frame.count)}</p>
      <IconButton icon={X} label={t.hideRange} onClick={() => changeSettings({ range: 0 })} />
    </section>
  );
}

function SmoothKey() {
  useEffect(showSmoothed, []);
  const { path, error } = smoothed.value ?? {};
  const found = path ? t.smoothed(path.corners.length / 2 - 1, path.cost) : t.nothingToSmooth;
  return (
    <section class="board-strip game-key" aria-label={t.smooth}>
      <i class="game-swatch line" />
      <p>{error ? explain(error) : smoothed.value && found}</p>
      <IconButton icon={X} label={t.hideSmooth} onClick={() => changeSettings({ smooth: false })} />
    </section>
  );
}

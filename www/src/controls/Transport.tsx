import "./transport.css";
import { computed, useSignal } from "@preact/signals";
import { CircleStop, Pause, Play, RedoDot } from "lucide-preact";
import { clamp } from "../engine/index.ts";
import { formatNumber } from "../i18n/messages.ts";
import { engine } from "../state/engine.ts";
import { narrow } from "../state/environment.ts";
import {
  cursor,
  pause,
  play,
  playing,
  SPEEDS,
  seek,
  setSpeed,
  speed,
  totalSteps,
} from "../state/playback.ts";
import { announce } from "../ui/announce.ts";
import { Button } from "../ui/Button.tsx";
import { Menu } from "../ui/Menu.tsx";
import { Select } from "../ui/Select.tsx";
import { type Shortcut, useShortcuts } from "../ui/shortcuts.ts";
import { CommandButton, CommandItem } from "./command.tsx";
import { BACK, FIRST, FORWARD, JUMPS, LAST } from "./time-travel.ts";
import { t } from "./transport-messages.ts";

/** Where a change of speed starts from while the speed is automatic. */
const MIDDLING_SPEED = 10;

const speedName = (steps: number) => {
  if (steps > 0) return t.perSecond(steps);
  return narrow.value ? t.auto : t.automatic;
};
const toggle = () => (playing.value ? pause() : play());

function changeSpeed(by: number): void {
  const at = SPEEDS.indexOf(speed.value || MIDDLING_SPEED);
  setSpeed(SPEEDS[clamp(at + by, 1, SPEEDS.length - 1)]);
  announce(speedName(speed.value));
}

const STOP = {
  ...LAST,
  icon: CircleStop,
  keys: "X",
  label: () => t.stop,
  run: () => engine.stop(),
};

const SHORTCUTS: Shortcut[] = [
  { keys: "Space", group: "playback", label: () => t.playOrPause, run: toggle },
  FORWARD,
  { ...FORWARD, keys: "." },
  BACK,
  { ...BACK, keys: "," },
  FIRST,
  LAST,
  STOP,
  ...JUMPS,
  { keys: "[", group: "playback", label: () => t.slower, run: () => changeSpeed(-1) },
  { keys: "]", group: "playback", label: () => t.faster, run: () => changeSpeed(1) },
];

export function Transport() {
  useShortcuts(SHORTCUTS);
  return (
    <section class="transport" aria-label={t.playback}>
      <div class="transport-buttons">
        <CommandButton command={FIRST} />
        <CommandButton command={BACK} />
        <Button
          class="play"
          variant="primary"
          icon={playing.value ? Pause : Play}
          shortcut="Space"
          onClick={toggle}
        >
          {playing.value ? t.pause : t.play}
        </Button>
        <CommandButton command={FORWARD} />
        <EndButton />
      </div>
      <Scrubber />
      <div class="transport-jump">
        <Menu icon={RedoDot} label={t.jump} text={narrow.value ? undefined : t.jump}>
          {JUMPS.map((jump) => (
            <CommandItem key={jump.keys} command={jump} />
          ))}
        </Menu>
      </div>
      <Select
        label={t.speed}
        options={SPEEDS.map((value) => ({ value, label: speedName(value) }))}
        value={speed.value}
        onChange={setSpeed}
      />
    </section>
  );
}

const longSeek = computed(() => cursor.value.seeking && !playing.value);

/** A seek that is still on its way can be stopped where it has got to. */
function EndButton() {
  return <CommandButton command={longSeek.value ? STOP : LAST} />;
}

function Scrubber() {
  const held = useSignal<number>();
  const total = totalSteps.value;
  const { step } = cursor.value;
  // The thumb follows the hand, not the frames, which come a moment later.
  const shown = held.value ?? step;
  const release = () => {
    held.value = undefined;
  };
  return (
    <div class="timeline">
      <input
        class="scrubber"
        type="range"
        aria-label={t.timeline}
        aria-valuetext={t.position(step, total)}
        min={0}
        max={total}
        value={shown}
        style={{ "--played": total === 0 ? 0 : shown / total }}
        onPointerDown={() => {
          held.value = step;
        }}
        onInput={({ currentTarget: { valueAsNumber: to } }) => {
          if (held.value !== undefined) held.value = to;
          seek(to === total ? { to: "end" } : { to: "step", step: to });
        }}
        onPointerUp={release}
        onPointerCancel={release}
        onBlur={release}
      />
      <p class="step-count" aria-hidden="true">
        {t.step} <b style={{ minWidth: `${formatNumber(total).length}ch` }}>{formatNumber(step)}</b>{" "}
        / {formatNumber(total)}
      </p>
    </div>
  );
}

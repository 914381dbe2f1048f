import type { Corners, Heuristic } from "mazewright/manual";
import { directionNames } from "../i18n/directions.ts";
import { entryOf } from "../state/catalogue.ts";
import { MAX_HEURISTIC_WEIGHT } from "../state/limits.ts";
import { changeRules, panes, rules, updatePane } from "../state/settings.ts";
import type { PaneSettings } from "../state/setup.ts";
import { Field, NumberField } from "../ui/Field.tsx";
import { Segmented } from "../ui/Segmented.tsx";
import { Select } from "../ui/Select.tsx";
import { cornerHints, cornerNames, heuristicNames, t } from "./setting-messages.ts";

const DIRECTIONS = { U: "up", R: "right", D: "down", L: "left" } as const;
const CORNERS: Corners[] = ["avoid", "cut", "squeeze"];
const HEURISTICS: Heuristic[] = ["manhattan", "octile", "euclidean", "chebyshev", "zero"];

function permutations(letters: string): string[] {
  if (letters.length === 1) return [letters];
  return [...letters].flatMap((first) =>
    permutations(letters.replace(first, "")).map((rest) => first + rest),
  );
}

const ORDERS = permutations("URDL");

/** `up, right, down, left` for `URDL`. */
export function orderName(order: string): string {
  const names = [...order].map((letter) => directionNames[DIRECTIONS[letter as "U"]]);
  return names.join(t.orderSeparator);
}

export function OrderPicker({ pane }: { pane: number }) {
  return (
    <Select
      label={t.order}
      value={panes.value[pane].order}
      options={ORDERS.map((value) => ({ value, label: orderName(value) }))}
      onChange={(order) => updatePane(pane, { order })}
    />
  );
}

/** The move rules, which all panes share. */
export function RuleSettings() {
  const { moves, corners } = rules.value;
  return (
    <>
      <Field label={t.moves}>
        <Segmented
          label={t.moves}
          value={moves}
          options={([4, 8] as const).map((value) => ({ value, label: t.ways(value) }))}
          onChange={(moves) => changeRules({ moves })}
        />
      </Field>
      {moves === 8 && (
        <Field label={t.corners} hint={cornerHints[corners]}>
          <Segmented
            label={t.corners}
            value={corners}
            options={CORNERS.map((value) => ({ value, label: cornerNames[value] }))}
            onChange={(corners) => changeRules({ corners })}
          />
        </Field>
      )}
    </>
  );
}

export function hasSettings({ algorithm }: PaneSettings): boolean {
  const { order, heuristic } = entryOf(algorithm);
  return order || heuristic || algorithm === "wall-follower";
}

/** The settings that one pane's algorithm reads. */
export function AlgorithmSettings({
  pane,
  withOrder = true,
}: {
  pane: number;
  withOrder?: boolean;
}) {
  const { algorithm, heuristic, heuristicWeight, hand } = panes.value[pane];
  const reads = entryOf(algorithm);
  return (
    <>
      {reads.order && withOrder && (
        <Field label={t.order}>
          <OrderPicker pane={pane} />
        </Field>
      )}
      {reads.heuristic && (
        <>
          <Field label={t.heuristic}>
            <Select<Heuristic | "automatic">
              label={t.heuristic}
              value={heuristic ?? "automatic"}
              options={[
                { value: "automatic", label: t.automatic },
                ...HEURISTICS.map((value) => ({ value, label: heuristicNames[value] })),
              ]}
              onChange={(chosen) =>
                updatePane(pane, { heuristic: chosen === "automatic" ? undefined : chosen })
              }
            />
          </Field>
          <NumberField
            label={t.heuristicWeight}
            value={heuristicWeight}
            min={0}
            max={MAX_HEURISTIC_WEIGHT}
            step={0.1}
            onChange={(heuristicWeight) => updatePane(pane, { heuristicWeight })}
          />
        </>
      )}
      {algorithm === "wall-follower" && (
        <Field label={t.hand}>
          <Segmented
            label={t.hand}
            value={hand}
            options={(["left", "right"] as const).map((value) => ({ value, label: t[value] }))}
            onChange={(hand) => updatePane(pane, { hand })}
          />
        </Field>
      )}
    </>
  );
}

/** The settings that tell a pane from the others, or from the usual, in words. */
export function describePane(pane: PaneSettings, among: readonly PaneSettings[]): string[] {
  const twins = among.filter((other) => other.algorithm === pane.algorithm);
  const differs = (key: keyof PaneSettings) => twins.some((twin) => twin[key] !== pane[key]);
  const reads = entryOf(pane.algorithm);
  return [
    reads.order && differs("order") && orderName(pane.order),
    reads.heuristic && pane.heuristic && heuristicNames[pane.heuristic],
    reads.heuristic && pane.heuristicWeight !== 1 && `h × ${pane.heuristicWeight}`,
    pane.algorithm === "wall-follower" && differs("hand") && t[pane.hand],
  ].filter((detail) => typeof detail === "string");
}

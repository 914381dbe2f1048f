import type { Corners, Heuristic } from "mazewright/manual";
import { algorithmName } from "../i18n/algorithms.ts";
import { directionNames } from "../i18n/directions.ts";
import { entryOf } from "../state/catalogue.ts";
import { MAX_HEURISTIC_WEIGHT } from "../state/limits.ts";
import { changeRules, panes, rules, updatePane } from "../state/settings.ts";
import { defaultPane, type PaneSettings } from "../state/setup.ts";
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

/** Those of a pane's settings that its algorithm reads. */
export function settingsRead(pane: PaneSettings): Partial<PaneSettings> {
  const { algorithm, order, heuristic, heuristicWeight, hand } = pane;
  const reads = entryOf(algorithm);
  return {
    ...(reads.order && { order }),
    ...(reads.heuristic && { heuristic, heuristicWeight }),
    ...(algorithm === "wall-follower" && { hand }),
  };
}

export function hasSettings(pane: PaneSettings): boolean {
  return Object.keys(settingsRead(pane)).length > 0;
}

/** The settings that one pane's algorithm reads. */
export function AlgorithmSettings({
  pane,
  withOrder = true,
}: {
  pane: number;
  withOrder?: boolean;
}) {
  const { order, heuristic, heuristicWeight, hand } = settingsRead(panes.value[pane]);
  return (
    <>
      {order && withOrder && (
        <Field label={t.order}>
          <OrderPicker pane={pane} />
        </Field>
      )}
      {heuristicWeight !== undefined && (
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
      {hand && (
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
  const twins = [defaultPane(pane.algorithm), ...among].filter(
    (other) => other.algorithm === pane.algorithm,
  );
  const differs = (key: keyof PaneSettings) => twins.some((twin) => twin[key] !== pane[key]);
  const { order, heuristic, heuristicWeight = 1, hand } = settingsRead(pane);
  return [
    order && differs("order") && orderName(order),
    heuristic && heuristicNames[heuristic],
    heuristicWeight !== 1 && `h × ${heuristicWeight}`,
    hand && differs("hand") && t[hand],
  ].filter((detail) => typeof detail === "string");
}

/** A search's name, with the settings that tell it apart. */
export function searchName(pane: PaneSettings, among: readonly PaneSettings[] = []): string {
  return [algorithmName(pane.algorithm), ...describePane(pane, among)].join(" · ");
}

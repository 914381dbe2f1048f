import "./rule-settings.css";
import { useState } from "preact/hooks";
import { directionNames } from "../i18n/directions.ts";
import { STRAIGHT } from "../i18n/features.ts";
import { MAX_SIDE, MAX_SIZE, MAX_TURN_COST } from "../state/limits.ts";
import { changeRules, rules } from "../state/settings.ts";
import { isForGames, type Rules } from "../state/setup.ts";
import { Field, NumberField, Switch } from "../ui/Field.tsx";
import { Segmented } from "../ui/Segmented.tsx";
import { Select } from "../ui/Select.tsx";
import { AlgorithmSettings } from "./AlgorithmSettings.tsx";
import { DiagonalCost } from "./DiagonalCost.tsx";
import { directionsOf } from "./order.ts";
import { cornerHints, cornerNames, layoutNames, t } from "./rule-messages.ts";
import { movesName } from "./setting-messages.ts";

const MOVES = [4, 8, 6, "knight"] as const;
const CORNERS = ["avoid", "cut", "squeeze"] as const;
const LAYOUTS = ["odd-r", "even-r", "odd-q", "even-q"] as const;

interface Props {
  /** Whether the first pane's own settings follow. */
  hasSearch: boolean;
  orderIsInSight: boolean;
}

/** The rules, which all panes share. */
export function RuleSettings({ hasSearch, orderIsInSight }: Props) {
  const { visit } = rules.value;
  return (
    <>
      <MoveSettings />
      {hasSearch && <AlgorithmSettings pane={0} orderIsInSight={orderIsInSight} />}
      <hr />
      <TurnSettings />
      <Switch
        label={t.visitAll}
        hint={visit === "all" ? t.visitAllHint : undefined}
        checked={visit === "all"}
        onChange={(all) => changeRules({ visit: all ? "all" : "any" })}
      />
      <UnitSettings />
    </>
  );
}

function UnitSettings() {
  const { size, within, closest } = rules.value;
  const [beganInUse] = useState(isForGames(rules.value));
  return (
    <details class="unit-settings" open={beganInUse}>
      <summary>{t.forGames}</summary>
      <NumberField
        label={t.size}
        value={size}
        min={1}
        max={MAX_SIZE}
        onChange={(size) => changeRules({ size })}
      />
      {size > 1 && <small class="muted">{t.sizeHint(size)}</small>}
      <NumberField
        label={t.within}
        value={within}
        min={0}
        max={2 * MAX_SIDE}
        step={0.1}
        onChange={(within) => changeRules({ within })}
      />
      {within > 0 && <small class="muted">{t.withinHint}</small>}
      <Switch
        label={t.closest}
        hint={closest ? t.closestHint : undefined}
        checked={closest}
        onChange={(closest) => changeRules({ closest })}
      />
    </details>
  );
}

export function MoveSettings({ among = MOVES }: { among?: readonly Rules["moves"][] }) {
  const { moves, corners, hex } = rules.value;
  return (
    <>
      <Field label={t.moves} hint={moves === "knight" ? t.knightHint : undefined}>
        <Segmented
          label={t.moves}
          value={moves}
          options={among.map((value) => ({ value, label: movesName(value) }))}
          onChange={(moves) => changeRules({ moves })}
        />
      </Field>
      {moves === 6 && (
        <Field label={t.layout}>
          <Select
            label={t.layout}
            value={hex}
            options={LAYOUTS.map((value) => ({ value, label: `${layoutNames[value]} (${value})` }))}
            onChange={(hex) => changeRules({ hex })}
          />
        </Field>
      )}
      {moves === 8 && (
        <>
          <Field label={t.corners} hint={cornerHints[corners]}>
            <Segmented
              label={t.corners}
              value={corners}
              options={CORNERS.map((value) => ({ value, label: cornerNames[value] }))}
              onChange={(corners) => changeRules({ corners })}
            />
          </Field>
          <DiagonalCost />
        </>
      )}
    </>
  );
}

function TurnSettings() {
  const { moves, turnCost, fewestTurns, facing } = rules.value;
  const mindsTurns = turnCost > 0 || fewestTurns;
  const isAhead = facing && moves !== "knight" && directionsOf("URDL").includes(STRAIGHT[facing]);
  const letters = Object.keys(STRAIGHT) as (keyof typeof STRAIGHT)[];
  return (
    <>
      <NumberField
        label={t.turnCost}
        value={turnCost}
        min={0}
        max={MAX_TURN_COST}
        step={0.1}
        onChange={(turnCost) => changeRules({ turnCost })}
      />
      <Switch
        label={t.fewestTurns}
        hint={fewestTurns ? t.fewestTurnsHint : undefined}
        checked={fewestTurns}
        onChange={(fewestTurns) => changeRules({ fewestTurns })}
      />
      {mindsTurns && (
        <Field label={t.facing} hint={!facing ? t.anyWayHint : isAhead ? undefined : t.askewHint}>
          <Select<NonNullable<Rules["facing"]> | "any">
            label={t.facing}
            value={facing ?? "any"}
            options={[
              { value: "any", label: t.anyWay },
              ...letters.map((value) => ({ value, label: directionNames[STRAIGHT[value]] })),
            ]}
            onChange={(way) => changeRules({ facing: way === "any" ? undefined : way })}
          />
        </Field>
      )}
    </>
  );
}

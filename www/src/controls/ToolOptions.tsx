import { MAX_BRUSH, MAX_WEIGHT } from "../state/limits.ts";
import {
  addGoals,
  brushSize,
  brushWeight,
  fillRectangle,
  setAddGoals,
  setBrushSize,
  setBrushWeight,
  setFillRectangle,
  setShapeMaterial,
  shapeMaterial,
  tool,
} from "../state/tools.ts";
import { NumberField, Switch } from "../ui/Field.tsx";
import { lazy } from "../ui/lazy.tsx";
import { Segmented } from "../ui/Segmented.tsx";
import { t } from "./tool-messages.ts";
import { hasBrush, isFromMore, isShape, paintsWeight } from "./tool-options.ts";

const FeatureOptions = lazy(() =>
  import("./FeatureOptions.tsx").then((module) => module.FeatureOptions),
);

export function ToolOptions() {
  const materials = (["wall", "erase", "weight"] as const).map((value) => ({
    value,
    label: t[value],
  }));
  return (
    <div class="tool-options" data-leads-to-board>
      {isFromMore.value && <FeatureOptions />}
      {isShape.value && (
        <Segmented
          label={t.material}
          options={materials}
          value={shapeMaterial.value}
          onChange={setShapeMaterial}
        />
      )}
      {paintsWeight.value && (
        <NumberField
          label={t.cost}
          min={2}
          max={MAX_WEIGHT}
          value={brushWeight.value}
          onChange={setBrushWeight}
        />
      )}
      {hasBrush.value && (
        <NumberField
          label={t.brush}
          min={1}
          max={MAX_BRUSH}
          value={brushSize.value}
          onChange={setBrushSize}
        />
      )}
      {tool.value === "rectangle" && (
        <Switch label={t.filled} checked={fillRectangle.value} onChange={setFillRectangle} />
      )}
      {tool.value === "goal" && (
        <Segmented
          label={t.goalAction}
          value={addGoals.value ? "add" : "move"}
          options={[
            { value: "move", label: t.moveGoal },
            { value: "add", label: t.addGoal },
          ]}
          onChange={(action) => setAddGoals(action === "add")}
        />
      )}
    </div>
  );
}

import type { ComponentChildren } from "preact";
import { axesLabel } from "../i18n/axes.ts";
import { messages } from "../i18n/messages.ts";
import { chooseCoordinates, coordinates } from "../state/coordinates.ts";
import { changeSettings, settings } from "../state/maze.ts";
import { showArrows, showLabels, showVisitOrder } from "../state/view.ts";
import { Button } from "../ui/Button.tsx";
import { Field, Switch } from "../ui/Field.tsx";
import { closePopup } from "../ui/popup.ts";
import { Segmented } from "../ui/Segmented.tsx";
import { PRESENT } from "./ViewSettings.tsx";

const t = messages({
  labels: ["Numbers in the cells", "格子里的数字", "格子裡的數字"],
  labelsHint: [
    "Shown close up. With a heuristic: f above, g and h below.",
    "放大后显示。使用启发函数时，上方是 f，下方是 g 和 h。",
    "放大後顯示。使用啟發函數時，上方是 f，下方是 g 和 h。",
  ],
  values: ["The search's values", "搜索的数值", "搜尋的數值"],
  order: ["Order of visits", "访问顺序", "走訪順序"],
  orderHint: [
    "Shown close up. A cell keeps the number of its first visit.",
    "放大后显示。每格保留第一次访问的编号。",
    "放大後顯示。每格保留第一次走訪的編號。",
  ],
  arrows: ["Arrows to parents", "指向父节点的箭头", "指向父節點的箭頭"],
  holdVerdict: ["Hide the result until the end", "结束前隐藏结果", "結束前隱藏結果"],
  axes: ["Write cells as", "坐标写法", "座標寫法"],
  base: ["Count from", "起始编号", "起始編號"],
});

/** What the View popover holds. `children` are further rows. */
export function ViewRows({ children }: { children: ComponentChildren }) {
  const { axes, base } = coordinates.value;
  const present = () => {
    closePopup();
    PRESENT.run();
  };
  return (
    <>
      <Switch
        label={t.labels}
        hint={showVisitOrder.value ? t.orderHint : t.labelsHint}
        checked={showLabels.value}
        onChange={(labels) => changeSettings({ labels })}
      />
      <Segmented
        label={t.labels}
        disabled={!showLabels.value}
        value={showVisitOrder.value ? "order" : "values"}
        options={(["values", "order"] as const).map((value) => ({ value, label: t[value] }))}
        onChange={(shown) => changeSettings({ visitOrder: shown === "order" })}
      />
      <Switch
        label={t.arrows}
        checked={showArrows.value}
        onChange={(arrows) => changeSettings({ arrows })}
      />
      <Switch
        label={t.holdVerdict}
        checked={settings.value.holdVerdict}
        onChange={(holdVerdict) => changeSettings({ holdVerdict })}
      />
      {children}
      <hr />
      <Field label={t.axes}>
        <Segmented
          label={t.axes}
          value={axes}
          options={(["row-col", "x-y"] as const).map((value) => ({
            value,
            label: `(${axesLabel(value)})`,
          }))}
          onChange={(axes) => chooseCoordinates({ axes })}
        />
      </Field>
      <Field label={t.base}>
        <Segmented
          label={t.base}
          value={base}
          options={([0, 1] as const).map((value) => ({ value, label: String(value) }))}
          onChange={(base) => chooseCoordinates({ base })}
        />
      </Field>
      <hr />
      <div class="command-list">
        <Button
          class="menu-item"
          variant="quiet"
          icon={PRESENT.icon}
          shortcut={PRESENT.keys}
          onClick={present}
        >
          {PRESENT.label()}
        </Button>
      </div>
    </>
  );
}

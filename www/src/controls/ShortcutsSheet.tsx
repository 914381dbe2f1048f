import "./shortcuts-sheet.css";
import { messages } from "../i18n/messages.ts";
import { Dialog } from "../ui/Dialog.tsx";
import { Switch } from "../ui/Field.tsx";
import { groupBy } from "../ui/group-by.ts";
import { Keys } from "../ui/Keys.tsx";
import { characterKeys, setCharacterKeys, shortcuts } from "../ui/shortcuts.ts";
import { t as view } from "./view-messages.ts";

const t = messages({
  playback: ["Playback", "播放", "播放"],
  drawing: ["Drawing", "绘制", "繪製"],
  view: ["View", "视图", "檢視"],
  general: ["General", "通用", "一般"],
  board: [
    "On the maze, after Tab or Enter",
    "在迷宫上（按 Tab 或 Enter 进入）",
    "在迷宮上（按 Tab 或 Enter 進入）",
  ],
  characterKeys: ["Shortcuts of one character", "单字符快捷键", "單一字元快速鍵"],
  move: ["Move the cursor", "移动光标", "移動游標"],
  stride: ["Move ten cells", "移动十格", "移動十格"],
  apply: ["Use the tool, or carry a marker", "使用工具，或拿起标记", "使用工具，或拿起標記"],
  drag: ["Draw while moving", "边移动边绘制", "邊移動邊繪製"],
});

interface Row {
  keys: string;
  label(): string;
}

const BOARD_KEYS: Row[] = [
  { keys: "← ↑ → ↓", label: () => t.move },
  { keys: "Mod+ArrowRight", label: () => t.stride },
  { keys: "Enter", label: () => t.apply },
  { keys: "Shift+ArrowRight", label: () => t.drag },
];

export function ShortcutsSheet() {
  const inGroup = (group: string) => shortcuts.value.filter((shortcut) => shortcut.group === group);
  return (
    <Dialog
      title={view.shortcuts}
      wide
      actions={
        <Switch
          label={t.characterKeys}
          checked={characterKeys.value === "on"}
          onChange={(on) => setCharacterKeys(on ? "on" : "off")}
        />
      }
    >
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it */}
      <div class="shortcuts-sheet" tabIndex={0}>
        <Group title={t.playback} rows={inGroup("playback")} />
        <Group title={t.view} rows={inGroup("view")} />
        <Group title={t.drawing} rows={inGroup("drawing")} />
        <Group title={t.board} rows={BOARD_KEYS} />
        <Group title={t.general} rows={inGroup("general")} />
      </div>
    </Dialog>
  );
}

function Group({ title, rows }: { title: string; rows: Row[] }) {
  return (
    <section>
      <h3 class="section-title">{title}</h3>
      <dl>
        {groupBy(rows, (row) => row.label()).map(([label, alternatives]) => (
          <div key={label}>
            <dt>{label}</dt>
            {alternatives.map(({ keys }) => (
              <dd key={keys}>
                <Keys keys={keys} />
              </dd>
            ))}
          </div>
        ))}
      </dl>
    </section>
  );
}

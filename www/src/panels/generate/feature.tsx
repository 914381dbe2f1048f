import { WandSparkles } from "lucide-preact";
import { loadLibrary } from "../../engine/index.ts";
import { messages } from "../../i18n/messages.ts";
import { Button } from "../../ui/Button.tsx";
import { showDialog } from "../../ui/Dialog.tsx";
import { lazy } from "../../ui/lazy.tsx";
import { useShortcut } from "../../ui/shortcuts.ts";
import type { Feature } from "../feature.ts";

const t = messages({
  generate: ["Generate", "生成", "產生"],
  tip: ["Generate a maze", "生成迷宫", "產生迷宮"],
});

const KEYS = "Shift+G";
const GenerateDialog = lazy(async () => {
  await loadLibrary();
  return (await import("./GenerateDialog.tsx")).GenerateDialog;
});
const open = () => showDialog(<GenerateDialog />);

function Header() {
  useShortcut({ keys: KEYS, label: () => t.tip, group: "general", run: open });
  return (
    <Button variant="quiet" icon={WandSparkles} tip={t.tip} shortcut={KEYS} onClick={open}>
      {t.generate}
    </Button>
  );
}

export const feature: Feature = { order: 20, Header };

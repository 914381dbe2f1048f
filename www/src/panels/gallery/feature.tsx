import { LayoutGrid } from "lucide-preact";
import { say } from "../../i18n/messages.ts";
import { Button } from "../../ui/Button.tsx";
import { showDialog } from "../../ui/Dialog.tsx";
import { lazy } from "../../ui/lazy.tsx";
import type { Feature } from "../feature.ts";

const Gallery = lazy(() => import("./Gallery.tsx").then((module) => module.Gallery));

export const feature: Feature = {
  order: 5,
  Header: () => (
    <Button class="keeps-text" icon={LayoutGrid} onClick={() => showDialog(<Gallery />)}>
      {say(["Examples", "示例", "範例"])}
    </Button>
  ),
};

import { mode } from "../../state/view.ts";
import { lazy } from "../../ui/lazy.tsx";
import type { Feature } from "../feature.ts";
import { Inside } from "./Inside.tsx";
import { t } from "./messages.ts";

export const feature: Feature = {
  order: 0,
  tabs: [
    { id: "inside", label: () => t.inside, Panel: Inside },
    {
      id: "array",
      label: () => t.array,
      when: () => mode.value !== "compare",
      Panel: lazy(() => import("./ArrayPanel.tsx").then((m) => m.ArrayPanel)),
    },
    {
      id: "path",
      label: () => t.path,
      Panel: lazy(() => import("./PathPanel.tsx").then((m) => m.PathPanel)),
    },
  ],
};

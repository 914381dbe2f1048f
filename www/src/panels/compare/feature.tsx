import { messages } from "../../i18n/messages.ts";
import { mode } from "../../state/view.ts";
import { lazy } from "../../ui/lazy.tsx";
import type { Feature } from "../feature.ts";

const t = messages({
  scoreboard: ["Scoreboard", "排行榜", "排行榜"],
  queries: ["Many queries", "批量查询", "批次查詢"],
});

const when = () => mode.value === "compare";

export const feature: Feature = {
  order: 40,
  tabs: [
    {
      id: "scoreboard",
      label: () => t.scoreboard,
      when,
      wide: true,
      Panel: lazy(() => import("./Scoreboard.tsx").then((module) => module.Scoreboard)),
    },
    {
      id: "queries",
      label: () => t.queries,
      when,
      wide: true,
      Panel: lazy(() => import("./ManyQueries.tsx").then((module) => module.ManyQueries)),
    },
  ],
};

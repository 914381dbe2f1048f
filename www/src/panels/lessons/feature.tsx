import { say } from "../../i18n/messages.ts";
import { mode } from "../../state/view.ts";
import { lazy } from "../../ui/lazy.tsx";
import type { Feature } from "../feature.ts";

export const feature: Feature = {
  order: 30,
  tabs: [
    {
      id: "lesson",
      label: () => say(["Lesson", "课程", "課程"]),
      leads: "lessons",
      when: () => mode.value === "lessons",
      Panel: lazy(() => import("./LessonsPanel.tsx").then((m) => m.LessonsPanel)),
    },
  ],
};

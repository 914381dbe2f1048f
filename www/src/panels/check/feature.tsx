import { say } from "../../i18n/messages.ts";
import { mode } from "../../state/view.ts";
import { lazy } from "../../ui/lazy.tsx";
import { toastError } from "../../ui/toast.tsx";
import type { Feature } from "../feature.ts";

export const feature: Feature = {
  order: 40,
  tabs: [
    {
      id: "check",
      label: () => say(["Check", "对答案", "對答案"]),
      when: () => mode.value !== "compare",
      receive: (arrival) => import("./answer.ts").then((m) => m.receive(arrival)).catch(toastError),
      Panel: lazy(() => import("./CheckPanel.tsx").then((m) => m.CheckPanel)),
    },
  ],
};

import { messages } from "../../i18n/messages.ts";

export const t = messages({
  title: ["Examples", "示例", "範例"],
  promise: [
    "Each one is live: draw on it, and it is solved again. Your own maze is kept.",
    "每个示例都可以动手改，改完立即重新求解。你自己的迷宫会保留。",
    "每個範例都可以動手改，改完立即重新求解。你自己的迷宮會保留。",
  ],
  back: ["Back to my maze", "回到我的迷宫", "回到我的迷宮"],
});

import { TEXTBOOK } from "../../state/sketch.ts";
import type { Lesson } from "./lesson.ts";
import { POND } from "./mazes.ts";

export const BREADTH_FIRST_LESSON: Lesson = {
  id: "breadth-first",
  title: ["Breadth-first search", "广度优先搜索", "廣度優先搜尋"],
  paragraphs: [
    [
      "Put the start in a queue. Then, again and again, take the cell at the front and add its new neighbours at the back. The search spreads like a ripple: the 4 cells next to the start come first, then the 8 that are two moves away, and so on.",
      "把起点放进队列，然后反复做一件事：取出队头的格子，把它还没到过的邻格排到队尾。搜索像水波一样散开：先是紧挨起点的 4 个格子，再是两步之外的 8 个，依此类推。",
      "把起點放進佇列，然後反覆做一件事：取出最前面的格子，把它還沒到過的鄰格排到最後。搜尋像水波一樣散開：先是緊鄰起點的 4 個格子，再是兩步之外的 8 個，依此類推。",
    ],
    [
      "Each cell gets a number one higher than the cell that added it, which is its distance from the start. In the maze the goal gets 14, so no path is shorter. To read the path, walk back from the goal along falling numbers.",
      "每个格子的编号比把它加入队列的格子大一，这就是它到起点的距离。在迷宫里，终点的编号是 14，所以不会有更短的路径。从终点沿着递减的编号往回走，就得到了路径。",
      "每個格子的編號比把它加入佇列的格子大一，這就是它到起點的距離。在迷宮裡，終點的編號是 14，所以不會有更短的路徑。從終點沿著遞減的編號往回走，就得到了路徑。",
    ],
  ],
  scenes: [
    { label: ["On open floor", "空地上", "空地上"], maze: POND, settings: { algorithm: "bfs" } },
    { label: ["In a maze", "迷宫里", "迷宮裡"], maze: TEXTBOOK, settings: { algorithm: "bfs" } },
  ],
  task: [
    "Pause anywhere, and look at the cells that are waiting. How many different numbers can they have at once?",
    "随时暂停，看看正在排队的格子。它们同时最多有几种不同的编号？",
    "隨時暫停，看看正在排隊的格子。它們同時最多有幾種不同的編號？",
  ],
};

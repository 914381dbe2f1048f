import { TEXTBOOK } from "../../state/sketch.ts";
import type { Lesson, Scene } from "./lesson.ts";
import { OPEN_EDGE, sealedRoom } from "./mazes.ts";

export const DEPTH_FIRST_LESSONS: Lesson[] = [
  {
    id: "backtracking",
    title: ["Backtracking", "回溯法", "回溯法"],
    paragraphs: [
      [
        "Walk on while you can. At each cell try up, right, down and left, and take the first way that is open and not on your path already. When none is left, step back and try the next direction there.",
        "能走就一直往前走。在每个格子按上、右、下、左的顺序尝试，走第一个不是墙、也不在当前路径上的方向。无路可走时就退回一格，接着试那里的下一个方向。",
        "能走就一直往前走。在每個格子依上、右、下、左的順序嘗試，走第一個不是牆、也不在目前路徑上的方向。無路可走時就退回一格，接著試那裡的下一個方向。",
      ],
      [
        "A stack remembers the way: going forward is a push and stepping back is a pop, so at the goal the stack is the path. Here the search pushes 46 cells, and 23 of them are still on the stack at the end.",
        "栈记着来时的路：前进就是入栈，后退就是出栈，所以到达终点时，栈里正好是一条路径。这里共入栈 46 次，最后有 23 个格子留在栈中。",
        "堆疊記著來時的路：前進就是推入，後退就是彈出，所以到達終點時，堆疊裡正好是一條路徑。這裡共推入 46 次，最後有 23 個格子留在堆疊中。",
      ],
    ],
    scenes: [
      {
        label: ["Watch it backtrack", "观看回溯", "觀看回溯"],
        maze: TEXTBOOK,
        settings: { algorithm: "backtrack" },
      },
    ],
    task: [
      "Go to the beginning of the timeline, and step forward until the line first pulls back. Why could it not go on? Then click a cell of the path to wall it off, and see where the search goes instead.",
      "回到时间轴的开头，一步步前进，直到线条第一次往回缩。它为什么走不下去了？再点击路径上的一格把它堵住，看看搜索改走哪里。",
      "回到時間軸的開頭，一步步前進，直到線條第一次往回縮。它為什麼走不下去了？再點選路徑上的一格把它堵住，看看搜尋改走哪裡。",
    ],
  },
  {
    id: "order",
    title: ["Order changes the path", "方向顺序会改变路径", "方向順序會改變路徑"],
    paragraphs: [
      [
        "Backtracking takes the first direction that works, so the order in which it tries them decides the path. On this maze, trying up first gives 22 moves. Trying right first gives 16.",
        "回溯法总是走第一个走得通的方向，所以尝试的顺序决定了路径。在这个迷宫里，先试上方要走 22 步，先试右方只要 16 步。",
        "回溯法總是走第一個走得通的方向，所以嘗試的順序決定了路徑。在這個迷宮裡，先試上方要走 22 步，先試右方只要 16 步。",
      ],
      [
        "Both answers are right. If your program and your textbook disagree, compare their direction tables before you hunt for a bug.",
        "两个答案都对。如果你的程序和教材的结果不同，先比一比方向数组，再去找错误。",
        "兩個答案都對。如果你的程式和課本的結果不同，先比一比方向陣列，再去找錯誤。",
      ],
    ],
    scenes: [
      {
        label: ["Up, right, down, left", "上、右、下、左", "上、右、下、左"],
        maze: TEXTBOOK,
        settings: { algorithm: "backtrack" },
      },
      {
        label: ["Right, down, left, up", "右、下、左、上", "右、下、左、上"],
        maze: TEXTBOOK,
        settings: { algorithm: "backtrack", order: "RDLU" },
      },
    ],
    task: [
      "The shortest path has 14 moves. Find a direction order that happens on it. Then drag the goal to another corner: is that order still lucky?",
      "最短路径是 14 步。找一种恰好走出它的方向顺序。再把终点拖到别的角落：这种顺序还那么走运吗？",
      "最短路徑是 14 步。找一種恰好走出它的方向順序。再把終點拖到別的角落：這種順序還那麼幸運嗎？",
    ],
  },
  {
    id: "first-path",
    title: ["The first path is not the shortest", "第一条路径未必最短", "第一條路徑未必最短"],
    paragraphs: [
      [
        "Depth-first search stops at the first path that it finds, and nothing steers it towards the goal. Here it wanders up and down the maze for 43 moves, where 11 would do.",
        "深度优先搜索找到第一条路径就停下，也没有什么引导它走向终点。在这里它在迷宫里上上下下绕了 43 步，其实 11 步就够了。",
        "深度優先搜尋找到第一條路徑就停下，也沒有什麼引導它走向終點。在這裡它在迷宮裡上上下下繞了 43 步，其實 11 步就夠了。",
      ],
      [
        "You could list every path and keep the best, but even this small maze has 112,858. Breadth-first search looks at near cells before far ones, so its first path is a shortest one.",
        "可以枚举所有路径再挑最短的，但这么小的迷宫就有 112,858 条。广度优先搜索先看近处、再看远处，所以它找到的第一条路径就是最短的。",
        "可以列舉所有路徑再挑最短的，但這麼小的迷宮就有 112,858 條。廣度優先搜尋先看近處、再看遠處，所以它找到的第一條路徑就是最短的。",
      ],
    ],
    scenes: [
      {
        label: ["Depth-first", "深度优先", "深度優先"],
        maze: OPEN_EDGE,
        settings: { algorithm: "dfs", order: "UDLR" },
      },
      {
        label: ["Breadth-first", "广度优先", "廣度優先"],
        maze: OPEN_EDGE,
        settings: { algorithm: "bfs", order: "UDLR" },
      },
    ],
    task: [
      "Under depth-first search, add one wall that makes its path shorter. Could a new wall ever shorten the path of breadth-first search?",
      "在深度优先搜索下加一格墙，让它的路径变短。加墙有可能让广度优先搜索的路径变短吗？",
      "在深度優先搜尋下加一格牆，讓它的路徑變短。加牆有可能讓廣度優先搜尋的路徑變短嗎？",
    ],
  },
  {
    id: "relabelling",
    title: ["Relabelling, and why BFS does less", "重标号与广度优先搜索", "重新標號與廣度優先搜尋"],
    paragraphs: [
      [
        "Depth-first search can be made to find the shortest path: number each cell along the way, and enter it again whenever it can get a smaller number. It works, but each correction ripples through all that lies beyond. Here it enters a cell, with a push, 413 times.",
        "深度优先搜索也能求最短路径：沿途给每个格子编号，只要能得到更小的编号就再进去一次。这样做是对的，但每次修正都会波及后面所有的格子。这里共进入格子（入栈）413 次。",
        "深度優先搜尋也能求最短路徑：沿途替每個格子編號，只要能得到更小的編號就再進去一次。這樣做是對的，但每次修正都會波及後面所有的格子。這裡共進入格子（推入）413 次。",
      ],
      [
        "Breadth-first search uses a queue, and so reaches the cells in order of distance. The first number that it writes in a cell is final. It finds the same 11 moves, and pushes only 62 cells, once each.",
        "广度优先搜索用的是队列，按距离由近到远到达各个格子，所以第一次写下的编号就是最终结果。它同样找到 11 步的路径，却只有 62 个格子入队，每格一次。",
        "廣度優先搜尋用的是佇列，依距離由近到遠到達各個格子，所以第一次寫下的編號就是最終結果。它同樣找到 11 步的路徑，卻只有 62 個格子加入佇列，每格一次。",
      ],
    ],
    scenes: [
      {
        label: ["Relabelling", "重标号", "重新標號"],
        maze: OPEN_EDGE,
        settings: { algorithm: "relabel", order: "UDLR" },
      },
      {
        label: ["Breadth-first", "广度优先", "廣度優先"],
        maze: OPEN_EDGE,
        settings: { algorithm: "bfs", order: "UDLR" },
      },
    ],
    task: [
      "Pick a cell near the goal and drag the timeline, watching its number. How often does it fall under relabelling? And under breadth-first search?",
      "盯住终点附近的一个格子，拖动时间轴，看它的编号。重标号时它变小了几次？广度优先搜索呢？",
      "盯住終點附近的一個格子，拖曳時間軸，看它的編號。重新標號時它變小了幾次？廣度優先搜尋呢？",
    ],
  },
  {
    id: "unmarking",
    title: ["When unmarking explodes", "取消标记引起的指数爆炸", "取消標記引起的指數爆炸"],
    paragraphs: [
      [
        "Backtracking unmarks a cell as it leaves, so it may come back by another way. With the goal sealed off, it tries every possible walk before it admits defeat: 2,111 pushes in a 4×4 room, 153,745 in a 5×5 room and 31,811,177 in a 6×6 room.",
        "回溯法退出一个格子时会取消标记，以后还能从别的路再进来。终点被封住时，它要试遍所有走法才肯认输：4×4 的房间入栈 2,111 次，5×5 是 153,745 次，6×6 是 31,811,177 次。",
        "回溯法退出一個格子時會取消標記，之後還能從別的路再進來。終點被封住時，它要試遍所有走法才肯認輸：4×4 的房間推入 2,111 次，5×5 是 153,745 次，6×6 是 31,811,177 次。",
      ],
      [
        "Yet a cell that led nowhere once will lead nowhere again. Leave the marks in place, as depth-first search does, and the largest room takes 36 pushes. Unmark only when you want every path.",
        "可是走不通的格子，再走一次还是不通。像深度优先搜索那样保留标记，最大的房间也只需入栈 36 次。只有要找出所有路径时，才需要取消标记。",
        "可是走不通的格子，再走一次還是不通。像深度優先搜尋那樣保留標記，最大的房間也只需推入 36 次。只有要找出所有路徑時，才需要取消標記。",
      ],
    ],
    scenes: [
      ...[4, 5, 6].map((side): Scene => {
        const size = `${side}×${side}`;
        return {
          label: [size, size, size],
          maze: sealedRoom(side),
          settings: { algorithm: "backtrack", order: "RDLU" },
        };
      }),
      {
        label: ["Keep the marks", "保留标记", "保留標記"],
        maze: sealedRoom(6),
        settings: { algorithm: "dfs", order: "RDLU" },
      },
    ],
    task: [
      "Put one wall in the middle of a room, and see how far the number of pushes drops. Then open a door to the goal.",
      "在房间正中放一格墙，看看入栈次数少了多少。再开一扇通往终点的门。",
      "在房間正中放一格牆，看看推入次數少了多少。再開一扇通往終點的門。",
    ],
  },
];

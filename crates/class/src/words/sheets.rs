//! What a sheet tells its student: all that the answer depends on.

use mazewright_core::{
    Algorithm, Corners, DiagonalCost, Direction, Frontier, Heuristic, MarkOn, Moves, Ties,
};

use super::{Language, say, written_cells};
use crate::{ClassSet, Question, Sheet};

impl Language {
    pub(crate) fn homework(self) -> &'static str {
        self.pick(&["Maze homework", "迷宫作业", "迷宮作業"])
    }

    pub(crate) fn key(self) -> &'static str {
        self.pick(&["Key", "答案", "答案"])
    }

    /// What is asked, in a sentence or two.
    pub(crate) fn question(self, set: &ClassSet, sheet: &Sheet) -> String {
        let (name, pushes) = (self.algorithm(set.algorithm()), set.pushes);
        let [start, goal] = sheet.ends().map(|end| written_cells(&[end]));
        let task = say!(
            self,
            "Run {name} from {start} to {goal}. ",
            "用{name}从 {start} 走到 {goal}。",
            "用{name}從 {start} 走到 {goal}。"
        );
        let is_queue = set.algorithm().entry().frontier == Frontier::Queue;
        let asked = match set.question {
            Question::Path => say!(
                self,
                "List the cells of the path that it finds.",
                "写出它找到的路径上的各格。",
                "寫出它找到的路徑上的各格。"
            ),
            Question::Visits => say!(
                self,
                "List the cells in the order that it first visits them, until it ends.",
                "按第一次访问的先后写出各格，直到搜索结束。",
                "依第一次走訪的先後寫出各格，直到搜尋結束。"
            ),
            Question::Stack if is_queue => say!(
                self,
                "List the queue, front first, just after {pushes} cells have joined it. The start is the first of those.",
                "写出第 {pushes} 次入队之后的队列，从队头写起。起点入队算第 1 次。",
                "寫出第 {pushes} 次加入之後的佇列，從前端寫起。加入起點算第 1 次。"
            ),
            Question::Stack => say!(
                self,
                "List the stack, bottom first, just after push number {pushes}. The start's push is number 1.",
                "写出第 {pushes} 次入栈之后的栈，从栈底写起。起点入栈算第 1 次。",
                "寫出第 {pushes} 次推入之後的堆疊，從底部寫起。推入起點算第 1 次。"
            ),
            Question::Length if sheet.grid().is_weighted() => say!(
                self,
                "What does the path that it finds cost?",
                "它找到的路径代价是多少？",
                "它找到的路徑成本是多少？"
            ),
            Question::Length => say!(
                self,
                "How many moves does the path that it finds have?",
                "它找到的路径有多少步？",
                "它找到的路徑有多少步？"
            ),
        };
        task + &asked
    }

    /// The rules of the maze and of the search's variant, a sentence each.
    pub(crate) fn conditions(self, set: &ClassSet, sheet: &Sheet) -> Vec<String> {
        let (options, entry) = (&set.options, set.algorithm().entry());
        let order: Vec<_> = options
            .order
            .under(options.rules)
            .map(|way| self.direction(way))
            .collect();
        let order = order.join(self.pick(&[", ", "、", "、"]));
        let visits_on_taking = set.question == Question::Visits && !entry.walks;
        [
            Some(say!(self, "A cell is (row, column), from 0.", "格子写作（行, 列），从 0 数起。", "格子寫作（橫列, 直行），從 0 數起。")),
            Some(self.moves(set)),
            sheet.grid().is_weighted().then(|| say!(
                self,
                "A move costs its length times the number in the cell that it enters. A blank cell is 1.",
                "每一步的代价是步长乘以所进入格子里的数，空白格为 1。",
                "每一步的成本是步長乘以所進入格子裡的數，空白格為 1。"
            )),
            entry.order.then(|| if entry.frontier == Frontier::Stack && !entry.walks {
                say!(self, "Neighbours are pushed in this order, so the last is taken first: {order}.", "相邻的格子按{order}的顺序入栈，所以最后一个最先取出。", "相鄰的格子依{order}的順序推入，所以最後一個最先取出。")
            } else {
                say!(self, "Neighbours are tried in this order: {order}.", "按{order}的顺序试探相邻的格子。", "依{order}的順序嘗試相鄰的格子。")
            }),
            entry.marking_on_pop.map(|_| self.marking(options.mark)),
            entry.heuristic.then(|| self.heuristic(set)),
            entry.ties.then(|| self.ties(options.ties)),
            visits_on_taking.then(|| say!(self, "A cell is visited when it is taken out.", "格子被取出时才算访问。", "格子被取出時才算走訪。")),
        ]
        .into_iter()
        .flatten()
        .collect()
    }

    fn moves(self, set: &ClassSet) -> String {
        let rules = set.options.rules;
        if rules.moves == Moves::Four {
            return say!(self, "No move is diagonal.", "不能斜走。", "不能斜走。");
        }
        let cost = match rules.diagonal_cost {
            DiagonalCost::SQRT_2 => "√2".to_owned(),
            other => other.to_f64().to_string(),
        };
        let passing = self.pick(match rules.corners {
            Corners::Avoid => &[
                "only if both cells beside it are open",
                "两侧的格子都不是墙才能走",
                "兩側的格子都不是牆才能走",
            ],
            Corners::Cut => &[
                "if either cell beside it is open",
                "两侧至少有一格不是墙就能走",
                "兩側至少有一格不是牆就能走",
            ],
            Corners::Squeeze => &[
                "even between two walls",
                "两侧都是墙也能走",
                "兩側都是牆也能走",
            ],
        });
        say!(
            self,
            "A diagonal move is {cost} long, and is allowed {passing}.",
            "斜走的步长为 {cost}，{passing}。",
            "斜走的步長為 {cost}，{passing}。"
        )
    }

    fn marking(self, mark: MarkOn) -> String {
        match mark {
            MarkOn::Push => say!(
                self,
                "A cell is marked when it is put in.",
                "格子在放入时标记。",
                "格子在放入時標記。"
            ),
            MarkOn::Pop => say!(
                self,
                "A cell is marked when it is taken out, so it can wait twice.",
                "格子在取出时才标记，所以可能被重复放入。",
                "格子在取出時才標記，所以可能被重複放入。"
            ),
        }
    }

    fn heuristic(self, set: &ClassSet) -> String {
        let options = &set.options;
        let name = self.pick(
            match options
                .heuristic
                .unwrap_or(Heuristic::default_for(options.rules))
            {
                Heuristic::Manhattan => &["the Manhattan distance", "曼哈顿距离", "曼哈頓距離"],
                Heuristic::Octile => &["the octile distance", "对角距离", "對角距離"],
                Heuristic::Euclidean => &["the Euclidean distance", "欧几里得距离", "歐幾里得距離"],
                Heuristic::Chebyshev => &["the Chebyshev distance", "切比雪夫距离", "切比雪夫距離"],
                Heuristic::Zero => &["0", " 0", " 0"],
            },
        );
        let times = match options.heuristic_weight.to_string() {
            weight if weight == "1" => String::new(),
            weight => format!(" × {weight}"),
        };
        say!(
            self,
            "The estimate h is {name}{times}.",
            "估价 h 为{name}{times}。",
            "估計值 h 為{name}{times}。"
        )
    }

    fn ties(self, ties: Ties) -> String {
        match ties {
            Ties::Newest => say!(
                self,
                "Of cells that rank alike, the one put in last is taken first.",
                "优先级相同时，先取最后放入的。",
                "優先順序相同時，先取最後放入的。"
            ),
            Ties::Oldest => say!(
                self,
                "Of cells that rank alike, the one put in first is taken first.",
                "优先级相同时，先取最早放入的。",
                "優先順序相同時，先取最早放入的。"
            ),
            Ties::LeastH => say!(
                self,
                "Of cells that rank alike, that with the least h is taken first, and then the one put in first.",
                "优先级相同时，先取 h 最小的；仍相同则先取最早放入的。",
                "優先順序相同時，先取 h 最小的；仍相同則先取最早放入的。"
            ),
        }
    }

    fn direction(self, direction: Direction) -> &'static str {
        self.pick(match direction {
            Direction::Up => &["up", "上", "上"],
            Direction::Right => &["right", "右", "右"],
            Direction::Down => &["down", "下", "下"],
            Direction::Left => &["left", "左", "左"],
            Direction::UpRight => &["up-right", "右上", "右上"],
            Direction::DownRight => &["down-right", "右下", "右下"],
            Direction::DownLeft => &["down-left", "左下", "左下"],
            Direction::UpLeft => &["up-left", "左上", "左上"],
        })
    }

    fn algorithm(self, algorithm: Algorithm) -> String {
        match description(algorithm) {
            Some(names) => self.pick(names).to_owned(),
            None => say!(
                self,
                "{algorithm}",
                " {algorithm} 算法",
                " {algorithm} 演算法"
            ),
        }
    }
}

/// Whether a sheet can say enough of a search for a student to follow each of its steps.
pub(crate) fn is_described(algorithm: Algorithm) -> bool {
    description(algorithm).is_some()
}

fn description(algorithm: Algorithm) -> Option<&'static [&'static str; 3]> {
    Some(match algorithm {
        Algorithm::Backtrack => &[
            "backtracking on a stack (a cell is unmarked when it is popped)",
            "栈回溯（出栈时撤销标记）",
            "堆疊回溯（彈出時取消標記）",
        ],
        Algorithm::Dfs => &[
            "depth-first search (a cell stays marked)",
            "深度优先搜索（标记不撤销）",
            "深度優先搜尋（標記不取消）",
        ],
        Algorithm::Relabel => &[
            "depth-first search that relabels a cell whenever it finds a shorter way",
            "深度优先搜索（找到更短的走法就改写步数）",
            "深度優先搜尋（找到更短的走法就改寫步數）",
        ],
        Algorithm::StackDfs => &[
            "depth-first search that pushes all neighbours at once",
            "深度优先搜索（相邻的格子一次全部入栈）",
            "深度優先搜尋（相鄰的格子一次全部推入）",
        ],
        Algorithm::AllPaths => &[
            "backtracking that tries every path and keeps the shortest",
            "回溯法（试遍所有路径，留下最短的）",
            "回溯法（試遍所有路徑，留下最短的）",
        ],
        Algorithm::Bfs => &["breadth-first search", "广度优先搜索", "廣度優先搜尋"],
        Algorithm::Dijkstra => &["Dijkstra's algorithm", " Dijkstra 算法", " Dijkstra 演算法"],
        Algorithm::Astar => &["A*", " A* 算法", " A* 演算法"],
        Algorithm::Greedy => &[
            "greedy best-first search",
            "贪心最佳优先搜索",
            "貪婪最佳優先搜尋",
        ],
        _ => return None,
    })
}

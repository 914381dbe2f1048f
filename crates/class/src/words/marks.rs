//! Why an answer stands as it does.

use mazewright_playground::check::{AnswerCell, AnswerError, Fault, Uncertainty};
use mazewright_programs::Ending;

use super::{Language, say, written_cell, written_number};
use crate::{ClassSet, Doubt, Finding, Standing, Stray, Unreadable};

impl Language {
    /// Of a table of marks: the name, the id, the standing, its reason, the classmate and the source.
    pub fn headings(self) -> [&'static str; 6] {
        self.pick(&[
            [
                "Name",
                "Student ID",
                "Result",
                "Why",
                "Fits the maze of",
                "Source",
            ],
            ["姓名", "学号", "结果", "原因", "与该同学的迷宫吻合", "来源"],
            ["姓名", "學號", "結果", "原因", "與該同學的迷宮吻合", "來源"],
        ])
    }

    pub(crate) fn link(self) -> &'static str {
        self.pick(&["Link", "链接", "連結"])
    }

    /// Why a program's run gave no answer.
    pub(crate) fn ending(self, ending: &Ending) -> String {
        match ending {
            Ending::Exited { .. } => say!(
                self,
                "It printed nothing.",
                "没有任何输出。",
                "沒有任何輸出。"
            ),
            Ending::IndexOutside { table, line, .. } => say!(
                self,
                "It went outside {table} on line {line}.",
                "第 {line} 行访问 {table} 时越界。",
                "第 {line} 行存取 {table} 時越界。"
            ),
            Ending::Crashed { message, .. } => say!(
                self,
                "It crashed: {message}",
                "运行时崩溃：{message}",
                "執行時當掉：{message}"
            ),
            _ => say!(
                self,
                "It did not end within the browser's limits.",
                "在浏览器的限额内没有运行完。",
                "在瀏覽器的限額內沒有執行完。"
            ),
        }
    }

    /// A standing in a word.
    pub fn standing(self, standing: Standing) -> &'static str {
        self.pick(match standing {
            Standing::Passed => &["passed", "通过", "通過"],
            Standing::Wrong => &["wrong", "错误", "錯誤"],
            Standing::Doubtful => &["doubtful", "存疑", "存疑"],
            Standing::Unreadable => &["unreadable", "无法读取", "無法讀取"],
            Standing::Missing => &["missing", "未交", "未交"],
        })
    }

    /// The same for an answer that is nobody's.
    pub fn unmatched(self) -> &'static str {
        self.pick(&["unmatched", "无法对应", "無法對應"])
    }

    /// Why an answer is nobody's.
    pub(crate) fn why_stray(self, set: &ClassSet, stray: &Stray) -> String {
        let labels = stray
            .candidates
            .iter()
            .map(|&place| set.sheets[place].student.label());
        let names = labels
            .collect::<Vec<_>>()
            .join(self.pick(&[" or ", "或", "或"]));
        if names.is_empty() {
            say!(
                self,
                "It names no student of this set.",
                "找不到对应的学生。",
                "找不到對應的學生。"
            )
        } else {
            say!(
                self,
                "It may be from {names}.",
                "可能来自{names}。",
                "可能來自{names}。"
            )
        }
    }

    /// A finding in a sentence. Cells are (row, column) from 0.
    pub fn why(self, finding: &Finding) -> String {
        match *finding {
            Finding::Right => say!(self, "It matches the key.", "与答案一致。", "與答案一致。"),
            Finding::Illegal { fault, cell } => self.illegal(fault, &written_cell(cell)),
            Finding::Differs {
                place,
                given,
                expected,
            } => self.differs(place, given, expected),
            Finding::OtherLength { given, expected } => {
                let [given, expected] = [given, expected].map(written_number);
                say!(
                    self,
                    "It says {given}, and the key is {expected}.",
                    "所写的是 {given}，答案是 {expected}。",
                    "所寫的是 {given}，答案是 {expected}。"
                )
            }
            Finding::DeniesPath => say!(
                self,
                "It says that there is no path.",
                "写的是无解，但迷宫有解。",
                "寫的是無解，但迷宮有解。"
            ),
            Finding::Doubtful(doubt) => self.doubt(doubt),
            Finding::Unreadable(ref reason) => self.unreadable(reason),
            Finding::Missing => say!(
                self,
                "No answer was handed in.",
                "没有收到答案。",
                "沒有收到答案。"
            ),
        }
    }

    fn illegal(self, fault: Fault, cell: &str) -> String {
        match fault {
            Fault::Wall => say!(
                self,
                "It runs into the wall at {cell}.",
                "在 {cell} 撞到了墙。",
                "在 {cell} 撞到了牆。"
            ),
            Fault::Outside => say!(
                self,
                "It leaves the maze at {cell}.",
                "在 {cell} 走出了迷宫。",
                "在 {cell} 走出了迷宮。"
            ),
            Fault::Beginning | Fault::Ending => say!(
                self,
                "It has an end at {cell}, which is neither the start nor the goal.",
                "路径的一端在 {cell}，那里不是起点或终点。",
                "路徑的一端在 {cell}，那裡不是起點或終點。"
            ),
            Fault::Direction => say!(
                self,
                "The direction given at {cell} does not agree with the path.",
                "{cell} 处标的方向与路径不符。",
                "{cell} 處標的方向與路徑不符。"
            ),
            _ => say!(
                self,
                "Its move to {cell} is not a legal one.",
                "走到 {cell} 的那一步不合规则。",
                "走到 {cell} 的那一步不合規則。"
            ),
        }
    }

    fn differs(
        self,
        place: usize,
        given: Option<AnswerCell>,
        expected: Option<AnswerCell>,
    ) -> String {
        match [given, expected].map(|cell| cell.map(written_cell)) {
            [Some(given), Some(expected)] => say!(
                self,
                "Cell {place} is {given}, where the key has {expected}.",
                "第 {place} 格写的是 {given}，答案是 {expected}。",
                "第 {place} 格寫的是 {given}，答案是 {expected}。"
            ),
            [None, Some(expected)] => say!(
                self,
                "It ends before cell {place}, which is {expected}.",
                "没有写完：第 {place} 格应为 {expected}。",
                "沒有寫完：第 {place} 格應為 {expected}。"
            ),
            _ => say!(
                self,
                "From cell {place} on, it has more than the key.",
                "从第 {place} 格起是多写的。",
                "從第 {place} 格起是多寫的。"
            ),
        }
    }

    fn doubt(self, doubt: Doubt) -> String {
        match doubt {
            Doubt::Reading(Uncertainty::SwappedAxes) => say!(
                self,
                "It fits only with rows and columns swapped.",
                "只有把行列对调才说得通。",
                "只有把行列對調才說得通。"
            ),
            Doubt::Reading(Uncertainty::Visits) => say!(
                self,
                "It is an order of visits, not a path.",
                "写的是访问顺序，不是路径。",
                "寫的是走訪順序，不是路徑。"
            ),
            Doubt::Reading(Uncertainty::Marks) => say!(
                self,
                "The marks in its drawing do not single out one path.",
                "图中的标记不能确定唯一的路径。",
                "圖中的標記不能確定唯一的路徑。"
            ),
            Doubt::Reading(Uncertainty::Fragments | Uncertainty::Number) => say!(
                self,
                "It is unclear which part of the text is the answer.",
                "看不出哪一部分是答案。",
                "看不出哪一部分是答案。"
            ),
            Doubt::NotAsked => say!(
                self,
                "It seems to answer another question.",
                "回答的似乎不是这道题。",
                "回答的似乎不是這道題。"
            ),
            Doubt::CountsCells => say!(
                self,
                "It is one too many, as if it counted the start too.",
                "比答案多 1，可能把起点也算上了。",
                "比答案多 1，可能把起點也算上了。"
            ),
            Doubt::EndsElsewhere => say!(
                self,
                "It is right until the goal is seen, and then ends sooner or later than the key.",
                "发现终点之前都对，但结束得比答案早或晚。",
                "發現終點之前都對，但結束得比答案早或晚。"
            ),
            Doubt::MayBeAnothers => say!(
                self,
                "It is wrong for this maze, but by its name the file may be someone else's.",
                "对这个迷宫来说是错的，但从文件名看可能是别人交的。",
                "對這個迷宮來說是錯的，但從檔名看可能是別人交的。"
            ),
            Doubt::MayLackItsMaze => say!(
                self,
                "What it prints is wrong, but it may not have been given this maze rightly.",
                "输出不对，但程序可能没有正确拿到这个迷宫。",
                "輸出不對，但程式可能沒有正確拿到這個迷宮。"
            ),
            Doubt::Rounding => say!(
                self,
                "It is right up to a tie, which rounding may have broken another way.",
                "在一处优先级相同的地方之前都对，那里可能因舍入误差而先后不同。",
                "在一處優先順序相同的地方之前都對，那裡可能因捨入誤差而先後不同。"
            ),
            Doubt::NearCost => say!(
                self,
                "It is near the key: either rounded, or the cost of another path.",
                "与答案接近：可能是取了整，也可能是另一条路径的代价。",
                "與答案接近：可能是取了整數，也可能是另一條路徑的成本。"
            ),
            Doubt::Several => say!(
                self,
                "Several answers were handed in, and they are not marked alike.",
                "交了多份答案，结果不一致。",
                "交了多份答案，結果不一致。"
            ),
        }
    }

    fn unreadable(self, reason: &Unreadable) -> String {
        match reason {
            Unreadable::NotText => say!(
                self,
                "The file is not plain text.",
                "文件不是纯文本。",
                "檔案不是純文字。"
            ),
            Unreadable::TooLarge => say!(
                self,
                "The file is over 1 MB.",
                "文件超过 1 MB。",
                "檔案超過 1 MB。"
            ),
            Unreadable::Program => say!(
                self,
                "It is a program, and has not been run.",
                "这是程序，还没有运行。",
                "這是程式，還沒有執行。"
            ),
            Unreadable::Failed(cause) => cause.clone(),
            Unreadable::Unopened(cause) => say!(
                self,
                "The file cannot be opened: {cause}.",
                "无法打开文件：{cause}。",
                "無法開啟檔案：{cause}。"
            ),
            Unreadable::NoAnswer(
                AnswerError::UnmarkedMaze { line }
                | AnswerError::UnpairedNumber { line }
                | AnswerError::UnknownMove { line, .. },
            ) => say!(
                self,
                "No answer can be made out at line {line}.",
                "从第 {line} 行读不出答案。",
                "從第 {line} 行讀不出答案。"
            ),
            Unreadable::NoAnswer(_) => say!(
                self,
                "No answer can be made out in the text.",
                "从文字中读不出答案。",
                "從文字中讀不出答案。"
            ),
        }
    }
}

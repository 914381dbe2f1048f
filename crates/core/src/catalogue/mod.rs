//! The list of algorithms, and what each one promises.

mod entry;

pub use entry::{Array, Caveat, Entry, Frontier, Preparation, Promise, Pseudocode, Weights};

use crate::cost::STRAIGHT;
use crate::queue::{Fifo, FullHeap, Lifo, Queue};
use crate::search::{self, IS_LEAN, Search};
use crate::{Error, Grid, MarkOn, Moves, Options, Order, Point, Rule, Rules, Ties};

/// Something that can be made of any general search.
pub(crate) trait WithSearch {
    fn with<S: Search>() -> Self;
}

named_enum! { "algorithm",
    /// A way to search.
    pub enum Algorithm {
        /// Backtracking on a stack, unmarking on retreat.
        Backtrack,
        /// Recursive depth-first search.
        Dfs,
        /// Depth-first search that enters a cell again by a shorter way.
        Relabel,
        /// Backtracking that counts every path.
        AllPaths,
        /// Breadth-first search's loop on a stack.
        StackDfs,
        /// Backtracking under a depth limit of 0, 1, 2 and so on.
        Iddfs,
        /// Breadth-first search.
        Bfs,
        /// Dijkstra's algorithm.
        Dijkstra,
        /// A*.
        Astar,
        /// Greedy best-first search.
        Greedy,
        /// Breadth-first search from both ends.
        BiBfs,
        /// A* from both ends.
        BiAstar,
        /// The Bellman–Ford algorithm.
        BellmanFord,
        /// Fringe search.
        Fringe,
        /// Iterative-deepening A*.
        Ida,
        /// Jump point search.
        Jps,
        /// Theta*, for paths at any angle.
        Theta,
        /// D* Lite. A [`Planner`](crate::Planner) uses it to replan.
        DstarLite,
        /// Walking with one hand on the wall.
        WallFollower,
        /// Dead-end filling.
        DeadEndFill,
        /// A query on an [`Index`](crate::Index), which is built on first use.
        Index,
    }
}

impl Algorithm {
    /// This algorithm's row of the catalogue.
    pub fn entry(self) -> &'static Entry {
        match self {
            _ if self.is_left_out() => &Entry::USUAL,
            Self::Backtrack => &search::backtrack::BACKTRACK,
            Self::Dfs => &search::dfs::DFS,
            Self::Relabel => &search::dfs::RELABEL,
            Self::AllPaths => &search::backtrack::ALL_PATHS,
            Self::StackDfs => &search::stack_dfs::STACK_DFS,
            Self::Iddfs => &search::iddfs::IDDFS,
            Self::Bfs => &search::bfs::BFS,
            Self::Dijkstra => &search::dijkstra::DIJKSTRA,
            Self::Astar => &search::astar::ASTAR,
            Self::Greedy => &search::greedy::GREEDY,
            Self::BiBfs => &search::bi_bfs::BI_BFS,
            Self::BiAstar => &search::bi_astar::BI_ASTAR,
            Self::BellmanFord => &search::bellman_ford::BELLMAN_FORD,
            Self::Fringe => &search::fringe::FRINGE,
            Self::Ida => &search::ida::IDA,
            Self::Jps => &search::jps::JPS,
            Self::Theta => &search::theta::THETA,
            Self::DstarLite => &search::dstar_lite::DSTAR_LITE,
            Self::WallFollower => &search::wall_follower::WALL_FOLLOWER,
            Self::DeadEndFill => &search::dead_end_fill::DEAD_END_FILL,
            Self::Index => &search::index::INDEX,
        }
    }

    /// Whether it is one of the quick exact searches, which are all that a `lean` build has.
    #[inline(always)]
    pub(crate) fn is_for_games(self) -> bool {
        matches!(self, Self::Bfs | Self::Dijkstra | Self::Astar | Self::Jps)
    }

    #[inline(always)]
    fn is_left_out(self) -> bool {
        IS_LEAN && !self.is_for_games()
    }

    /// What `W` makes of its search, unless it is about grids. `Q` is the queue for those whose keys
    /// never fall.
    pub(crate) fn general_search<W: WithSearch, Q: Queue>(self, mark: MarkOn) -> Option<W> {
        use search::best_first::BestFirst;
        use search::bfs::MarkOnPush;
        use search::mark_on_pop::MarkOnPop;
        Some(match (self, mark) {
            _ if self.is_left_out() || IS_LEAN && mark == MarkOn::Pop => return None,
            (Self::Backtrack, _) => W::with::<search::backtrack::Backtrack<false>>(),
            (Self::AllPaths, _) => W::with::<search::backtrack::Backtrack<true>>(),
            (Self::Dfs, _) => W::with::<search::dfs::Dfs<false>>(),
            (Self::Relabel, _) => W::with::<search::dfs::Dfs<true>>(),
            (Self::StackDfs, MarkOn::Push) => W::with::<MarkOnPush<Lifo>>(),
            (Self::StackDfs, MarkOn::Pop) => W::with::<MarkOnPop<true>>(),
            (Self::Iddfs, _) => W::with::<search::iddfs::Iddfs>(),
            (Self::Bfs, MarkOn::Push) => W::with::<MarkOnPush<Fifo>>(),
            (Self::Bfs, MarkOn::Pop) => W::with::<MarkOnPop<false>>(),
            (Self::Dijkstra, _) => W::with::<BestFirst<search::dijkstra::LeastG, Q>>(),
            (Self::Astar, _) => W::with::<BestFirst<search::astar::LeastF, Q>>(),
            (Self::Greedy, _) => W::with::<BestFirst<search::greedy::LeastH, FullHeap>>(),
            (Self::BiBfs, _) => W::with::<search::bi_bfs::BiBfs>(),
            (Self::BiAstar, _) => W::with::<search::bi_astar::BiAstar<FullHeap>>(),
            (Self::BellmanFord, _) => W::with::<search::bellman_ford::BellmanFord>(),
            (Self::Fringe, _) => W::with::<search::fringe::Fringe>(),
            (Self::Ida, _) => W::with::<search::ida::Ida>(),
            (Self::DstarLite, _) => W::with::<search::dstar_lite::DstarLite<2>>(),
            (Self::Jps | Self::Theta | Self::WallFollower | Self::DeadEndFill | Self::Index, _) => {
                return None;
            }
        })
    }

    /// A fast algorithm that is exact for this grid and so many starts, and makes use of these options.
    pub fn automatic(grid: &Grid, options: &Options, start_count: usize) -> Self {
        let is_plain = !Rule::in_use(grid, options.rules, start_count).any(Rule::needs_chart);
        if !is_plain || !options.has_default_heuristic() || options.ties != Ties::default() {
            return Self::Astar;
        }
        let has_diagonals = options.rules.moves == Moves::Eight;
        if options.order == Order::default()
            && (has_diagonals || !grid.bits().is_cluttered())
            && grid.has_room_to_jump()
        {
            return Self::Jps;
        }
        // In a labyrinth an estimate says too little to pay for itself.
        let is_dense = grid.open_count() < grid.width() * grid.height() / 10 * 7;
        match (is_dense && grid.bits().is_cluttered(), grid.is_weighted()) {
            (true, true) => Self::Dijkstra,
            (true, false) if !has_diagonals => Self::Bfs,
            _ => Self::Astar,
        }
    }

    /// The search that an [index](crate::Index) of landmarks guides on this grid.
    pub(crate) fn guided_by_landmarks(grid: &Grid) -> Self {
        if grid.has_room_to_jump() {
            Self::Jps
        } else {
            Self::Astar
        }
    }

    /// Checks that the algorithm can run on this grid under these rules, from so many starts.
    ///
    /// # Errors
    /// With the reason that it cannot.
    pub fn check_fit(self, grid: &Grid, rules: Rules, start_count: usize) -> Result<(), Error> {
        if self.is_left_out() {
            return Err(Error::left_out(Some(self)));
        }
        let entry = self.entry();
        if let Some(rule) =
            Rule::in_use(grid, rules, start_count).find(|&rule| !entry.honours(rule))
        {
            return Err(Error::CannotHonour {
                algorithm: self,
                rule,
            });
        }
        if rules.moves == Moves::Eight && !entry.diagonals {
            return Err(Error::NeedsFourMoves { algorithm: self });
        }
        if entry.weights == Weights::Refused && grid.is_weighted() {
            return Err(Error::NeedsUnweighted { algorithm: self });
        }
        if rules.reprices_diagonals() && entry.promise == Promise::AnyAngle {
            return Err(Error::NeedsTrueDiagonal { algorithm: self });
        }
        Ok(())
    }

    /// As [`Self::check_fit`], and that it can step off any wall that a start is on.
    ///
    /// # Errors
    /// With the reason that it cannot.
    #[inline]
    pub fn check_starts(self, grid: &Grid, rules: Rules, starts: &[Point]) -> Result<(), Error> {
        let grid = grid.for_size(rules)?;
        self.check_fit(grid, rules, starts.len())?;
        let is_wall = |&start: &Point| grid.contains(start) && !grid.is_open(start);
        if rules.closest && self.entry().about_grids && starts.iter().any(is_wall) {
            return Err(Error::NeedsOpenStart { algorithm: self });
        }
        Ok(())
    }

    /// Its pseudocode under these options.
    pub fn pseudocode(self, options: &Options) -> Pseudocode {
        let entry = self.entry();
        let variant = entry.marking_on_pop.filter(|_| options.mark == MarkOn::Pop);
        variant.unwrap_or(entry.pseudocode)
    }

    /// Why a path that it finds here may not be the cheapest, or `None` if it must be.
    pub fn caveat(self, grid: &Grid, options: &Options) -> Option<Caveat> {
        let (entry, rules) = (self.entry(), options.rules);
        let has_dearer_moves = rules.moves == Moves::Eight && rules.diagonal() > STRAIGHT;
        match entry.promise {
            Promise::SomePath => Some(Caveat::FirstPath),
            Promise::AnyAngle => Some(Caveat::AnyAngle),
            _ if entry.weights == Weights::Ignored && grid.is_weighted() => {
                Some(Caveat::IgnoresWeights)
            }
            Promise::FewestMoves if has_dearer_moves => Some(Caveat::CountsMoves),
            _ if entry.heuristic && options.overestimates() => Some(Caveat::Overestimates),
            Promise::FewestMoves | Promise::Cheapest => None,
        }
    }
}

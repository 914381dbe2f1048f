//! The meanings that lines of pseudocode can have.

named_enum! { "line",
    /// What a line of pseudocode does. Algorithms share these, so that each meaning is explained
    /// and translated once; within one algorithm's pseudocode each stands at most once.
    ///
    /// An [`Event::Line`](crate::Event::Line) gives the cell in hand. Where a line is about a
    /// neighbour, the event also gives the direction from that cell to it.
    pub enum Line {
        /// The start enters the frontier.
        Start,
        /// The frontier is empty, so there is no path.
        Exhausted,
        /// The cell in hand is a goal, and the search ends.
        Goal,
        /// The top of the stack becomes the cell in hand.
        Top,
        /// The neighbour is a wall or outside the grid.
        Wall,
        /// The neighbour is on the current path.
        OnPath,
        /// The neighbour is marked and pushed on the stack.
        Advance,
        /// No direction is left: the cell is popped and unmarked.
        Unmark,
        /// The stack has reached a goal: the path is counted and the search retreats.
        CountPath,
        /// Every path has been counted; the answer is the first of the shortest.
        AllCounted,
        /// The oldest cell leaves the queue.
        Dequeue,
        /// The neighbour was reached before.
        Seen,
        /// The neighbour is new: it is numbered and joins the queue.
        Enqueue,
        /// The cell with the least cost so far, g, leaves the frontier.
        TakeCheapest,
        /// The cell with the least f = g + h leaves the frontier.
        TakeBest,
        /// The cell with the least estimate, h, leaves the frontier.
        TakeNearest,
        /// The neighbour is settled, or already has a way at least as cheap.
        NoCheaper,
        /// This is the cheapest way to the neighbour so far: it is recorded and queued.
        Relax,
        /// A scan in one direction ends at a wall with no jump point on the way.
        ScanFruitless,
        /// A scan finds a jump point (the cell in hand) that already has a way at least as cheap.
        JumpNoCheaper,
        /// A scan finds a jump point (the cell in hand), which is recorded and queued.
        Jump,
    }
}

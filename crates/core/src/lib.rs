//! Pathfinding and maze generation on grids.

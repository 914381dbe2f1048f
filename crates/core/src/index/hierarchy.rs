//! The finished hierarchy: each corner's edges to more important ones, and the paths behind them.

use std::ops::Range;

use super::Node;
use super::contraction::Link;
use super::sight::Sight;
use crate::{Cost, Grid, Point};

/// The number of an edge.
pub(crate) type EdgeId = u32;

/// The most pieces that a shortcut copies from each of its halves.
const LONGEST_COPY: usize = 16;

/// An edge up to a more important corner.
#[derive(Clone, Copy)]
pub(crate) struct Edge {
    pub to: Node,
    /// Where its pieces end in [`Hierarchy::pieces`]. They begin where the last edge's end.
    pieces_end: u32,
    pub cost: Cost,
}

/// Part of a path: a waypoint, or all that lies between the ends of an edge.
#[derive(Clone, Copy)]
pub(crate) struct Piece(u32);

impl Piece {
    const EDGE: u32 = 1 << 31;
    /// Set to follow an edge downwards. A waypoint ignores it.
    const REVERSED: u32 = 1 << 30;

    #[inline]
    pub fn waypoint(point: Point) -> Self {
        Self(point.y * Grid::MAX_SIDE + point.x)
    }

    #[inline]
    pub fn upwards(edge: EdgeId) -> Self {
        Self(Self::EDGE | edge)
    }

    /// Turns a path round.
    pub fn reverse_all(pieces: &mut [Self]) {
        pieces.reverse();
        for piece in pieces {
            *piece = piece.reversed();
        }
    }

    #[inline]
    fn reversed(self) -> Self {
        Self(self.0 ^ Self::REVERSED)
    }

    #[inline]
    fn number(self) -> u32 {
        self.0 % Self::REVERSED
    }

    #[inline]
    fn point(self) -> Point {
        Point::new(
            self.number() % Grid::MAX_SIDE,
            self.number() / Grid::MAX_SIDE,
        )
    }
}

/// The corners, least important first.
pub(crate) struct Hierarchy {
    /// The corners from here on, if any, are the core: all equal, with edges to each other.
    core: Node,
    places: Vec<Piece>,
    /// Where each corner's edges begin, and where the last one's end.
    first_edges: Vec<EdgeId>,
    edges: Vec<Edge>,
    pieces: Vec<Piece>,
}

impl Hierarchy {
    /// Corners that have yet to [get their edges](Self::add_edges).
    pub(super) fn new(points: impl Iterator<Item = Point>, core: Node) -> Self {
        Self {
            core,
            places: points.map(Piece::waypoint).collect(),
            first_edges: vec![0],
            edges: Vec::new(),
            pieces: Vec::new(),
        }
    }

    /// Gives the next corner its edges.
    pub(super) fn add_edges(
        &mut self,
        grid: &Grid,
        sight: &Sight,
        links: impl Iterator<Item = Link>,
    ) {
        let node = self.first_edges.len() as Node - 1;
        for link in links {
            let (from, to) = (self.point(node), self.point(link.to));
            if link.cost == sight.free_cost(from, to) && sight.is_direct(grid, from, to) {
                let elbow = sight.elbow(from, to);
                if elbow != from && elbow != to {
                    self.pieces.push(Piece::waypoint(elbow));
                }
            } else {
                let begin = self.pieces.len();
                self.add_half(link.middle, node);
                Piece::reverse_all(&mut self.pieces[begin..]);
                self.pieces.push(self.places[link.middle as usize]);
                self.add_half(link.middle, link.to);
            }
            self.edges.push(Edge {
                to: link.to,
                pieces_end: self.pieces.len() as u32,
                cost: link.cost,
            });
        }
        self.first_edges.push(self.edges.len() as EdgeId);
    }

    /// Adds half of a shortcut: a copy if it is short, which unpacks faster, or else its name.
    fn add_half(&mut self, middle: Node, end: Node) {
        let (half, _) = (self.edges(middle).find(|(_, edge)| edge.to == end))
            .expect("a shortcut joins two neighbours of its middle");
        let pieces = self.pieces_of(half);
        if pieces.len() <= LONGEST_COPY {
            self.pieces.extend_from_within(pieces);
        } else {
            self.pieces.push(Piece::upwards(half));
        }
    }

    pub(super) fn shrink_to_fit(&mut self) {
        self.first_edges.shrink_to_fit();
        self.edges.shrink_to_fit();
        self.pieces.shrink_to_fit();
    }

    /// The number of corners.
    pub fn len(&self) -> u32 {
        self.places.len() as u32
    }

    #[inline]
    pub fn is_core(&self, node: Node) -> bool {
        node >= self.core
    }

    pub fn has_core(&self) -> bool {
        self.core < self.len()
    }

    pub fn edge_count(&self) -> u32 {
        self.edges.len() as u32
    }

    /// Where a corner is. It cannot panic, so that a call whose result is unused compiles away.
    #[inline]
    pub fn point(&self, node: Node) -> Point {
        self.places
            .get(node as usize)
            .map_or_else(Point::default, |place| place.point())
    }

    #[inline]
    pub fn edges(&self, node: Node) -> impl Iterator<Item = (EdgeId, &Edge)> {
        let [first, end] = [0, 1].map(|next| self.first_edges[node as usize + next]);
        (first..end).zip(&self.edges[first as usize..end as usize])
    }

    /// The `nth` edge of a corner, and where it leads.
    #[inline]
    pub fn nth_edge(&self, node: Node, nth: u32) -> (EdgeId, Node) {
        let id = self.first_edges[node as usize] + nth;
        (id, self.edges[id as usize].to)
    }

    #[inline]
    fn pieces_of(&self, edge: EdgeId) -> Range<usize> {
        let before = self.edges.get((edge as usize).wrapping_sub(1));
        before.map_or(0, |edge| edge.pieces_end as usize)
            ..self.edges[edge as usize].pieces_end as usize
    }

    /// The waypoints that a path's pieces stand for. The pieces come last first.
    pub fn unpack(&self, mut stack: Vec<Piece>) -> Vec<Point> {
        let mut path = Vec::with_capacity(4 * stack.len());
        while let Some(piece) = stack.pop() {
            if piece.0 & Piece::EDGE == 0 {
                path.push(piece.point());
                continue;
            }
            let pieces = self.pieces[self.pieces_of(piece.number())].iter();
            if piece.0 & Piece::REVERSED == 0 {
                stack.extend(pieces.rev());
            } else {
                stack.extend(pieces.map(|piece| piece.reversed()));
            }
        }
        path
    }

    pub fn memory(&self) -> usize {
        size_of_val(&self.places[..])
            + size_of_val(&self.first_edges[..])
            + size_of_val(&self.edges[..])
            + size_of_val(&self.pieces[..])
    }
}

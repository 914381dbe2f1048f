//! The grid as bits, so that a search can look along a line 64 cells at a time.

use crate::{Direction, Order, Point};

/// Four pictures of the grid, each turned so that one straight direction runs towards the higher
/// bits. One loop can then scan in any direction.
#[derive(Clone)]
pub(crate) struct BitGrid([Plane; 4]);

/// One picture, line after line, with walls all round.
#[derive(Clone)]
pub(crate) struct Plane {
    words: Vec<Word>,
    /// A bit for each word that has a stop, so that a scan over open floor takes no longer than any.
    busy: Vec<u64>,
    /// For each word, its [uneven](super::scan_bits) cells. Empty in a grid's own bits.
    uneven: Vec<u64>,
    cuts_corners: bool,
    words_a_line: u32,
    /// A cell's address is `origin + x * per_x + y * per_y`.
    origin: i32,
    per_x: i32,
    per_y: i32,
}

/// 64 cells of one line.
#[derive(Clone, Copy)]
pub(crate) struct Word {
    pub open: u64,
    /// The walls, the uneven cells, and those where a wall beside the line forces a turn.
    stops: u64,
}

/// The number of a bit in a plane.
pub(crate) type Address = u32;

/// Where a scan ended.
#[derive(Clone, Copy)]
pub(crate) struct Stop {
    /// The open cells that it passed.
    pub length: u32,
    /// Whether a path may have to turn at the last of them. If not, a wall comes next.
    pub is_jump_point: bool,
}

/// Writes the row `y` of some cells: 0 for each that is not one of them.
pub(super) type Rows<'a> = &'a dyn Fn(u32, &mut [u8]);

/// Blank lines at each edge, so that an edit there has neighbours to update.
const MARGIN: u32 = 4;

impl Plane {
    fn new(direction: Direction, width: u32, height: u32) -> Self {
        let (dx, dy) = direction.delta();
        let (lines, length) = if dx == 0 {
            (width, height)
        } else {
            (height, width)
        };
        // At least one wall parts each line from the next.
        let words_a_line = length / 64 + 1;
        let pitch = words_a_line as i32 * 64;
        let (per_x, per_y) = if dx == 0 { (pitch, dy) } else { (dx, pitch) };
        let count = ((lines + 2 * MARGIN) * words_a_line) as usize;
        Self {
            words: vec![Word { open: 0, stops: !0 }; count],
            busy: vec![!0; count.div_ceil(64)],
            uneven: Vec::new(),
            cuts_corners: false,
            words_a_line,
            origin: MARGIN as i32 * pitch + if dx + dy < 0 { pitch - 1 } else { 0 },
            per_x,
            per_y,
        }
    }

    #[inline]
    pub fn address(&self, point: Point) -> Address {
        (self.origin + point.x as i32 * self.per_x + point.y as i32 * self.per_y) as Address
    }

    /// How far one move shifts an address.
    #[inline]
    pub fn offset(&self, direction: Direction) -> i32 {
        let (dx, dy) = direction.delta();
        dx * self.per_x + dy * self.per_y
    }

    /// The word that holds addresses `64 * index` and on.
    #[inline]
    pub fn word(&self, index: u32) -> Word {
        self.words[index as usize]
    }

    #[inline]
    pub fn is_open(&self, address: Address) -> bool {
        self.word(address / 64).open >> (address % 64) & 1 != 0
    }

    #[inline]
    pub fn is_stop(&self, address: Address) -> bool {
        self.word(address / 64).stops >> (address % 64) & 1 != 0
    }

    #[inline]
    pub fn is_uneven(&self, address: Address) -> bool {
        (self.uneven.get(address as usize / 64)).is_some_and(|word| word >> (address % 64) & 1 != 0)
    }

    /// Looks along the line for the first stop after an address.
    #[inline(always)]
    pub fn scan(&self, from: Address) -> Stop {
        let mut index = from / 64;
        let mut word = self.word(index);
        word.stops &= (u64::MAX << 1) << (from % 64);
        if word.stops == 0 {
            index += 1;
            word = self.word(index);
            if word.stops == 0 {
                index = self.next_busy(index);
                word = self.word(index);
            }
        }
        let at = word.stops.trailing_zeros();
        let is_open = (word.open >> (at % 64) & 1) as u32;
        Stop {
            length: index * 64 + at - from - 1 + is_open,
            is_jump_point: is_open != 0,
        }
    }

    #[inline(always)]
    fn next_busy(&self, mut index: u32) -> u32 {
        loop {
            match self.busy[index as usize / 64] >> (index % 64) {
                0 => index = (index | 63) + 1,
                ahead => return index + ahead.trailing_zeros(),
            }
        }
    }

    /// A turn is forced just after the end of a wall beside the line or, where moves can cut
    /// corners, one cell sooner.
    fn find_stops(&mut self, index: u32) {
        let turns_for = |beside: u32| {
            let open = self.word(beside).open;
            if self.cuts_corners {
                !open & (open >> 1 | self.word(beside + 1).open << 63)
            } else {
                open & !(open << 1 | self.word(beside - 1).open >> 63)
            }
        };
        let turns = turns_for(index - self.words_a_line) | turns_for(index + self.words_a_line);
        let uneven = self.uneven.get(index as usize).unwrap_or(&0);
        let word = &mut self.words[index as usize];
        word.stops = !word.open | turns | uneven;
        put(&mut self.busy[index as usize / 64], index, word.stops != 0);
    }

    fn find_all_stops(&mut self) {
        let blank = MARGIN * self.words_a_line;
        (blank..self.words.len() as u32 - blank).for_each(|index| self.find_stops(index));
    }
}

/// Sets or clears the bit of a word that a number ends in.
#[inline]
fn put(word: &mut u64, number: u32, is_set: bool) {
    *word = *word & !(1 << (number % 64)) | u64::from(is_set) << (number % 64);
}

impl BitGrid {
    /// The bits of a grid with these `open` cells, for moves that avoid corners, and no weights.
    pub(super) fn new(width: u32, height: u32, open: Rows) -> Self {
        let directions = Order::default().directions();
        let mut bits = Self(directions.map(|direction| Plane::new(direction, width, height)));
        bits.pack((width, height), open, |plane, index| {
            &mut plane.words[index].open
        });
        bits.0.iter_mut().for_each(Plane::find_all_stops);
        bits
    }

    /// A copy for either kind of move, whose scans stop at these `uneven` cells too.
    pub(super) fn with_uneven(&self, size: (u32, u32), uneven: Rows, cuts_corners: bool) -> Self {
        let mut bits = self.clone();
        for plane in &mut bits.0 {
            (plane.uneven, plane.cuts_corners) = (vec![0; plane.words.len()], cuts_corners);
        }
        bits.pack(size, uneven, |plane, index| &mut plane.uneven[index]);
        bits.0.iter_mut().for_each(Plane::find_all_stops);
        bits
    }

    /// Records some cells in each picture, in the words that `slot` gives.
    fn pack(
        &mut self,
        (width, height): (u32, u32),
        rows: Rows,
        slot: fn(&mut Plane, usize) -> &mut u64,
    ) {
        let mut fill = |first: Point, direction: Direction, cells: u64| {
            for (direction, cells) in [
                (direction, cells),
                (direction.opposite(), cells.reverse_bits()),
            ] {
                let plane = &mut self.0[direction as usize];
                *slot(plane, plane.address(first) as usize / 64) = cells;
            }
        };
        let bit = |byte: &u8| u64::from(*byte != 0);
        let mut row = vec![0; width as usize];
        for top in (0..height).step_by(64) {
            let mut columns = vec![0; width as usize];
            for y in top..height.min(top + 64) {
                rows(y, &mut row);
                for (left, bytes) in (0..).step_by(64).zip(row.chunks(64)) {
                    let cells = (bytes.iter().rev()).fold(0, |cells, byte| cells << 1 | bit(byte));
                    fill(Point::new(left, y), Direction::Right, cells);
                }
                for (cells, byte) in columns.iter_mut().zip(&row) {
                    *cells |= bit(byte) << (y - top);
                }
            }
            for (x, cells) in (0..).zip(columns) {
                fill(Point::new(x, top), Direction::Down, cells);
            }
        }
    }

    /// Records whether a cell is uneven. [`Self::update`] must follow, for it or a neighbour.
    pub(super) fn set_uneven(&mut self, point: Point, is_uneven: bool) {
        for plane in &mut self.0 {
            let address = plane.address(point);
            put(&mut plane.uneven[address as usize / 64], address, is_uneven);
        }
    }

    /// Records whether a cell is open, and finds the stops around it afresh.
    pub(super) fn update(&mut self, point: Point, is_open: bool) {
        for plane in &mut self.0 {
            let address = plane.address(point);
            put(
                &mut plane.words[address as usize / 64].open,
                address,
                is_open,
            );
            for index in (address - 1) / 64..=(address + 1) / 64 {
                for line in [
                    index - plane.words_a_line,
                    index,
                    index + plane.words_a_line,
                ] {
                    plane.find_stops(line);
                }
            }
        }
    }

    /// Whether scans would stop at more than one open cell in ten, going by a sample of the rows.
    pub fn is_cluttered(&self) -> bool {
        const SAMPLES: u64 = 24;
        let plane = self.plane(Direction::Right);
        let (mut open, mut stops) = (0, 0);
        for sample in 0..SAMPLES {
            // Steps of the golden ratio fall in with no pattern of rows or columns.
            let share = (sample * 0x9E37_79B9) % (1 << 32);
            let word = plane.word(((share * plane.words.len() as u64) >> 32) as u32);
            open += word.open.count_ones();
            stops += (word.stops & word.open & word.open << 1).count_ones();
        }
        stops * 10 > open
    }

    /// The picture in which a straight direction runs towards the higher bits.
    #[inline]
    pub fn plane(&self, direction: Direction) -> &Plane {
        &self.0[direction as usize % 4]
    }
}

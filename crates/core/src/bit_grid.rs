//! One bit a cell, so that a search can look along a line a word at a time.

/// Lines of bits, set where a cell is open, with a margin of clear bits all round.
#[derive(Clone)]
pub(crate) struct BitGrid {
    bytes: Vec<u8>,
    /// Bits from one line to the next: whole bytes, so that all lines share their alignment.
    pitch: usize,
}

/// Clear bits before the first line and after the last, so that any word can be read whole.
const MARGIN: usize = 64;

impl BitGrid {
    pub fn new(lines: u32, length: u32) -> Self {
        let pitch = (length as usize + 1).next_multiple_of(8);
        Self {
            bytes: vec![0; (pitch * (lines as usize + 2) + 2 * MARGIN) / 8],
            pitch,
        }
    }

    #[inline]
    pub fn position(&self, line: u32, along: u32) -> usize {
        MARGIN + (line as usize + 1) * self.pitch + along as usize
    }

    #[inline]
    pub fn set(&mut self, line: u32, along: u32, open: bool) {
        let position = self.position(line, along);
        let byte = &mut self.bytes[position / 8];
        *byte = *byte & !(1 << (position % 8)) | u8::from(open) << (position % 8);
    }
}

//! Rows whose cells are one byte each and evenly spaced, as nearly all large mazes are. Such a row
//! can be counted and read without cutting it into fields.

#[derive(Clone, Copy)]
pub(super) struct Even {
    /// The bytes from one cell to the next.
    pub stride: usize,
    pub count: usize,
}

impl Even {
    /// `row` has to be cells with `separator`, and perhaps a space after it, between each two.
    #[expect(
        clippy::needless_bitwise_bool,
        reason = "the loops are quicker without branches"
    )]
    pub fn of(row: &str, separator: u8, is_cell: impl Fn(u8) -> bool) -> Option<Self> {
        let (&last, rest) = row.as_bytes().split_last()?;

        let (stride, is_even) = if rest.get(2) == Some(&b' ') {
            let (cells, over) = rest.as_chunks();
            let fits =
                |all, &[cell, a, b]: &[u8; 3]| all & is_cell(cell) & (a == separator) & (b == b' ');
            (3, over.is_empty() && cells.iter().fold(true, fits))
        } else {
            let (cells, over) = rest.as_chunks();
            let fits = |all, &[cell, a]: &[u8; 2]| all & is_cell(cell) & (a == separator);
            (2, over.is_empty() && cells.iter().fold(true, fits))
        };
        let count = rest.len() / stride + 1;
        (is_even && is_cell(last)).then_some(Self { stride, count })
    }
}

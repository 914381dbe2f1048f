//! The look that SVG and PNG share. It prints well in black and white: the ends differ in shape.

pub(super) const WALL: u32 = 0x1f_2430;
pub(super) const FLOOR: u32 = 0xff_ffff;
pub(super) const RULE: u32 = 0xe0_e0e0;
pub(super) const RULER_INK: u32 = 0x47_5569;
pub(super) const PATH: u32 = 0x25_63eb;
pub(super) const START: u32 = 0x16_a34a;
pub(super) const GOAL: u32 = 0xdc_2626;
pub(super) const SHADES: [u32; 4] = [0xf8_f0e0, 0xf0_e2c6, 0xe8_d4b0, 0xde_c7a0];
pub(super) const ONE_WAY: u32 = 0x47_5569;
pub(super) const PORTAL: u32 = 0x0f_766e;
/// Red, blue, green, yellow, purple, orange, cyan and pink, each with the colour of its letter.
pub(super) const KEYS: [(u32, u32); 8] = [
    (0xc6_2f22, FLOOR),
    (0x1d_5fd0, FLOOR),
    (0x1a_7a3c, FLOOR),
    (0xf5_ce2b, WALL),
    (0x7a_3fbf, FLOOR),
    (0xf5_962b, WALL),
    (0x3f_cbe0, WALL),
    (0xf7_9ac6, WALL),
];

/// In hundredths of a cell.
pub(super) const PATH_WIDTH: i64 = 28;
pub(super) const START_RADIUS: i64 = 34;
pub(super) const GOAL_RADIUS: i64 = 44;

/// The place in [`SHADES`] of a weight above 1.
pub(super) fn shade(weight: u8) -> usize {
    match weight {
        ..=2 => 0,
        3..=4 => 1,
        5..=8 => 2,
        _ => 3,
    }
}

//! The look that SVG and PNG share. It prints well in black and white: the ends differ in shape.

pub(super) const WALL: u32 = 0x1f_2430;
pub(super) const FLOOR: u32 = 0xff_ffff;
pub(super) const RULE: u32 = 0xe0_e0e0;
pub(super) const PATH: u32 = 0x25_63eb;
pub(super) const START: u32 = 0x16_a34a;
pub(super) const GOAL: u32 = 0xdc_2626;
pub(super) const SHADES: [u32; 4] = [0xf8_f0e0, 0xf0_e2c6, 0xe8_d4b0, 0xde_c7a0];

/// In hundredths of a cell.
pub(super) const PATH_WIDTH: u32 = 28;
pub(super) const START_RADIUS: u32 = 34;
pub(super) const GOAL_RADIUS: u32 = 44;

/// The place in [`SHADES`] of a weight above 1.
pub(super) fn shade(weight: u8) -> usize {
    match weight {
        ..=2 => 0,
        3..=4 => 1,
        5..=8 => 2,
        _ => 3,
    }
}

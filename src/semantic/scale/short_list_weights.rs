//! Written by `intently calibrate --tools`. docs/calibration.md has the method and credits the data.

#[rustfmt::skip]
pub const WEIGHTS: [f64; 2] = [
    -3.395,  // constant
    5.151,   // score + coverage
];

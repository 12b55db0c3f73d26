//! Written by `intently calibrate --tools`. docs/calibration.md has the method and credits the data.

#[rustfmt::skip]
pub const WEIGHTS: [f64; 2] = [
    -3.495,  // constant
    5.142,   // score + coverage
];

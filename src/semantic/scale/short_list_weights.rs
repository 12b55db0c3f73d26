//! Written by `intently calibrate --tools`. docs/calibration.md has the method and credits the data.

#[rustfmt::skip]
pub const WEIGHTS: [f64; 7] = [
    -3.510,  // constant
    6.328,   // score
    14.268,  // coverage
    -0.289,  // log words
    0.111,   // log intents
    -1.106,  // log intents × score
    -7.137,  // cosine
];

//! Written by `intently calibrate`. docs/calibration.md has the method and credits the data.

pub const SHARE: [f64; 2] = [2.580, 1.589];
#[rustfmt::skip]
pub const IN_SCOPE: [f64; 11] = [
    1.378,   // constant
    8.347,   // score
    1.598,   // log score
    -3.109,  // self-score
    -3.197,  // objection
    -4.332,  // tightness
    -2.763,  // crowding
    1.452,   // sparsity
    2.837,   // bare
    0.0,
    0.250,   // log intents
];

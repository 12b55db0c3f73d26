//! Written by `intently calibrate`. docs/calibration.md has the method and credits the data.

pub const SHARE: [f64; 2] = [2.870, 1.594];
#[rustfmt::skip]
pub const IN_SCOPE: [f64; 14] = [
    0.171,   // constant
    9.415,   // score
    0.269,   // log score
    -3.029,  // self-score
    -4.714,  // objection
    -4.477,  // tightness
    0.339,   // crowding
    2.906,   // sparsity
    1.287,   // bare
    2.020,   // bare × score
    -0.697,  // log intents
    1.563,   // log intents × score
    -6.451,  // crowding × score
    1.780,   // excess length
];

//! Written by `intently calibrate`. docs/calibration.md has the method and credits the data.

pub const SHARE: [f64; 2] = [2.774, 1.545];
#[rustfmt::skip]
pub const IN_SCOPE: [f64; 11] = [
    0.985,   // constant
    9.781,   // score
    1.196,   // log score
    -2.501,  // self-score
    -3.497,  // objection
    -5.792,  // tightness
    -4.874,  // crowding
    2.966,   // sparsity
    0.310,   // bare
    9.546,   // bare × score
    -0.026,  // log intents
];

//! The unit in which the kernels hold their weights.

use bytemuck::{Pod, Zeroable};

/// One cache line of weights, aligned so that a vector load never straddles two.
#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C, align(64))]
pub struct Line(pub [i8; 64]);

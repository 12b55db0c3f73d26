//! What slow work may use.

use crate::cache::Cache;
use crate::progress::Reporter;
use crate::workers::Workers;

pub struct Resources {
    pub cache: Cache,
    pub workers: Workers,
    pub progress: Reporter,
}

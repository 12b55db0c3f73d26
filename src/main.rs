//! The `intently` binary.

use std::process::ExitCode;

const THREADS: &str = "RAYON_NUM_THREADS";

fn main() -> ExitCode {
    // Without it candle counts the CPUs anew at each matrix product. Batches have their own threads.
    let is_ours = std::env::var_os(THREADS).is_none();
    if is_ours {
        // SAFETY: no other thread has been started, so none can be reading the environment.
        #[allow(unsafe_code)]
        unsafe {
            std::env::set_var(THREADS, "1");
        }
    }
    intently::run(if is_ours { &[THREADS] } else { &[] })
}

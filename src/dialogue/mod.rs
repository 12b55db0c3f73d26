//! Conversations: from a state and what a phrase says to the next turn. Nothing here reads text or needs the model.

mod forms;
mod heard;
mod speech;
mod state;
mod step;
#[cfg(test)]
mod tests;

pub use forms::Forms;
pub use heard::{Change, Heard, Reply};
pub use state::{OpenQuestion, State, Task};
pub use step::step;

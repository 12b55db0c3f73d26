//! Routes a conversation with the library: `cargo run --release --example library`.

use intently::{Detector, Outcome, Project, Request};

const INTENTS: &str = r"
intents:
  track_order:
    examples: [where is my order, has my parcel shipped, when will my package arrive, track my delivery]
  cancel_order:
    examples: [cancel my order, I no longer want this order, stop the shipment, call off my purchase]
    slots: {number: '#(\d+)'}
  agree: {examples: [yes, sure, please do, go ahead]}
  decline: {examples: [no, never mind, leave it, not now]}
";
/// These make sense only after a question.
const ANSWERS: [&str; 2] = ["agree", "decline"];

fn main() -> intently::Result<()> {
    let detector = Detector::new(Project::from_yaml(INTENTS, "")?)?;
    let mut has_asked = false;
    for message in ["when does my parcel arrive?", "please cancel order #1042", "yes, go ahead", "nice weather today"] {
        let request =
            if has_asked { Request::new(message).only(ANSWERS) } else { Request::new(message).except(ANSWERS) };
        let found = detector.detect(request)?;
        has_asked = found.intents.iter().any(|intent| intent.name == "cancel_order");
        match (found.best(), found.outcome) {
            (Some(best), _) => println!("{message} -> {} {:?}", best.name, best.slots),
            (None, Outcome::Ambiguous) => println!("{message} -> ask about {:?}", found.options),
            (None, _) => println!("{message} -> no intent"),
        }
    }
    Ok(())
}

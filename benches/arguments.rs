//! What filling five described slots adds to a phrase's time: `cargo bench --bench arguments`.

use std::error::Error;
use std::time::{Duration, Instant};

use intently::{Detector, Options, Project};

const ROUNDS: usize = 200;
const TOOLS: &str = "\
intents:
  get_weather: {description: Get the weather forecast for a city}
  send_email: {description: Send an email to a contact}
  book_table:
    description: Book a table at a restaurant
";
const SLOTS: &str = "    slots:
      restaurant: {description: The name of the restaurant, required: true}
      city: {description: The city that it is in}
      name: {description: Whose name the booking is under}
      guests: {type: number, description: How many people are coming}
      floor: {type: number, description: The floor that the table should be on}
";
const PHRASES: [&str; 4] = [
    "book a table for 4 at Luigi's Place in Naples under Rossi",
    "Book a table at the restaurant \"Blue Heron\" in Portland for six people on floor 2, in the name of Ada Byron",
    "reserve a table at Noma for two",
    "I need a restaurant table for 12 guests in Cape Town. The booking is for Thandi Nkosi.",
];

fn main() -> Result<(), Box<dyn Error>> {
    let detector = |yaml: &str| Detector::with_options(Project::from_yaml(yaml, "")?, Options::new().threads(1));
    let detectors = [detector(TOOLS)?, detector(&format!("{TOOLS}{SLOTS}"))?];
    let mut totals = [Duration::ZERO; 2];
    for phrase in PHRASES {
        if detectors[1].detect(phrase)?.best().is_none_or(|found| found.arguments.is_empty()) {
            return Err(format!("no slot is filled for: {phrase}").into());
        }
        // The two take turns, so that a busy machine slows both alike.
        let mut times = [Vec::new(), Vec::new()];
        for _ in 0..ROUNDS {
            for (detector, times) in detectors.iter().zip(&mut times) {
                let start = Instant::now();
                detector.detect(phrase)?;
                times.push(start.elapsed());
            }
        }
        for (total, mut times) in totals.iter_mut().zip(times) {
            times.sort();
            *total += times[ROUNDS / 2];
        }
    }
    let [without, with] = totals.map(|total| total.as_secs_f64() * 1e3 / PHRASES.len() as f64);
    println!("no slots    {without:.2} ms\nfive slots  {with:.2} ms, or {:.0} % more", (with / without - 1.0) * 100.0);
    Ok(())
}

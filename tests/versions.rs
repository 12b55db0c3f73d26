//! What depends on a project's `version`.

use crate::sandbox::{Sandbox, answer};

#[test]
fn in_version_2_a_description_is_an_example_and_a_bracket_may_be_escaped() {
    let intents = r"intents:
      forecast: {description: Tell the weather forecast for a city}
      index: {examples: ['what is a\[0](x)']}";
    let old = Sandbox::new(&[("intents.yaml", intents)]);
    // Either file may say it.
    let new = Sandbox::new(&[("intents.yaml", intents), ("rules.yaml", "version: 2")]);
    assert_eq!([&old, &new].map(|it| answer(&it.detect("weather forecast for Lima"))), ["none", "forecast"]);
    assert_eq!([&old, &new].map(|it| it.detect("what is a[0](x)")["intents"][0]["stage"] == "exact"), [false, true]);
}

//! An LLM's tools.

use serde_json::json;

use super::{found, started_from};
use crate::sandbox::{Sandbox, has};

#[test]
fn a_tool_is_an_intent_with_its_description_in_each_of_the_four_shapes() {
    let schema = json!({
        "properties": {"unit": {"anyOf": [{"$ref": "#/$defs/Unit"}, {"type": "null"}]}, "days": {"type": "integer"}, "city": {"type": "string"}},
        "required": ["unit", "city"],
        "$defs": {"Unit": {"enum": ["celsius", "fahrenheit"]}},
    });
    let tools = |key: &str| {
        [("forecast", "Get the weather forecast for a city"), ("send_mail", "Send an email to a contact")]
            .map(|(name, description)| json!({"name": name, "description": description, key: schema}))
    };
    let shapes = [
        json!(tools("parameters").map(|function| json!({"type": "function", "function": function}))),
        json!({"model": "m", "tools": tools("parameters")}),
        json!(tools("input_schema")),
        json!({"jsonrpc": "2.0", "result": {"tools": tools("inputSchema")}}),
    ];
    for shape in shapes {
        let (sandbox, notes) = started_from(&[("tools.json", &shape.to_string())], "tools.json");
        has(&notes, &["2 intents", "settings.choose"]);
        assert_eq!(
            found(&sandbox, "the weather forecast for Cork for 3 days, in celsius"),
            json!(["forecast", {"unit": "celsius", "days": "3", "city": "Cork"}])
        );
    }
}

#[test]
fn a_tool_stays_dangerous_when_another_has_its_name() {
    let tools = json!([
        {"name": "delete", "description": "Delete a file", "annotations": {"destructiveHint": true}},
        {"name": "delete", "description": "Delete a note"},
    ]);
    let run = Sandbox::new(&[("a.json", &tools.to_string())]).run(&["import", "a.json"]);
    run.prints(&["Delete a file", "dangerous: true"]).tells(&["name of an earlier one (1)"]);
}

#[test]
fn a_tool_keeps_the_values_of_every_branch_and_is_renamed_aloud() {
    let level = json!({"oneOf": [{"const": "minor"}, {"enum": ["major", "fatal"]}, {"type": "null"}]});
    let tools =
        json!([{"name": "error", "description": "Report a bug", "parameters": {"properties": {"level": level}}}]);
    let run = Sandbox::new(&[("a.json", &tools.to_string())]).run(&["import", "a.json"]);
    run.prints(&["minor", "major", "fatal"]).tells(&["it became `error_intent`"]);
}

#[test]
fn what_a_parameter_loses_is_noted() {
    let sizes = json!({"type": "array", "items": {"enum": ["s", "m"]}, "default": ["s"]});
    let parameters = json!({"properties": {"sizes": sizes, "count": {"type": "integer", "maximum": 9}}});
    let tools = json!([{"name": "order", "description": "Order shirts", "parameters": parameters}]);
    let run = Sandbox::new(&[("a.json", &tools.to_string())]).run(&["import", "a.json"]).exits(0);
    run.prints(&["many: true"]).tells(&["default values (1): order.sizes", "values (1): order.count"]);
}

#[test]
fn every_parameter_is_kept_with_what_it_says() {
    let properties = json!({
        "path": {"type": "string", "description": "Path of the file"},
        "ticket": {"type": "string", "pattern": "^[A-Z]{2}-\\d+$"},
        "reviewers": {"type": "array", "items": {"type": "string"}},
        "force": {"type": "boolean"},
        "options": {"type": "object"},
    });
    let parameters = json!({"properties": properties, "required": ["path", "options"]});
    let tools = json!([{"name": "publish", "description": "Publish a file", "parameters": parameters}]);
    let (sandbox, notes) = started_from(&[("tools.json", &tools.to_string())], "tools.json");
    has(&notes, &["publish.options"]);
    has(&sandbox.read("intents.yaml"), &["description: Path of the file", "regex:", "many: true", "type: boolean"]);
    let found = &sandbox.detect("publish the file for AB-12, with force")["intents"][0];
    assert_eq!(found["arguments"], json!({"ticket": "AB-12", "force": true}));
    assert_eq!((&found["missing"][0]["slot"], &found["missing"][1]["slot"]), (&json!("path"), &json!("options")));
}

#[test]
fn a_tool_with_annotations_is_dangerous_unless_they_say_otherwise() {
    let cases = [
        (json!(null), false),
        (json!({"title": "Prune"}), true),
        (json!({"readOnlyHint": false}), true),
        (json!({"readOnlyHint": true}), false),
        (json!({"destructiveHint": false}), false),
    ];
    for (annotations, is_dangerous) in cases {
        let tools = json!([{"name": "prune", "description": "Prune old images", "annotations": annotations}]);
        let run = Sandbox::new(&[("a.json", &tools.to_string())]).run(&["import", "a.json"]).exits(0);
        assert_eq!(run.out.contains("dangerous: true"), is_dangerous, "{annotations}");
    }
}

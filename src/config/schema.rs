//! Holds the JSON Schemas in `schemas/` to the types. `UPDATE=1 cargo test` rewrites them.

use schemars::generate::SchemaSettings;
use schemars::transform::RecursiveTransform;
use schemars::{JsonSchema, Schema};
use serde_json::json;

use super::{IntentsFile, RulesFile};

/// An editor reads bare `007`, `true` and an empty value as YAML does, where we read them as
/// text and as an empty list or map.
fn allow_what_the_reader_allows(schema: &mut Schema) {
    let widened = match schema.get("type").and_then(|kind| kind.as_str()) {
        Some("string") if schema.get("const").is_none() => json!(["string", "number", "boolean", "null"]),
        Some(kind @ ("array" | "object")) => json!([kind, "null"]),
        _ => return,
    };
    schema.insert("type".to_owned(), widened);
}

/// A record can have the stage `answer`, but a file cannot choose it.
fn leave_out_the_answer_stage(schema: &mut Schema) {
    if let Some(choices) = schema.get_mut("oneOf").and_then(|choices| choices.as_array_mut()) {
        choices.retain(|choice| choice["const"] != "answer");
    }
}

fn check<T: JsonSchema>(name: &str) {
    let settings = SchemaSettings::draft07()
        .with_transform(RecursiveTransform(leave_out_the_answer_stage))
        .with_transform(RecursiveTransform(allow_what_the_reader_allows));
    let schema = serde_json::to_string_pretty(&settings.into_generator().into_root_schema_for::<T>()).unwrap() + "\n";
    let path = format!("{}/schemas/{name}.schema.json", env!("CARGO_MANIFEST_DIR"));
    if std::env::var_os("UPDATE").is_some() {
        std::fs::write(&path, &schema).unwrap();
    }
    assert!(std::fs::read_to_string(&path).unwrap() == schema, "{path} is stale: run the tests with UPDATE=1");
}

#[test]
fn the_schemas_match_the_types() {
    check::<IntentsFile>("intents");
    check::<RulesFile>("rules");
}

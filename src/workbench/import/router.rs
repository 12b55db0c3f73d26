//! semantic-router's files, 0.x and 1.x.

use serde_json::Value;

use super::draft::Import;

/// A route's other keys, and why they have no place here.
const LEFT_OUT: [(&str, &str); 4] = [
    ("score_threshold", "thresholds, which belong to another scorer"),
    ("function_schemas", "function schemas"),
    ("function_schema", "function schemas"),
    ("metadata", "metadata"),
];

pub(super) fn add(import: &mut Import, routes: &[Value]) {
    for route in routes {
        let name = route["name"].as_str().unwrap_or_default();
        let utterances = route["utterances"].as_array().map_or(&[][..], Vec::as_slice);
        if utterances.is_empty() {
            import.leave_out("routes without a list of utterances", name);
        }
        for utterance in utterances {
            let Some(text) = utterance.as_str() else {
                import.leave_out("utterances that are not text", &utterance.to_string());
                continue;
            };
            if let Some(draft) = import.add(Some(name), text) {
                let description = route["description"].as_str().filter(|&text| !["", "null", "~"].contains(&text));
                draft.description = description.map(str::to_owned).or(draft.description.take());
            }
        }
        for (key, kind) in LEFT_OUT {
            let is_blank = route[key].is_null()
                || route[key] == "null"
                || route[key].as_object().is_some_and(serde_json::Map::is_empty);
            if !is_blank {
                import.leave_out(kind, name);
            }
        }
    }
}

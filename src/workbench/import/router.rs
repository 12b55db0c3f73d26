//! semantic-router's files, 0.x and 1.x: a router, a bare list of routes, or one route.

use serde_json::Value;

use super::draft::Import;
use super::format::Format;
use super::notes::THRESHOLDS;
use super::source::Source;
use super::tree::Lenient;
use crate::error::Result;

pub(super) const FORMAT: Format = Format { name: "semantic-router", recognises, read };

fn recognises(source: &Source) -> bool {
    let tree = &source.tree;
    tree["routes"].is_array() || tree["routers"].is_array() || is_route(tree) || tree.items().iter().any(is_route)
}

fn is_route(tree: &Value) -> bool {
    tree["name"].is_string() && tree["utterances"].is_array()
}

fn read(sources: &[Source], import: &mut Import) -> Result<()> {
    for tree in sources.iter().map(|source| &source.tree) {
        match tree {
            Value::Array(routes) => routes.iter().for_each(|it| route(it, import)),
            _ if is_route(tree) => route(tree, import),
            _ => router(tree, import),
        }
    }
    Ok(())
}

/// A chain or a merge holds other routers.
fn router(tree: &Value, import: &mut Import) {
    note_other_keys(tree, &["routes", "routers"], "the router's own", import);
    tree["routers"].items().iter().for_each(|inner| router(inner, import));
    tree["routes"].items().iter().for_each(|it| route(it, import));
}

fn route(route: &Value, import: &mut Import) {
    let name = route["name"].as_str().unwrap_or_default();
    let utterances = &route["utterances"];
    for utterance in utterances.items().iter().chain(utterances.text().map(|_| utterances)) {
        match utterance.as_str() {
            Some(text) => import.add_plain(Some(name), text),
            None => import.leave_out("utterances that are not text", &utterance.to_string()),
        }
    }
    // A description is enough to make an intent.
    if let Some(description) = route["description"].text()
        && import.intent(name).is_some()
    {
        import.describe(name, description);
    }
    import.expect(name);
    note_other_keys(route, &["name", "utterances", "description"], name, import);
}

fn note_other_keys(tree: &Value, read: &[&str], owner: &str, import: &mut Import) {
    for (key, _) in tree.fields().filter(|(key, value)| !read.contains(key) && value.is_set()) {
        match key {
            "score_threshold" | "confidence_threshold" => import.leave_out(THRESHOLDS, owner),
            "function_schemas" | "function_schema" => import.leave_out("function schemas", owner),
            "metadata" => import.leave_out("metadata", owner),
            _ => import.leave_out("other settings of a router or a route", key),
        }
    }
}

//! An LLM's tools: OpenAI's and Anthropic's `tools`, and the result of MCP's `tools/list`.

use serde_json::Value;

use super::draft::Import;
use super::format::Format;
use super::notes::{DEFAULTS, LeftOut};
use super::parameter::Parts;
use super::slot::Slot;
use super::tree::Lenient;
use crate::text::name_as_words;

pub(super) const FORMAT: Format = Format {
    name: "OpenAI, Anthropic or MCP tools",
    recognises: |source| tools(&source.tree).iter().any(is_tool),
    read: |sources, import| {
        sources.iter().flat_map(|source| tools(&source.tree)).for_each(|it| tool(it, import));
        Ok(())
    },
};

const ADVICE: [&str; 2] = [
    "if every prompt is for one of these tools, set `settings.choose: true`",
    "give each tool that destroys something `dangerous: true` and a few examples",
];

const LIMITS: &str = "limits on a parameter's values";
const OF_A_TOOL: &LeftOut = &[
    ("outputSchema", "schemas of results"),
    ("input_examples", "examples of arguments"),
    ("examples", "examples of arguments"),
];
const OF_A_PARAMETER: &LeftOut = &[
    ("default", DEFAULTS),
    ("minimum", LIMITS),
    ("maximum", LIMITS),
    ("exclusiveMinimum", LIMITS),
    ("exclusiveMaximum", LIMITS),
];

/// Where each of the three keeps a tool's JSON Schema.
const SCHEMAS: [&str; 3] = ["parameters", "input_schema", "inputSchema"];

/// A list, a request or a response that holds one, or a single tool.
fn tools(tree: &Value) -> &[Value] {
    let lists = [tree, &tree["tools"], &tree["result"]["tools"], &tree["functions"]];
    let single = || if schema(function(tree)).is_object() { std::slice::from_ref(tree) } else { &[] };
    lists.into_iter().find(|list| list.is_array()).map_or_else(single, Lenient::items)
}

/// Chat Completions wraps a tool, and the others do not.
fn function(tool: &Value) -> &Value {
    tool.get("function").unwrap_or(tool)
}

fn schema(function: &Value) -> &Value {
    SCHEMAS.iter().find_map(|key| function.get(key)).unwrap_or(&Value::Null)
}

fn is_tool(tool: &Value) -> bool {
    let function = function(tool);
    function["name"].is_string() && (function["description"].is_string() || schema(function).is_object())
}

fn tool(tool: &Value, import: &mut Import) {
    ADVICE.into_iter().for_each(|advice| import.advise(advice));
    let function = function(tool);
    let name = function["name"].as_str().or(tool["type"].as_str()).unwrap_or_default();
    let Some(draft) = is_tool(tool).then(|| import.intent(name)).flatten() else {
        return import.leave_out("tools with no description, no parameters or no usable name", name);
    };
    let description = function["description"].text().or(function["title"].text());
    let description = description.map_or_else(|| name_as_words(name), str::to_owned);
    draft.dangerous |= is_destructive(&function["annotations"]);
    if *draft.description.get_or_insert_with(|| description.clone()) != description {
        return import.leave_out("tools with the name of an earlier one", name);
    }
    import.leave_out_keys(function, OF_A_TOOL, name);
    let schema = schema(function);
    for (parameter, property) in schema["properties"].fields() {
        let full_name = format!("{name}.{parameter}");
        let required = schema["required"].texts().any(|it| it == parameter);
        let parts = Parts::of(property, schema);
        import.set_slot(name, parameter, Slot { required, ..parts.slot(parameter) });
        import.leave_out_keys(property, OF_A_PARAMETER, &full_name);
        if parts.is_object() {
            import.note_change("parameters that are objects, and are filled only by an answer", &full_name);
        } else if parts.patterns().next().is_some() && parts.regex().is_none() {
            import.leave_out("patterns that ordinary words match, or that cannot be compiled here", &full_name);
        }
    }
}

/// MCP takes a tool for destructive unless its annotations say otherwise. With none at all, nothing is known.
fn is_destructive(annotations: &Value) -> bool {
    let is_harmless = annotations["readOnlyHint"].is_true() || annotations["destructiveHint"] == false;
    annotations.is_object() && !is_harmless
}

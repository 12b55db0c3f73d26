//! An LLM's tools: OpenAI's and Anthropic's `tools`, and the result of MCP's `tools/list`.

use std::rc::Rc;

use rustc_hash::FxHashSet;
use serde_json::Value;

use super::draft::Import;
use super::format::Format;
use super::notes::{DEFAULTS, LeftOut};
use super::slot::{List, Slot};
use super::tree::Lenient;
use super::types;
use crate::text::{name_as_words, unquoted};
use crate::values::ValueType;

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

/// The least that `check` takes for safe.
const DANGEROUS_THRESHOLD: f64 = 0.6;

const LIMITS: &str = "limits on a parameter's values";
const OF_A_TOOL: &LeftOut = &[
    ("outputSchema", "schemas of results"),
    ("input_examples", "examples of arguments"),
    ("examples", "examples of arguments"),
];
const OF_A_PARAMETER: &LeftOut = &[
    ("description", "descriptions of parameters"),
    ("default", DEFAULTS),
    ("minimum", LIMITS),
    ("maximum", LIMITS),
    ("exclusiveMinimum", LIMITS),
    ("exclusiveMaximum", LIMITS),
    ("pattern", LIMITS),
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
    draft.dangerous |=
        function["annotations"]["destructiveHint"].is_true() && !function["annotations"]["readOnlyHint"].is_true();
    draft.threshold = draft.dangerous.then_some(DANGEROUS_THRESHOLD);
    if *draft.description.get_or_insert_with(|| description.clone()) != description {
        return import.leave_out("tools with the name of an earlier one", name);
    }
    import.leave_out_keys(function, OF_A_TOOL, name);
    let schema = schema(function);
    for (parameter, property) in schema["properties"].fields() {
        let full_name = format!("{name}.{parameter}");
        let required = schema["required"].texts().any(|it| it == parameter);
        match slot(property, schema, 0, &mut FxHashSet::default()) {
            Some(slot) => {
                let many = property.has("items") || property.has("anyOf/items");
                import.set_slot(name, parameter, Slot { required, many, ..slot });
                import.leave_out_keys(property, OF_A_PARAMETER, &full_name);
            }
            None => import.leave_out("parameters that need marked examples", &full_name),
        }
    }
}

/// `followed` holds the references so far, since they may lead in a circle.
fn slot<'a>(property: &'a Value, root: &'a Value, depth: usize, followed: &mut FxHashSet<&'a str>) -> Option<Slot> {
    /// Enough for an optional list of a named enum.
    const MAX_DEPTH: usize = 3;
    let mut list = List::default();
    let values = property["enum"].items().iter().chain(property.get("const"));
    for value in values.filter(|value| !value.is_null()).map(unquoted) {
        list.add(&value, [value.replace('_', " ")]);
    }
    let found = if list.is_empty() { value_type(property).map(Slot::typed) } else { Some(Slot::listed(list, false)) };
    if found.is_some() || depth == MAX_DEPTH {
        return found;
    }
    let reference = property["$ref"].as_str().filter(|path| followed.insert(path));
    let referred = reference.and_then(|path| root.pointer(path.strip_prefix('#')?));
    let branches = ["anyOf", "oneOf", "allOf"].iter().flat_map(|key| property[key].items());
    let inner = referred.into_iter().chain(property.get("items")).chain(branches);
    inner.filter_map(|inner| slot(inner, root, depth + 1, followed)).reduce(|mut first, other| {
        if first.kind.is_none() {
            Rc::make_mut(&mut first.values).keywords.extend(other.values.keywords.clone());
        }
        first
    })
}

fn value_type(property: &Value) -> Option<ValueType> {
    let names = ["format", "type"].into_iter().filter_map(|key| property[key].as_str());
    names.chain(property["type"].texts()).find_map(|name| types::find(types::JSON_SCHEMA, name))
}

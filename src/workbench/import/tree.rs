//! Ways into a document whose shape varies too much for a struct.

use serde_json::Value;

/// What is absent or of another type is empty.
pub(super) trait Lenient {
    fn items(&self) -> &[Value];
    fn fields(&self) -> impl Iterator<Item = (&str, &Value)>;
    /// None for blank text, and for YAML's null.
    fn text(&self) -> Option<&str>;
    fn is_true(&self) -> bool;
    /// A whole number, also where a spreadsheet or a script has made `5.0` or `"5"` of it.
    fn integer(&self) -> Option<i64>;
    /// Whether it says anything: it is not null, false, zero or blank, nor made of those alone.
    fn is_set(&self) -> bool;
    /// Whether something is set at a path such as `responses/messages/speech`, which leads through any lists.
    fn has(&self, path: &str) -> bool;

    /// The items that are text.
    fn texts(&self) -> impl Iterator<Item = &str> {
        self.items().iter().filter_map(Value::as_str)
    }
}

impl Lenient for Value {
    fn items(&self) -> &[Value] {
        self.as_array().map_or(&[], Vec::as_slice)
    }

    fn fields(&self) -> impl Iterator<Item = (&str, &Value)> {
        self.as_object().into_iter().flatten().map(|(key, value)| (key.as_str(), value))
    }

    fn text(&self) -> Option<&str> {
        self.as_str().map(str::trim).filter(|text| !["", "null", "~"].contains(text))
    }

    fn is_true(&self) -> bool {
        *self == true || *self == "true"
    }

    fn integer(&self) -> Option<i64> {
        let number: f64 = self.as_f64().or_else(|| self.text()?.parse().ok())?;
        (number.fract() == 0.0).then_some(number as i64)
    }

    fn is_set(&self) -> bool {
        match self {
            Value::Null => false,
            Value::Bool(value) => *value,
            Value::Number(number) => number.as_f64() != Some(0.0),
            Value::String(_) => self.text().is_some(),
            Value::Array(items) => items.iter().any(Self::is_set),
            Value::Object(fields) => fields.values().any(Self::is_set),
        }
    }

    fn has(&self, path: &str) -> bool {
        match (self, path.split_once('/')) {
            (Value::Array(items), _) => items.iter().any(|item| item.has(path)),
            (_, Some((key, rest))) => self[key].has(rest),
            (_, None) => self[path].is_set(),
        }
    }
}

//! The API as an OpenAPI 3.1 document. Its schemas come from the types that the routes read and write.

use schemars::SchemaGenerator;
use schemars::generate::SchemaSettings;
use serde_json::{Map, Value, json};

use super::catalogue::IntentList;
use super::route::Route;
use super::routes::MAX_REQUESTS;
use super::{body, rasa};
use crate::detect::Request;
use crate::record::Detection;

/// A field with a default is optional in a request, yet always there in a response.
struct Schemas {
    read: SchemaGenerator,
    written: SchemaGenerator,
}

pub fn document() -> Value {
    let settings = SchemaSettings::draft2020_12().with(|it| it.definitions_path = "/components/schemas".into());
    let mut schemas = Schemas {
        read: settings.clone().for_deserialize().into_generator(),
        written: settings.for_serialize().into_generator(),
    };
    let mut paths = Map::new();
    for route in Route::ALL {
        let method = route.method().as_str().to_lowercase();
        paths.insert(route.path().to_owned(), json!({method: schemas.operation(route)}));
    }
    // A type that goes both ways is described as it is read, which is the looser of the two.
    let mut definitions = schemas.written.take_definitions(true);
    definitions.extend(schemas.read.take_definitions(true));
    json!({
        "openapi": "3.1.0",
        "info": {"title": "intently", "version": env!("CARGO_PKG_VERSION"), "summary": "Tells what a phrase asks for"},
        "paths": paths,
        // The empty one is for a server that has no token.
        "security": [{"bearer": []}, {"query": []}, {}],
        "components": {
            "schemas": definitions,
            "securitySchemes": {
                "bearer": {"type": "http", "scheme": "bearer"},
                "query": {"type": "apiKey", "in": "query", "name": "token"},
            },
        },
    })
}

impl Schemas {
    fn operation(&mut self, route: Route) -> Value {
        let (id, summary) = match route {
            Route::Detect => ("detect", "A request's record, or an array's records in order"),
            Route::Parse => ("parse", "A message's intent and entities, as Rasa gives them"),
            Route::Intents => ("listIntents", "The project's intents and their slots"),
            Route::Health => ("health", "Whether the server is ready"),
            Route::Metrics => ("metrics", "Counters and latencies, for Prometheus"),
            Route::OpenApi => ("openapi", "This document"),
        };
        let mut responses = json!({"200": {"description": summary, "content": self.result(route)}});
        let failure = match route {
            Route::Parse => self.written.subschema_for::<rasa::Error>(),
            _ => self.written.subschema_for::<Detection>(),
        };
        for (status, description) in failures(route) {
            responses[status] = json!({"description": description, "content": as_json(&failure)});
        }
        let mut operation = json!({"operationId": id, "summary": summary, "responses": responses});
        if let Some(content) = self.request(route) {
            operation["requestBody"] = json!({"required": true, "content": content});
        }
        if !route.needs_token() {
            operation["security"] = json!([]);
        }
        operation
    }

    fn request(&mut self, route: Route) -> Option<Value> {
        match route {
            Route::Detect => Some(as_json(one_or_many(self.read.subschema_for::<Request>().into()))),
            Route::Parse => Some(as_json(self.read.subschema_for::<rasa::Message>())),
            _ => None,
        }
    }

    fn result(&mut self, route: Route) -> Value {
        match route {
            Route::Detect => as_json(one_or_many(self.written.subschema_for::<Detection>().into())),
            Route::Parse => as_json(self.written.subschema_for::<rasa::ParseResult>()),
            Route::Intents => as_json(self.written.subschema_for::<IntentList>()),
            Route::Health => as_json(json!({"type": "object", "properties": {"status": {"const": "ok"}}})),
            Route::Metrics => json!({"text/plain": {"schema": {"type": "string"}}}),
            Route::OpenApi => as_json(json!({"type": "object"})),
        }
    }
}

fn failures(route: Route) -> Vec<(&'static str, String)> {
    let mut failures = vec![("403", "On loopback, the `Host` or the `Origin` is foreign".to_owned())];
    if route.needs_token() {
        failures.push(("401", "The token is missing or wrong".to_owned()));
    }
    if route.method() == "POST" {
        failures.extend([
            ("400", "The body is not JSON, or not a request".to_owned()),
            ("408", "The body came too slowly".to_owned()),
            ("413", format!("The body is over {} MiB, or has over {MAX_REQUESTS} requests", body::MAX_MIB)),
            ("500", "The detector failed".to_owned()),
            ("503", "The queue is full. Try again after `Retry-After` seconds".to_owned()),
        ]);
    }
    failures.sort();
    failures
}

fn as_json(schema: impl serde::Serialize) -> Value {
    json!({"application/json": {"schema": schema}})
}

fn one_or_many(schema: Value) -> Value {
    json!({"oneOf": [schema, {"type": "array", "items": schema, "maxItems": MAX_REQUESTS}]})
}

//! The error responses that whole groups of routes share.

use serde_json::{Value, json};

use crate::api::problem::{Code, MEDIA_TYPE, Problem};

/// A response's name, whether only questions give it, its meaning, and an example.
#[rustfmt::skip]
const SHARED: [(&str, bool, &str, Code, &str); 6] = [
    ("BadRequest", true, "`malformed_json`: the body is empty, cut short or not JSON.",
        Code::MalformedJson, "the body is not JSON: expected value at line 1 column 1"),
    ("MethodNotAllowed", false, "`method_not_allowed`: `Allow` lists the route's methods.",
        Code::MethodNotAllowed, "this route does not take \"PUT\""),
    ("Timeout", true, "`timeout`: the body did not arrive in time.",
        Code::Timeout, "the whole body must arrive within 30s"),
    ("TooLarge", true, "`too_large`: past a limit on bytes, requests or moves.",
        Code::TooLarge, "the limit for a body on this route is 64 KiB (65536 bytes)"),
    ("Unprocessable", true, "`invalid_request`, `invalid_board`, `invalid_moves` or `unreachable`.",
        Code::InvalidBoard, "tile 3 appears twice and tile 1 is missing"),
    ("Internal", false, "`internal`: a fault in the server.",
        Code::Internal, "the server failed on this request"),
];

pub(super) fn complete(document: &mut Value) {
    for (name, questions_only, description, code, detail) in SHARED {
        let example = json!(Problem::new(code, detail));
        let status = example["status"].to_string();
        let schema = json!({"$ref": "#/components/schemas/Problem"});
        document["components"]["responses"][name] = json!({
            "description": description,
            "content": {MEDIA_TYPE: {"schema": schema, "example": example}},
        });
        for operation in members(&mut document["paths"]).flat_map(members) {
            if !questions_only || operation["tags"][0] == "questions" {
                let reference = json!({"$ref": format!("#/components/responses/{name}")});
                operation["responses"][&status] = reference;
                operation["responses"].sort_all_objects();
            }
        }
    }
}

fn members(object: &mut Value) -> impl Iterator<Item = &mut Value> {
    (object.as_object_mut().into_iter()).flat_map(|object| object.values_mut())
}

use serde_json::{Value, json};

use crate::{
    goals::GARDEN,
    positions::CROSS,
    sliding::{EIGHT, rectangle},
    support::{Api, MAGIC, file_with, with},
    twisty::CUBE,
};

#[test]
fn the_committed_description_is_the_served_one() {
    let served = MAGIC.get("/openapi.yaml").text;
    // A file has no address of its own for a relative URL to start from.
    let expected = served.replacen("- url: .\n", "- url: http://localhost:8080\n", 1);
    assert_ne!(served, expected);
    if std::env::var_os("UPDATE_OPENAPI").is_some() {
        std::fs::write("openapi.yaml", &expected).unwrap();
    }
    let committed = std::fs::read_to_string("openapi.yaml").unwrap();
    assert!(
        committed.lines().eq(expected.lines()),
        "run: UPDATE_OPENAPI=1 cargo test openapi"
    );
    assert_eq!(
        yaml_serde::from_str::<Value>(&served).unwrap(),
        MAGIC.get("/openapi.json").ok()
    );
}

#[test]
fn the_loaded_puzzle_sets_the_sizes() {
    for (api, cells, tiles) in [
        (&MAGIC, 8, [1, 8]),
        (&CUBE, 24, [1, 24]),
        (&EIGHT, 9, [0, 9]),
    ] {
        let board = &api.get("/openapi.json").ok()["components"]["schemas"]["Board"];
        assert_eq!(board["maxItems"], cells);
        assert_eq!(
            json!([board["items"]["minimum"], board["items"]["maximum"]]),
            json!(tiles)
        );
    }
}

#[test]
fn every_reference_leads_somewhere() {
    for api in [&MAGIC, &CUBE, &EIGHT] {
        let document = api.get("/openapi.json");
        for after in document.text.split(r##""$ref":"#"##).skip(1) {
            let (place, _) = after.split_once('"').unwrap();
            assert!(document.ok().pointer(place).is_some(), "{place}");
        }
    }
}

/// The examples of a body, or else those of its schema.
fn examples(document: &Value, item: &Value) -> Vec<Value> {
    match (&item["example"], &item["examples"], item["$ref"].as_str()) {
        (Value::Null, Value::Array(listed), _) => listed.clone(),
        (Value::Null, Value::Object(named), _) => {
            named.values().map(|one| one["value"].clone()).collect()
        }
        (Value::Null, _, Some(place)) => examples(document, document.pointer(&place[1..]).unwrap()),
        (Value::Null, ..) => item
            .get("schema")
            .map_or(Vec::new(), |schema| examples(document, schema)),
        (example, ..) => vec![example.clone()],
    }
}

/// The query that a reference page offers, which has each parameter's own example.
fn offered_query(operation: &Value) -> String {
    let mut query = form_urlencoded::Serializer::new(String::new());
    for parameter in operation["parameters"].as_array().into_iter().flatten() {
        if let Some(example) = parameter.get("example") {
            let text = example.as_str().map_or(example.to_string(), str::to_owned);
            query.append_pair(parameter["name"].as_str().unwrap(), &text);
        }
    }
    query.finish()
}

#[test]
fn every_example_works_on_each_kind_of_puzzle() {
    let turn = file_with(&[vec![2, 3, 4, 1, 5]]);
    let mut one_way = rectangle(2, 2);
    one_way["moves"] = json!([{"name": "D", "slide": [1, 0]}, {"name": "R", "slide": [0, 1]}]);
    let others = [
        with(&turn, json!({"goals": ["2341?", "4????"]})),
        with(
            &turn,
            json!({"colors": "RGGBB", "goals": ["G???B"], "colors_only": true}),
        ),
        with(
            &turn,
            json!({"rotations": [{"name": "x", "cycles": "(1 5)"}]}),
        ),
        with(&rectangle(2, 3), json!({"colors": "RRG/GB0"})),
        with(&rectangle(2, 3), json!({"goals": ["321/???"]})),
        one_way,
        file_with(&[vec![2, 1]]),
    ]
    .map(|file| Api::of(&file));
    for api in [&*MAGIC, &GARDEN, &CUBE, &CROSS, &EIGHT]
        .into_iter()
        .chain(&others)
    {
        // A failed test shows its output, and so which puzzle it was.
        println!("{}", api.get("/puzzle").text);
        let document = api.get("/openapi.json").ok();
        for (path, item) in document["paths"].as_object().unwrap() {
            if let Some(operation) = item.get("get") {
                let uri = format!("{path}?{}", offered_query(operation));
                let reply = api.get(uri.trim_end_matches('?'));
                assert_eq!(reply.status, 200, "{uri}: {}", reply.text);
            }
            if let Some(operation) = item.get("post") {
                let bodies = examples(
                    &document,
                    &operation["requestBody"]["content"]["application/json"],
                );
                assert!(!bodies.is_empty(), "{path}");
                for body in bodies {
                    let reply = api.post(path, body.clone());
                    assert!(
                        reply.status == 200 && !reply.text.contains("error"),
                        "{path} {body}: {}",
                        reply.text
                    );
                }
            }
        }
    }
}

#[test]
fn the_examples_for_a_cube_have_something_to_solve() {
    let document = CUBE.get("/openapi.json").ok();
    let first = |path: &str| {
        let body = &document["paths"][path]["post"]["requestBody"]["content"]["application/json"];
        CUBE.post(path, examples(&document, body).remove(0)).ok()
    };
    assert_ne!(first("/solve")["steps"], 0);
    assert_ne!(first("/verify")["move_count"], 0);
    assert_ne!(
        first("/apply")["board"],
        json!(CUBE.solver.puzzle().sorted())
    );
}

#[test]
fn a_puzzles_name_stays_text() {
    let file = json!({"name": "<b>![x](y)\n#", "moves": [{"name": "A", "result": "21"}]});
    let api = Api::of(&file);
    let description = api.get("/openapi.json").ok()["info"]["description"].take();
    assert!(
        description
            .as_str()
            .unwrap()
            .contains(r"\<b\>\!\[x\]\(y\) \#"),
        "{description}"
    );
}

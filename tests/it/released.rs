//! What users keep from earlier releases: puzzle files and seeds.
//!
//! `released.json` holds what released versions answered, so a failure here is a fault in the product.
//! Where a default has changed since, a draw's `upgrade` is the step that the changelog gives.

use serde_json::{Value, json};

use crate::support::{Api, example};

#[test]
fn released_files_open_and_released_seeds_pick_the_same_boards() {
    let records: Vec<Value> = serde_json::from_str(include_str!("../released.json")).unwrap();
    for record in records {
        let covers = &record["covers"];
        let api = match &record["puzzle"] {
            Value::String(name) => Api::new(example(name)),
            file => Api::of(file),
        };
        for (name, result) in record["results"].as_object().into_iter().flatten() {
            let sorted = api.solver.puzzle().sorted();
            let end = api.post("/apply", json!({"start": sorted, "moves": [name]}));
            let tiles = end.ok()["board"].to_string().replace(['[', ',', ']'], "");
            assert_eq!(tiles, *result, "{covers}: {name}");
        }
        for draw in record["draws"].as_array().unwrap() {
            let query = draw["query"].as_str().unwrap();
            let upgrade = draw["upgrade"].as_str().unwrap_or_default();
            let now = api.get(&format!("/scramble?count=2&{query}{upgrade}")).ok();
            for (index, released) in draw["drawn"].as_array().unwrap().iter().enumerate() {
                for (field, value) in released.as_object().unwrap() {
                    assert_eq!(now["results"][index][field], *value, "{covers}: {query}");
                }
            }
        }
    }
}

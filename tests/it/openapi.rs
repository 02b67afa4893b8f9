use msquare::Puzzle;
use serde_json::{Value, json};

use crate::support::{Api, MAGIC, example};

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
fn the_loaded_puzzle_sets_the_sizes_and_its_examples_work() {
    let api = Api::new(example("topspin-9"));
    let document = api.get("/openapi.json").ok();
    assert_eq!(document["components"]["schemas"]["Board"]["maxItems"], 9);
    let mut posted = 0;
    for (path, item) in document["paths"].as_object().unwrap() {
        if let Some(schema) =
            item.pointer("/post/requestBody/content/application~1json/schema/$ref")
        {
            let schema = document.pointer(&schema.as_str().unwrap()[1..]).unwrap();
            for body in schema["examples"].as_array().unwrap() {
                assert!(
                    !api.post(path, body.clone())
                        .ok()
                        .to_string()
                        .contains("error")
                );
            }
            posted += 1;
        }
    }
    assert_eq!(posted, 5);
}

#[test]
fn a_puzzles_name_stays_text() {
    let file = json!({"name": "<b>![x](y)\n#", "moves": [{"name": "A", "result": "21"}]});
    let api = Api::new(Puzzle::from_json(&file.to_string()).unwrap());
    let description = api.get("/openapi.json").ok()["info"]["description"].take();
    assert!(
        description
            .as_str()
            .unwrap()
            .contains(r"\<b\>\!\[x\]\(y\) \#"),
        "{description}"
    );
}

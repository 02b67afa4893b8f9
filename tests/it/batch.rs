use serde_json::{Value, json};

use crate::support::{Api, MAGIC, all_boards, example};

#[test]
fn one_batch_of_all_boards_equals_single_calls_compact_or_pretty() {
    let requests: Vec<_> = all_boards(8)
        .map(|board| json!({"target": board}))
        .collect();
    let single = |request: &Value| json!({"solution": MAGIC.post("/solve", request.clone()).ok()});
    let expected = json!({"failed": 0, "results": requests.iter().map(single).collect::<Value>()});
    let batch = json!({"requests": requests});
    for body in [format!("{batch}"), format!("{batch:#}")] {
        assert!(MAGIC.call("POST", "/solve/batch", body).ok() == expected);
    }
}

#[test]
fn a_bad_board_spoils_only_its_own_slot() {
    let topspin = Api::new(example("topspin-9"));
    let good = json!({"target": "234567891"});
    for (bad, code, pointer) in [
        (json!({}), "invalid_request", "/requests/1/target"),
        (
            json!({"start": [1, [2, [3]], {"4": 5}]}),
            "invalid_board",
            "/requests/1/start",
        ),
        (json!({"target": 7}), "invalid_board", "/requests/1/target"),
        (
            json!({"target": "213456789"}),
            "unreachable",
            "/requests/1/target",
        ),
    ] {
        let answer = topspin
            .post("/solve/batch", json!({"requests": [good, bad, good]}))
            .ok();
        let (results, solved) = (
            &answer["results"],
            json!({"solution": {"steps": 1, "moves": "L"}}),
        );
        assert_eq!(
            (&answer["failed"], &results[0], &results[2]),
            (&json!(1), &solved, &solved)
        );
        let error = &results[1]["error"];
        assert_eq!(
            (&error["code"], &error["pointer"]),
            (&json!(code), &json!(pointer))
        );
    }
}

#[test]
fn a_batch_holds_up_to_50000_requests_and_16_mib() {
    let call = |count| {
        let requests = vec![r#"{"start":"12345678"}"#; count].join(",");
        MAGIC.call(
            "POST",
            "/solve/batch",
            format!(r#"{{"requests":[{requests}]}}"#),
        )
    };
    assert_eq!(call(0).text, r#"{"failed":0,"results":[]}"#);
    assert_eq!(
        call(50_000).ok()["results"].as_array().unwrap().len(),
        50_000
    );
    for count in [50_001, 50_002] {
        call(count).refused(413, "too_large", "/requests", "50000");
    }
    let oversized = MAGIC.call("POST", "/solve/batch", " ".repeat((16 << 20) + 1));
    oversized.refused(413, "too_large", "", "16 MiB");
}

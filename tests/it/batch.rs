use msquare::Puzzle;
use proptest::prelude::*;
use serde_json::{Value, json};

use crate::support::{Api, MAGIC, all_boards, example, seeded};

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

#[test]
fn a_request_in_a_batch_may_be_as_long_as_a_single_calls_body() {
    let padded = |bytes: usize| format!(r#"{{"target":"26845731"{}}}"#, " ".repeat(bytes - 21));
    let body = format!(r#"{{"requests":[{},{}]}}"#, padded(65_537), padded(65_536));
    let results = &MAGIC.call("POST", "/solve/batch", body).ok()["results"];
    assert_eq!(results[0]["error"]["code"], "too_large");
    assert_eq!(results[0]["error"]["pointer"], "/requests/0");
    assert_eq!(results[1]["solution"]["steps"], 7);
}

#[test]
fn the_long_errors_of_faulty_cubes_would_fit_50000_times() {
    let cubes = Api::new(example("pocket-cube"));
    let requests = vec![json!({"start": "WOWGBOOOGYGGRWWRBRBBYRYY"}); 100];
    let answer = cubes.post("/solve/batch", json!({"requests": requests}));
    assert_eq!(answer.ok()["failed"], 100);
    // Pointers in a full batch have three more digits.
    assert!((answer.text.len() / 100 + 3) * 50_000 < 24 << 20);
}

#[test]
fn an_answer_past_its_limit_is_refused() {
    // One move of order 5 × 7 × 11 × 19 has solutions of up to 66 KB.
    let cycles = [1..6, 6..13, 13..24, 24..43].map(Vec::from_iter);
    let file = json!({"name": "gears", "moves": [{"name": "TurnThem", "cycles": cycles}]});
    let gears = Api::new(Puzzle::from_json(&file.to_string()).unwrap());
    let batch = |count| json!({"requests": vec![json!({"scramble": "TurnThem"}); count]});
    gears.post("/solve/batch", batch(380)).ok();
    let refusal = gears.post("/solve/batch", batch(400));
    refusal.refused(413, "too_large", "/requests/382", "24 MiB");
    (gears.get("/scramble?count=1000&seed=1")).refused(413, "too_large", "", "4 MiB");
}

proptest! {
    #![proptest_config(seeded(2000))]

    /// serde_json, reading the whole text, is the judge of what is JSON and what is a batch.
    #[test]
    fn a_batch_with_a_slip_is_read_as_json_is(
        count in 0..3_usize,
        at in any::<prop::sample::Index>(),
        removed in 0..3_usize,
        inserted in r#"[\[\]{},:"1 \n\f]{0,2}"#,
    ) {
        let mut body = format!(r#"{{"requests":[{}]}}"#, vec!["{}"; count].join(","));
        let at = at.index(body.len() + 1);
        body.replace_range(at..body.len().min(at + removed), &inserted);
        let reply = MAGIC.call("POST", "/solve/batch", body.clone());
        match serde_json::from_str::<Value>(&body) {
            Err(_) => prop_assert_eq!(reply.status, 400),
            Ok(value) => match (0..4).find(|&n| value == json!({"requests": vec![json!({}); n]})) {
                Some(requests) => prop_assert_eq!(&reply.ok()["failed"], requests),
                None => prop_assert_eq!(reply.status, 422),
            },
        }
    }
}

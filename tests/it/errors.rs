use axum::http::Request;
use proptest::prelude::*;
use serde_json::{Value, json};

use crate::support::{MAGIC, seeded};

#[test]
fn what_is_not_json_gets_its_place_and_a_body_that_works() {
    for (body, says) in [
        ("", "line 1 column 0"),
        ("{“target”:1}", "column 2, near \"“target”:1}\""),
        ("{\"target\":\n[1,2,}", "line 2 column 6"),
        (
            "target=26845731",
            r#"A body that works: {"target":[2,6,8,4,5,7,3,1]}"#,
        ),
        (r#"{"target":"26845731"} {}"#, "trailing characters"),
        (r#"{"unknown":1,"#, "EOF"),
    ] {
        (MAGIC.call("POST", "/solve", body)).refused(400, "malformed_json", "", says);
    }
}

#[test]
fn a_likely_first_try_gets_a_body_for_its_route_that_works() {
    for route in ["/solve", "/solve/batch", "/solutions", "/apply", "/verify"] {
        for body in [
            "[2,6,8,4,5,7,3,1]",
            "[[2,6,8,4],[1,3,7,5]]",
            "26845731",
            r#""26845731""#,
            "2 6 8 4 5 7 3 1",
            r#"{"board":[2,6,8,4,5,7,3,1]}"#,
            r#"[{"target":"26845731"}]"#,
            r#"{"requests":[[2,6,8,4,5,7,3,1]]}"#,
        ] {
            let problem: Value =
                serde_json::from_str(&MAGIC.call("POST", route, body).text).unwrap();
            let detail = problem["detail"].as_str().unwrap();
            let (_, working) = detail.split_once("A body that works: ").expect(detail);
            MAGIC.call("POST", route, working.to_owned()).ok();
        }
    }
}

#[test]
fn a_body_in_another_encoding_is_refused() {
    let latin1 = MAGIC.call("POST", "/solve", &b"{\"target\":\"2684\xa05731\"}"[..]);
    latin1.refused(400, "malformed_json", "", "line 1 column 16 are not UTF-8");
}

#[test]
fn a_compressed_body_is_named_and_a_plain_one_is_read_whatever_its_label() {
    let send = |encoding, body: &'static [u8]| {
        let request = Request::post("/solve").header("content-encoding", encoding);
        MAGIC.send(request.body(body.into()).unwrap())
    };
    let gzip = b"\x1f\x8b\x08\0";
    send("identity, GZIP", gzip).refused(415, "unsupported_encoding", "", "gzip");
    send("utf-8", gzip).refused(400, "malformed_json", "", "UTF-8");
    assert_eq!(send("gzip", br#"{"target":"26845731"}"#).ok()["steps"], 7);
}

#[test]
fn a_body_of_the_wrong_shape_is_an_invalid_request() {
    let long = "x".repeat(5000);
    for (route, body, pointer, says) in [
        ("/solve", r#"["26845731"]"#, "", "a JSON object"),
        ("/solve", "null", "", "a JSON object"),
        ("/solve", &format!("\"{long}\""), "", "a JSON object"),
        ("/solve", "{}", "/target", "give a target"),
        (
            "/solve",
            r#"{"start":null,"target":null}"#,
            "/target",
            "give a target",
        ),
        (
            "/solve",
            r#"{"target":"26845731","Start":"1"}"#,
            "/Start",
            "`start`",
        ),
        ("/solve", r#"{"a/b~":1}"#, "/a~1b~0", "unknown field"),
        (
            "/solve",
            &format!("{{\"{long}\":1}}"),
            "",
            "one of `target`, `start`",
        ),
        (
            "/solve",
            r#"{"start":null,"start":"26845731"}"#,
            "/start",
            "duplicate",
        ),
        (
            "/solve",
            r#"{"target":[1e999]}"#,
            "/target/0",
            "out of range",
        ),
        ("/apply", "{}", "/moves", "missing"),
        ("/apply", r#"{"moves":7}"#, "/moves", "a move string"),
        ("/apply", r#"{"moves":["A",7]}"#, "/moves/1", "a string"),
        (
            "/apply",
            r#"{"moves":"","trace":"yes"}"#,
            "/trace",
            "a boolean",
        ),
        (
            "/apply",
            r#"{"moves":"","target":"26845731"}"#,
            "/target",
            "unknown field",
        ),
        ("/verify", r#"{"moves":"A"}"#, "/target", "give a target"),
        (
            "/solutions",
            r#"{"target":"26845731","limit":0}"#,
            "/limit",
            "1 to 1000",
        ),
        (
            "/solutions",
            r#"{"target":"26845731","limit":1001}"#,
            "/limit",
            "1 to 1000",
        ),
        (
            "/solutions",
            r#"{"target":"26845731","limit":1.5}"#,
            "/limit",
            "whole",
        ),
        (
            "/solutions",
            r#"{"target":"26845731","limit":"2"}"#,
            "/limit",
            "number",
        ),
        (
            "/solve/batch",
            r#"{"requests":[{},{"strat":1}]}"#,
            "/requests/1/strat",
            "unknown",
        ),
        (
            "/solve/batch",
            r#"{"requests":[["26845731"]]}"#,
            "/requests/0",
            "a JSON object",
        ),
        (
            "/solve/batch",
            r#"{"requests":[],"start":"26845731"}"#,
            "/start",
            "unknown",
        ),
        ("/solve/batch", "{}", "/requests", "missing"),
        (
            "/solve/batch",
            r#"{"requests":"x"}"#,
            "/requests",
            "an array",
        ),
        (
            "/solve/batch",
            r#"{"requests":[],"r\u0065quests":[]}"#,
            "/requests",
            "duplicate",
        ),
        (
            "/solve/batch",
            &format!("{{\"{long}\":1}}"),
            "",
            "`requests`",
        ),
    ] {
        let reply = MAGIC.call("POST", route, body.to_owned());
        reply.refused(422, "invalid_request", pointer, says);
    }
}

#[test]
fn a_faulty_query_names_its_parameter() {
    for (uri, parameter, says) in [
        ("/solve", "target", "give a target"),
        (
            "/solve?target=26845731&strat=41236785",
            "strat",
            "target, start",
        ),
        ("/solve?target=26845731&start=", "start", "empty"),
        (
            "/solve?target=26845731&target=26845731",
            "target",
            "repeated",
        ),
        ("/puzzle?name=pancake", "name", "takes none"),
        ("/scramble?steps=23", "steps", "0 to 22"),
        ("/scramble?steps=two", "steps", "whole number"),
        ("/scramble?steps=5.0.0", "steps", "whole number"),
        ("/scramble?steps=22&count=6", "count", "only 5"),
        ("/scramble?count=0", "count", "1 to 1000"),
        ("/scramble?seed=-1", "seed", "0 to 9007199254740991"),
        (
            "/scramble?seed=9007199254740992",
            "seed",
            "0 to 9007199254740991",
        ),
        ("/scramble?seed=4503599627370497.5", "seed", "whole number"),
        (
            "/scramble?start=12345678&target=12345678",
            "target",
            "not both",
        ),
    ] {
        MAGIC
            .get(uri)
            .refused(422, "invalid_request", parameter, says);
    }
    (MAGIC.get("/solve?start=%ff")).refused(422, "invalid_board", "start", "not a tile");
}

#[test]
fn a_misplaced_start_is_never_ignored() {
    for route in ["/solve", "/solve/batch", "/solutions", "/apply", "/verify"] {
        let reply = MAGIC.post(
            &format!("{route}?start=41236785"),
            json!({"target": "26845731"}),
        );
        reply.refused(422, "invalid_request", "start", "JSON body");
    }
    for uri in ["/solve?target=26845731", "/scramble"] {
        let reply = MAGIC.call("GET", uri, r#"{"start":"41236785"}"#);
        reply.refused(422, "invalid_request", "", "no body");
    }
}

#[test]
fn a_body_may_be_64_kib_and_no_more() {
    let padded = |bytes: usize| r#"{"target":"26845731"}"#.to_owned() + &" ".repeat(bytes - 21);
    assert_eq!(
        MAGIC.call("POST", "/solve", padded(65_536)).ok()["steps"],
        7
    );
    (MAGIC.call("POST", "/solve", padded(65_537))).refused(413, "too_large", "", "64 KiB");
}

#[test]
fn unknown_routes_and_methods_are_problems_too() {
    for uri in [
        "/solve/",
        "/assets/none.js",
        "/docs/none.js",
        &"/x".repeat(2000),
    ] {
        MAGIC.get(uri).refused(404, "not_found", "", "/docs");
    }
    for (uri, allowed) in [
        ("/solve", "POST,GET,HEAD"),
        ("/apply", "POST"),
        ("/", "GET,HEAD"),
    ] {
        let reply = MAGIC.call("PUT", uri, ());
        reply.refused(405, "method_not_allowed", "", "PUT");
        assert_eq!(reply.headers["allow"], allowed);
    }
}

proptest! {
    #![proptest_config(seeded(1000))]

    #[test]
    fn no_value_in_a_body_fails_the_server(
        value in prop_oneof![r#"[\[\]0-9,.e"{}:-]{0,30}"#, r"\[{0,200}\]{0,200}", ".{0,20}"],
    ) {
        let body = format!(r#"{{"start":{value},"moves":"A"}}"#);
        prop_assert!(matches!(MAGIC.call("POST", "/verify", body).status, 400 | 422));
    }
}

//! Log formats, levels, access lines and request ids.

use std::collections::HashSet;

use serde_json::Value;

use super::{
    client::Client,
    process::{Process, Server, msquare},
};

/// It has a quote, a backslash and a Unicode line break.
const AWKWARD_PATH: &str = "/a\"b\\c\u{2028}d";
const ESCAPED_PATH: &str = r#"/a"b\c\u2028d"#;

#[test]
fn off_a_terminal_every_line_is_json_and_requests_are_not_logged() {
    let server = Server::start(&[]);
    assert_eq!(server.get("/healthz").status, 200);
    let message = |line: &String| serde_json::from_str::<Value>(line).unwrap()["message"].take();
    let messages: Vec<_> = server.process.last_lines().iter().map(message).collect();
    assert_eq!(messages, ["shutting down", "stopped"]);
}

#[test]
fn an_access_line_describes_the_request_without_its_query() {
    let server = Server::spawn(msquare(&[]).env("MSQUARE_ACCESS_LOG", "1"));
    let response = server.get(&format!("{AWKWARD_PATH}?secret"));
    let line = server.process.event("request");
    assert_eq!(line["request_id"], response.header("x-request-id").unwrap());
    assert_eq!(line["method"], "GET");
    assert_eq!(line["path"], ESCAPED_PATH);
    assert_eq!(line["status"], 404);
    assert!(line["duration_us"].is_u64());
}

#[test]
fn text_lines_escape_a_callers_text_and_have_no_colour_off_a_terminal() {
    let process = Process::spawn(&mut msquare(&["--log-format", "text", "--access-log"]));
    let listening = process.line("listening");
    let (_, address) = listening.split_once("address=").unwrap();
    Client::connect(address.parse().unwrap()).get(AWKWARD_PATH, &["X-Request-Id: call-1"]);
    let line = process.line("msquare::access");
    let fields = format!(r#"request_id="call-1" method="GET" path={ESCAPED_PATH:?} status=404"#);
    assert!(line.contains(&fields) && !line.contains('\x1b'), "{line}");
}

#[test]
fn a_puzzles_name_cannot_steer_a_terminal() {
    let puzzle = "--puzzle=tests/it/running/awkward-name.json";
    for format in ["--log-format=json", "--log-format=text"] {
        let line = Process::spawn(&mut msquare(&[format, puzzle])).line("peak_bytes");
        let is_plain = |c: char| c == 'é' || (' '..='~').contains(&c);
        assert!(
            line.contains('é') && line.contains("202e") && line.chars().all(is_plain),
            "{line}"
        );
    }
}

#[test]
fn rust_log_sets_levels_by_target() {
    let mut command = msquare(&["--access-log"]);
    let server = Server::spawn(command.env("RUST_LOG", "info,msquare::access=warn"));
    assert_eq!(server.get("/healthz").status, 200);
    let lines = server.process.last_lines().concat();
    assert!(lines.contains("stopped") && !lines.contains("/healthz"));
}

#[test]
fn a_request_id_is_kept_if_sane_and_otherwise_replaced() {
    let server = Server::start(&[]);
    let id_for = |given: &str| {
        let response = (server.connect()).get("/healthz", &[&format!("X-Request-Id: {given}")]);
        response.header("x-request-id").unwrap().to_owned()
    };
    for sane in ["Root=1-abc_2.3", &"x".repeat(128)] {
        assert_eq!(id_for(sane), sane);
    }
    let made = HashSet::from(["", "a b", "a\"b", "é", &"x".repeat(129)].map(id_for));
    assert_eq!(made.len(), 5);
    for id in made {
        assert!(id.len() == 32 && u128::from_str_radix(&id, 16).is_ok());
    }
}

#[test]
fn an_access_line_has_the_trace_id_of_a_valid_traceparent() {
    let server = Server::start(&["--access-log"]);
    let (trace, parent) = ("4bf92f3577b34da6a3ce929d0e0e4736", "00f067aa0ba902b7");
    for (traceparent, valid) in [
        (format!("00-{trace}-{parent}-01"), true),
        (format!("01-{trace}-{parent}-00-more"), true),
        (format!("00-{trace}-{parent}-01-more"), false),
        (format!("ff-{trace}-{parent}-01"), false),
        (format!("00-{}-{parent}-01", trace.to_uppercase()), false),
        (format!("00-{:032}-{parent}-01", 0), false),
        (format!("00-{trace}-{:016}-01", 0), false),
        (format!("00-{trace}"), false),
    ] {
        server
            .connect()
            .get("/healthz", &[&format!("Traceparent: {traceparent}")]);
        let line = server.process.event("request");
        assert_eq!(
            line["trace_id"].as_str(),
            valid.then_some(trace),
            "{traceparent}"
        );
    }
}

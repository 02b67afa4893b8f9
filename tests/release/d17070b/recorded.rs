//! Replays what the release's binary answered. Only text for people was left out.

use std::{
    collections::HashMap,
    fs,
    io::{BufRead, BufReader, Write},
    process::{Command, Stdio},
};

use axum::{body, http::Request};
use msquare::{Puzzle, Solver};
use serde::Deserialize;
use serde_json::Value;
use tower::ServiceExt;

const FOLDER: &str = "tests/release/d17070b";

#[derive(Debug, Deserialize)]
struct Call {
    puzzle: String,
    method: String,
    uri: String,
    body: String,
    status: u16,
    headers: HashMap<String, String>,
    answer: Value,
}

#[derive(Debug, Deserialize)]
struct Run {
    args: Vec<String>,
    env: HashMap<String, String>,
    input: String,
    code: i32,
    output: Output,
}

#[derive(Debug, Deserialize)]
#[serde(rename_all = "snake_case")]
enum Output {
    Text(String),
    JsonLines(Value),
    Contains(Vec<String>),
}

fn records<T: for<'de> Deserialize<'de>>(file: &str) -> Vec<T> {
    let records = json_lines(&fs::read_to_string(format!("{FOLDER}/{file}")).unwrap());
    assert!(!records.is_empty());
    records
}

fn json_lines<T: for<'de> Deserialize<'de>>(text: &str) -> Vec<T> {
    let parse = |line| serde_json::from_str(line).unwrap();
    text.lines().map(parse).collect()
}

/// Equality, except that objects may have gained fields.
fn keeps(now: &Value, released: &Value) -> bool {
    match (now, released) {
        (Value::Object(now), Value::Object(released)) => released
            .iter()
            .all(|(name, old)| now.get(name).is_some_and(|new| keeps(new, old))),
        (Value::Array(now), Value::Array(released)) => {
            now.len() == released.len() && now.iter().zip(released).all(|(a, b)| keeps(a, b))
        }
        _ => now == released,
    }
}

fn load(name: &str) -> Puzzle {
    Puzzle::built_in(name).unwrap_or_else(|| {
        Puzzle::from_json(&fs::read_to_string(format!("{FOLDER}/{name}")).unwrap()).unwrap()
    })
}

fn msquare() -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_msquare"));
    command.current_dir(FOLDER);
    command.stdout(Stdio::piped()).stderr(Stdio::null());
    command
}

fn assert_none(broken: &[String]) {
    let first = broken[..broken.len().min(10)].join("\n\n");
    assert!(broken.is_empty(), "{} broke:\n{first}", broken.len());
}

#[tokio::test]
async fn calls_errors_and_seeds_are_answered_as_released() {
    let mut routers = HashMap::new();
    let mut broken = Vec::new();
    for call in records::<Call>("calls.jsonl") {
        let router = routers
            .entry(call.puzzle.clone())
            .or_insert_with_key(|name| msquare::router(Solver::new(load(name)).unwrap().into()));
        let request = Request::builder().method(&*call.method).uri(&call.uri);
        let request = request.body(call.body.clone()).unwrap();
        let (head, answer) = router.clone().oneshot(request).await.unwrap().into_parts();
        let answer = body::to_bytes(answer, usize::MAX).await.unwrap();
        let answer: Value = serde_json::from_slice(&answer).unwrap();
        let is_sent = |(name, old)| {
            head.headers
                .get::<&String>(name)
                .is_some_and(|new| new == old)
        };
        let same_head = head.status == call.status && call.headers.iter().all(is_sent);
        if !same_head || !keeps(&answer, &call.answer) {
            broken.push(format!("{call:?}\nnow {head:?} {answer}"));
        }
    }
    assert_none(&broken);
}

#[test]
fn commands_flags_and_variables_work_as_released() {
    let mut broken = Vec::new();
    for run in records::<Run>("commands.jsonl") {
        let mut command = msquare();
        command.args(&run.args).envs(&run.env).stdin(Stdio::piped());
        let mut child = command.spawn().unwrap();
        // A command that fails early closes its end first.
        let input = run.input.as_bytes();
        child.stdin.take().unwrap().write_all(input).ok();
        let ended = child.wait_with_output().unwrap();
        let printed = String::from_utf8(ended.stdout).unwrap();
        let same_output = match &run.output {
            Output::Text(text) => printed == *text,
            Output::JsonLines(lines) => keeps(&Value::Array(json_lines(&printed)), lines),
            Output::Contains(parts) => parts.iter().all(|part| printed.contains(part)),
        };
        if !same_output || ended.status.code() != Some(run.code) {
            broken.push(format!("{run:?}\nnow {} {printed:?}", ended.status));
        }
    }
    assert_none(&broken);
}

#[test]
fn healthcheck_tells_whether_the_server_answers() {
    let flags = ["--port", "0", "--log-format", "json"];
    let mut server = msquare().args(flags).spawn().unwrap();
    let mut log = BufReader::new(server.stdout.take().unwrap()).lines();
    let address = log.find_map(|line| {
        let line: Value = serde_json::from_str(&line.unwrap()).unwrap();
        (line["message"] == "listening").then(|| line["address"].as_str().unwrap().to_owned())
    });
    let (host, port) = address.as_ref().unwrap().rsplit_once(':').unwrap();
    let check = || {
        let args = ["healthcheck", "--host", host, "--port", port];
        msquare().args(args).status().unwrap().code()
    };
    let while_running = check();
    server.kill().unwrap();
    server.wait().unwrap();
    assert_eq!((while_running, check()), (Some(0), Some(1)));
}

//! Replays what the release's binary answered. Only the wording of errors was left out.

use std::{
    collections::HashMap,
    fs,
    io::Write,
    process::{Command, Stdio},
};

use axum::{body, http::Request};
use msquare::{Puzzle, Solver};
use serde_json::Value;
use tower::ServiceExt;

const FOLDER: &str = "tests/release";

fn records(file: &str) -> Vec<Value> {
    let text = fs::read_to_string(format!("{FOLDER}/{file}")).unwrap();
    let parse = |line| serde_json::from_str(line).unwrap();
    let records: Vec<_> = text.lines().map(parse).collect();
    assert!(!records.is_empty());
    records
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

#[tokio::test]
async fn calls_errors_and_seeds_are_answered_as_released() {
    let mut routers = HashMap::new();
    for call in records("calls.jsonl") {
        let text = |field: &str| call[field].as_str().unwrap().to_owned();
        let router = routers.entry(text("puzzle")).or_insert_with_key(|name| {
            let file = fs::read_to_string(format!("{FOLDER}/puzzles/{name}.json")).unwrap();
            let solver = Solver::new(Puzzle::from_json(&file).unwrap()).unwrap();
            msquare::router(solver.into())
        });
        let request = Request::builder().method(&*text("method")).uri(text("uri"));
        let request = request.body(text("body")).unwrap();
        let (head, answer) = router.clone().oneshot(request).await.unwrap().into_parts();
        let answer = body::to_bytes(answer, usize::MAX).await.unwrap();
        let answer: Value = serde_json::from_slice(&answer).unwrap();
        assert!(keeps(&answer, &call["answer"]), "{call}\nnow {answer}");
        assert_eq!(call["status"], head.status.as_u16(), "{call}");
        for (name, value) in call["headers"].as_object().unwrap() {
            assert_eq!(head.headers[name], value.as_str().unwrap(), "{call}");
        }
    }
}

#[test]
fn commands_and_exports_print_as_released() {
    for run in records("commands.jsonl") {
        let args = run["args"].as_array().unwrap();
        let mut child = Command::new(env!("CARGO_BIN_EXE_msquare"))
            .args(args.iter().map(|arg| arg.as_str().unwrap()))
            .current_dir(FOLDER)
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .stderr(Stdio::null())
            .spawn()
            .unwrap();
        let input = run["input"].as_str().unwrap().as_bytes();
        // A command that fails early closes its end first.
        child.stdin.take().unwrap().write_all(input).ok();
        let output = child.wait_with_output().unwrap();
        assert_eq!(run["code"], output.status.code().unwrap(), "{run}");
        match run.get("fnv1a") {
            Some(digest) => assert_eq!(*digest, format!("{:016x}", fnv1a(&output.stdout)), "{run}"),
            None => assert_eq!(run["output"], str::from_utf8(&output.stdout).unwrap()),
        }
    }
}

fn fnv1a(bytes: &[u8]) -> u64 {
    bytes.iter().fold(0xcbf2_9ce4_8422_2325, |hash, &byte| {
        (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3)
    })
}

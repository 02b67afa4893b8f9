//! What a command does before and while it builds a table.

use serde_json::{Value, json};

use crate::support::{Api, file_with, run, shift_and_swap, with, words};

#[test]
fn a_slip_on_the_command_line_is_told_before_a_long_search() {
    for (args, says) in [
        ("solve --scramble Q", "msquare: --scramble: move 1"),
        ("verify --scramble R1 --moves Q", "msquare: --moves: move 1"),
        ("solve RRRR", "16"),
        ("solve --target RRRR", "16"),
        ("verify --moves R1 RRRR", "16"),
        ("scramble --target RRRR", "16"),
    ] {
        let (code, _, stderr) = run(&words(&format!("{args} --puzzle loopover-4x4")), b"");
        // The search would have logged its size first.
        assert_eq!((code, stderr.lines().count()), (1, 1), "{stderr}");
        assert!(stderr.contains(says), "{stderr}");
    }
}

#[test]
fn a_command_builds_no_table_that_it_does_not_need() {
    let (near, other) = ("GRRR/RGGG/BBBB/YYYY", "RGRR/RGGG/BBBB/YYYY");
    for (args, printed) in [
        (format!("solve --start {near} --target {other}"), "1\nR1\n"),
        (
            format!("verify --moves R1 --start {near} {other}"),
            "shortest",
        ),
        (
            format!("scramble --seed 1 --steps 0 --target {near}"),
            "start,",
        ),
    ] {
        let (code, stdout, stderr) = run(&words(&format!("{args} --puzzle loopover-4x4")), b"");
        // The search would have logged its size.
        assert_eq!((code, stderr.as_str()), (0, ""), "{args}");
        assert!(stdout.starts_with(printed), "{stdout}");
    }
}

#[test]
fn goals_with_wildcards_hold_in_every_recolouring() {
    let counts = |goals: Value| {
        let fields =
            json!({"colors": "AABBCDEF", "any_colors": true, "colors_only": true, "goals": goals});
        Api::of(&with(&file_with(&shift_and_swap(8)), fields))
            .solver
            .depth_counts()
    };
    let whole = counts(json!(["AABBCDEF"]));
    // The pairs may change places, and so may the four single letters.
    assert_eq!(whole[0], 2 * 24);
    assert_eq!(counts(json!(["AABB????"])), whole);
    assert_eq!(counts(json!(["AABBCD??", "BBAA?F?C"])), whole);
}

#[cfg(target_os = "linux")]
mod memory {
    use std::{
        fs,
        io::{BufRead, BufReader},
        process::{Command, Stdio},
    };

    use super::*;
    use crate::support::{msquare, saved};

    /// Its 635,376 positions lie too deep for a ranked table, so they are hashed.
    fn deep_puzzle(stem: &str) -> String {
        let colors = json!({"colors": format!("RRRR{}", "G".repeat(60))});
        saved(stem, &with(&file_with(&shift_and_swap(64)), colors))
    }

    #[test]
    fn the_logged_peak_is_that_of_the_table_that_is_built() {
        let mut command = msquare(&["serve", "--puzzle", &deep_puzzle("deep-peak")]);
        let mut server = command.stdout(Stdio::piped()).spawn().unwrap();
        let lines = BufReader::new(server.stdout.take().unwrap()).lines();
        let logged = lines
            .map(|line| serde_json::from_str::<Value>(&line.unwrap()).unwrap())
            .take_while(|event| event["message"] != "listening")
            .filter_map(|event| event["peak_bytes"].as_u64())
            .last();
        let status = fs::read_to_string(format!("/proc/{}/status", server.id()));
        server.kill().unwrap();
        server.wait().unwrap();

        let status = status.unwrap();
        let kibibytes = status
            .split_whitespace()
            .skip_while(|word| *word != "VmHWM:")
            .nth(1);
        let taken = 1024 * kibibytes.unwrap().parse::<u64>().unwrap();
        // The process also holds its code, and what the allocator has not given back.
        assert!(
            (taken / 2..taken * 2).contains(&logged.unwrap()),
            "{logged:?} of {taken}"
        );
    }

    #[test]
    fn a_hashed_table_that_runs_out_of_memory_is_refused() {
        let script = r#"ulimit -d 30000 && exec "$0" info --puzzle "$1""#;
        let args = [
            "-c",
            script,
            env!("CARGO_BIN_EXE_msquare"),
            &deep_puzzle("deep-refused"),
        ];
        let output = Command::new("sh").args(args).output().unwrap();
        let stderr = String::from_utf8(output.stderr).unwrap();
        assert!(
            output.status.code() == Some(1) && stderr.contains("memory"),
            "{stderr}"
        );
    }
}

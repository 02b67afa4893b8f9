use std::{
    io::{Read, Write},
    process::{Child, Stdio},
};

use crate::{naive, support::msquare};

fn start(args: &[&str]) -> Child {
    let mut command = msquare(args);
    // An empty variable counts as unset, and only a server with no --port reads PORT.
    command.env("MSQUARE_PUZZLE", "").env("PORT", "none");
    command
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::piped());
    command.spawn().unwrap()
}

/// The exit code, standard output and standard error.
pub(crate) fn run(args: &[&str], input: &[u8]) -> (i32, String, String) {
    let mut child = start(args);
    // A command that fails early, or wants no input, closes its end first.
    child.stdin.take().unwrap().write_all(input).ok();
    let output = child.wait_with_output().unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    (
        output.status.code().unwrap(),
        text(output.stdout),
        text(output.stderr),
    )
}

fn words(line: &str) -> Vec<&str> {
    line.split(' ').collect()
}

#[test]
fn solve_prints_the_contest_format() {
    for (args, input, output) in [
        ("solve 2 6 8 4 5 7 3 1", "", "7\nBCABCCB\n"),
        ("solve 2684 / 1375", "", "7\nBCABCCB\n"),
        ("solve 12345678", "", "0\n\n"),
        ("solve --start 41236785 12345678", "", "3\nBBB\n"),
        ("solve --target 12345678 41236785", "", "3\nBBB\n"),
        ("solve --start 41236785 --target 12345678", "", "3\nBBB\n"),
        (
            "solve 26845731 --json",
            "",
            "{\"steps\":7,\"moves\":\"BCABCCB\"}\n",
        ),
        (
            "solve --puzzle puzzles/pancake-9.json 312456789",
            "",
            "2\nF2 F3\n",
        ),
        ("solve", "2 6 8 4 5 7 3 1\n", "7\nBCABCCB\n"),
        (
            "solve",
            "\u{feff}41236785\r\n \r\n87654321\r17245368",
            "1\nB\n1\nA\n1\nC\n",
        ),
        ("solve --target 12345678", "41236785\n", "3\nBBB\n"),
        (
            "solve --pairs",
            "41236785\n\n12345678\n12345678\n41236785\n",
            "3\nBBB\n1\nB\n",
        ),
    ] {
        let expected = (0, output.to_owned(), String::new());
        assert_eq!(run(&words(args), input.as_bytes()), expected, "{args}");
    }
}

#[test]
fn utf16_input_is_read() {
    let input: Vec<_> = "\u{feff}26845731\r\n"
        .encode_utf16()
        .flat_map(u16::to_le_bytes)
        .collect();
    assert_eq!(run(&["solve"], &input).1, "7\nBCABCCB\n");
}

#[test]
fn a_fault_stops_it_with_one_line_and_keeps_earlier_answers() {
    for (args, input, output, says) in [
        (
            "solve",
            "41236785\n\n11236785\n87654321\n",
            "1\nB\n",
            "line 3: tile 1 appears twice",
        ),
        (
            "solve",
            "2 6 8 4\n1 3 7 5\n",
            "",
            "line 1: a board has 8 tiles",
        ),
        ("solve", " \n", "", "no board"),
        (
            "solve --pairs",
            "12345678\n",
            "",
            "line 1: this start has no target",
        ),
        ("solve 2684 1375", "", "", "ambiguous"),
        (
            "solve --start 1 12345678",
            "",
            "",
            "--start: a board has 8 tiles",
        ),
        (
            "solve --start 12345678 --target 12345678 12345678",
            "",
            "",
            "a third board",
        ),
        (
            "solve --puzzle puzzles/topspin-9.json",
            "213456789",
            "",
            "line 1: no moves lead",
        ),
        (
            "export --puzzle missing.json",
            "",
            "",
            "puzzle file \"missing.json\": ",
        ),
        (
            "serve --port 0 --puzzle Cargo.toml",
            "",
            "",
            "\"Cargo.toml\": not JSON",
        ),
    ] {
        let (code, stdout, stderr) = run(&words(args), input.as_bytes());
        assert_eq!(
            (code, stdout.as_str(), stderr.lines().count()),
            (1, output, 1),
            "{args}"
        );
        assert!(stderr.contains(says), "{args}: {stderr}");
    }
}

#[test]
fn a_line_is_answered_before_the_next_is_sent() {
    let mut child = start(&["solve"]);
    child
        .stdin
        .as_mut()
        .unwrap()
        .write_all(b"41236785\n")
        .unwrap();
    let mut answer = [0; 4];
    child
        .stdout
        .as_mut()
        .unwrap()
        .read_exact(&mut answer)
        .unwrap();
    assert_eq!(&answer, b"1\nB\n");
    assert!(child.wait().unwrap().success());
}

#[test]
fn an_endless_line_is_refused() {
    assert!(
        run(&["solve"], &[b'1'; 200_000])
            .2
            .contains("line 1: the limit for a line")
    );
}

#[test]
fn rows_as_separate_arguments_are_ambiguous() {
    assert!(
        run(&["solve", "2 6 8 4", "1 3 7 5"], b"")
            .2
            .contains("ambiguous")
    );
}

#[test]
fn export_lists_every_board_by_rank() {
    let found = naive::search(&[1, 2, 3, 4, 5, 6, 7, 8], &naive::magic_moves(), 1);
    let mut found: Vec<_> = found.into_iter().collect();
    found.sort();
    let mut expected = "cantor_rank,board,steps,moves\n".to_owned();
    for (rank, (board, paths)) in found.iter().enumerate() {
        let tiles: Vec<_> = board.iter().map(u8::to_string).collect();
        expected += &format!(
            "{rank},{},{},{}\n",
            tiles.join(" "),
            paths[0].len(),
            paths[0]
        );
    }
    assert!(run(&["export"], b"") == (0, expected, String::new()));
}

#[test]
fn export_leaves_out_unreachable_boards() {
    let (_, csv, _) = run(&words("export --puzzle puzzles/topspin-9.json"), b"");
    assert_eq!(csv.lines().count(), 1 + 362_880 / 2);
    assert!(
        csv.lines()
            .nth(2)
            .unwrap()
            .starts_with("3,1 2 3 4 5 6 8 9 7,")
    );
}

#[test]
fn a_closed_pipe_ends_it_quietly() {
    for (command, input) in [
        ("export", String::new()),
        ("solve", "26845731\n".repeat(50_000)),
    ] {
        let mut child = start(&[command]);
        drop(child.stdout.take());
        child.stdin.take().unwrap().write_all(input.as_bytes()).ok();
        let output = child.wait_with_output().unwrap();
        assert_eq!((output.status.code(), output.stderr), (Some(0), Vec::new()));
    }
}

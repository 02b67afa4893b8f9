use std::{
    collections::HashSet,
    io::{Read, Write},
    process::Stdio,
};

use serde_json::json;

use crate::{
    naive,
    support::{MAGIC, msquare, run, saved, start, words},
};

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
fn a_fault_stops_it_with_one_line_and_keeps_earlier_answers() {
    for (args, input, output, says) in [
        (
            "solve",
            "41236785\n\n11236785\n87654321\n",
            "1\nB\n",
            "line 3: tile 1 appears twice",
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
            "the third board",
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

#[test]
fn a_closed_standard_error_changes_neither_the_output_nor_the_exit_code() {
    let moves = json!([{"name": "A", "result": "21"}, {"name": "E", "result": "12"}]);
    let path = saved("warned-of", &json!({"name": "", "moves": moves}));
    for (args, input) in [
        (words("solve --keep-going"), "41236785\nx\n".repeat(100)),
        (
            vec!["verify", "--moves", "E", "--puzzle", &path],
            "21".into(),
        ),
        (words("scramble --steps 0"), String::new()),
    ] {
        let (reader, closed) = std::io::pipe().unwrap();
        drop(reader);
        let mut command = msquare(&args);
        command.stdin(Stdio::piped()).stdout(Stdio::piped());
        let mut child = command.stderr(closed).spawn().unwrap();
        child
            .stdin
            .take()
            .unwrap()
            .write_all(input.as_bytes())
            .unwrap();
        let output = child.wait_with_output().unwrap();
        let (code, stdout, stderr) = run(&args, input.as_bytes());
        assert!(!stderr.is_empty() && !stdout.is_empty());
        assert_eq!(
            (output.status.code(), output.stdout),
            (Some(code), stdout.into())
        );
    }
}

#[test]
fn unscrambling_goes_from_the_board() {
    for (args, input, output) in [
        ("solve --unscramble 41236785", "", "3\nBBB\n"),
        ("solve --unscramble --start 41236785", "", "3\nBBB\n"),
        (
            "solve --unscramble",
            "41236785\n12345678\n",
            "3\nBBB\n0\n\n",
        ),
        (
            "solve --unscramble --puzzle rings RBRRBRYBYB",
            "",
            "1\nL'\n",
        ),
        ("solve --start RRRRGGGG", "GGGG????", "1\nA\n"),
    ] {
        let (code, stdout, _) = run(&words(args), input.as_bytes());
        assert_eq!((code, stdout.as_str()), (0, output), "{args}");
    }
    let csv = run(&words("export --unscramble"), b"").1;
    assert!(csv.contains(",4 1 2 3 6 7 8 5,3,BBB\n") && csv.lines().count() == 40_321);
}

#[test]
fn verify_grades_by_exit_code() {
    for (args, input, code) in [
        ("verify --moves BCBCCBA 26845731", "", 0),
        ("verify --moves BCABCCB", "2 6 8 4 5 7 3 1\n", 0),
        ("verify --moves BBB --unscramble 41236785", "", 0),
        ("verify --moves AABCABCCB 26845731", "", 3),
        ("verify --moves B5 41236785", "", 3),
        ("verify --moves= 26845731", "", 4),
        ("verify --moves D 26845731", "", 1),
        ("verify --moves B", "41236785\n41236785\n", 1),
        ("verify 26845731", "", 2),
    ] {
        assert_eq!(run(&words(args), input.as_bytes()).0, code, "{args}");
    }
    let mut unread = start(&words("verify --moves A"));
    drop(unread.stdout.take());
    unread.stdin.take().unwrap().write_all(b"26845731").unwrap();
    assert_eq!(unread.wait().unwrap().code(), Some(4));
}

#[test]
fn json_output_is_what_the_routes_give() {
    let printed = |args| run(&words(args), b"").1;
    let verdict = MAGIC.post(
        "/verify",
        json!({"start": "RRRRGGGG", "target": "G?G?R???", "moves": "CB"}),
    );
    assert_eq!(
        printed("verify --json --moves CB --start RRRRGGGG G?G?R???"),
        verdict.text + "\n"
    );
    assert_eq!(printed("info --json"), MAGIC.get("/puzzle").text + "\n");
    for (flag, parameter) in [
        ("--start 26845731", "start=26845731"),
        ("--target RRGGBB??", "target=RRGGBB??"),
    ] {
        let drawn = MAGIC
            .get(&format!("/scramble?seed=3&count=9&steps=5&{parameter}"))
            .ok();
        let lines: String = drawn["results"]
            .as_array()
            .unwrap()
            .iter()
            .map(|result| format!("{result}\n"))
            .collect();
        assert_eq!(
            run(
                &words(&format!(
                    "scramble --json --seed 3 --count 9 --steps 5 {flag}"
                )),
                b""
            )
            .1,
            lines
        );
    }
}

#[test]
fn scramble_has_no_limit_but_the_boards_and_names_a_random_seed() {
    let (_, csv, stderr) = run(&words("scramble --count 40320"), b"");
    assert_eq!(csv.lines().collect::<HashSet<_>>().len(), 40_321);
    let seed = stderr.split(' ').nth(2).unwrap();
    assert!(csv.starts_with(&run(&["scramble", "--count", "5", "--seed", seed], b"").1));
    assert!(
        run(&words("scramble --count 40321"), b"")
            .2
            .contains("--count: ")
    );
}

#[test]
fn a_file_is_warned_of_shown_as_text_and_ranked_up_to_20_cells() {
    let moves = json!([{"name": "1", "cycles": "(1 21)"}, {"name": "e", "sequence": "11"}]);
    let path = saved("far-apart", &json!({"name": "a\u{1b}[2Jb", "moves": moves}));
    let (_, csv, stderr) = run(&["export", "--puzzle", &path], b"");
    assert!(csv.lines().nth(2).unwrap().starts_with(",21 2 3 "), "{csv}");
    assert_eq!(
        stderr,
        "msquare: warning: at /moves/1: move e changes nothing\n"
    );
    assert!(
        run(&["info", "--puzzle", &path], b"")
            .1
            .starts_with("a [2Jb\n")
    );
    assert!(
        run(&words("info --puzzle pocket"), b"")
            .2
            .contains("pocket-cube")
    );
}

#[test]
fn the_binary_carries_its_notices() {
    assert!(run(&["notices"], b"").1.contains("mimalloc"));
}

#[cfg(target_os = "linux")]
#[test]
fn on_a_terminal_solve_says_which_way_it_went() {
    let terminal = nix::pty::openpty(None, None).unwrap();
    let output = msquare(&words("solve --unscramble 41236785"))
        .stderr(terminal.slave)
        .output();
    assert_eq!(output.unwrap().stdout, b"3\nBBB\n");
    assert_eq!(shown_on(terminal.master), "from 41236785 to 12345678:\r\n");
}

/// The first rows, and what a terminal on standard error shows until the command ends. The reader
/// leaves after `rows`, as `head` does.
#[cfg(target_os = "linux")]
fn export_on_a_terminal(rows: usize) -> (Vec<String>, String) {
    use std::io::{BufRead, BufReader};
    let terminal = nix::pty::openpty(None, None).unwrap();
    let mut export = msquare(&words("export --puzzle pocket-cube"));
    export.env("TERM", "xterm").stderr(terminal.slave);
    let mut child = export.stdout(std::process::Stdio::piped()).spawn().unwrap();
    drop(export);
    let screen = std::thread::spawn(|| shown_on(terminal.master));
    let lines = BufReader::new(child.stdout.take().unwrap()).lines();
    let read = lines.take(rows).map(Result::unwrap).collect();
    assert!(child.wait().unwrap().success());
    (read, screen.join().unwrap())
}

#[cfg(target_os = "linux")]
#[test]
fn a_long_export_shows_its_progress_unless_the_reader_leaves_at_once() {
    assert_eq!(export_on_a_terminal(10).1, "");
    let (rows, screen) = export_on_a_terminal(30_000);
    assert!(screen.contains(" rows written"), "{screen:?}");

    // Across the batches, each row is the next board, and has the answer that its letters have.
    let cube = &crate::twisty::CUBE.solver;
    for (row, (board, _)) in rows[1..].iter().zip(cube.table()) {
        let color = |tile: &u8| char::from(b"URFDLB"[usize::from(tile - 1) / 4]);
        let letters = String::from_iter(board.tiles().iter().map(color));
        let start = cube.puzzle().parse_pattern(&letters).unwrap();
        let question = cube.puzzle().question(Some(&start), None).unwrap();
        let found = cube.answer(&question).unwrap().solution();
        let tiles = Vec::from_iter(board.tiles().iter().map(u8::to_string)).join(" ");
        assert_eq!(*row, format!(",{tiles},{},{}", found.steps, found.moves));
    }
}

#[cfg(target_os = "linux")]
fn shown_on(terminal: std::os::fd::OwnedFd) -> String {
    let mut said = Vec::new();
    // A terminal that has been closed ends with an error.
    std::fs::File::from(terminal).read_to_end(&mut said).ok();
    String::from_utf8(said).unwrap()
}

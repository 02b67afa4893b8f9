//! `msquare verify --answers`, which grades a contestant's file.

use std::{
    fs,
    io::Write,
    sync::atomic::{AtomicUsize, Ordering::Relaxed},
};

use serde_json::json;

use crate::{
    sliding::rectangle,
    support::{run, saved, start, with},
};

fn file_of(answers: &[u8]) -> String {
    static FILES: AtomicUsize = AtomicUsize::new(0);
    let number = FILES.fetch_add(1, Relaxed);
    let path = format!("{}/answers-{number}.out", env!("CARGO_TARGET_TMPDIR"));
    fs::write(&path, answers).unwrap();
    path
}

fn grade(puzzle: &str, questions: &str, answers: impl AsRef<[u8]>) -> (i32, String, String) {
    let path = file_of(answers.as_ref());
    let args = ["verify", "--puzzle", puzzle, "--answers", &path];
    run(&args, questions.as_bytes())
}

#[test]
fn an_answer_is_a_count_and_the_listed_moves_written_out() {
    let magic = ("magic-squares", "26845731");
    let (eight, odd) = (("8-puzzle", "123405786"), ("8-puzzle", "213456780"));
    let pancakes = ("pancake-9", "312456789");
    let undo = ("magic-squares-undo", "23418567");
    let cube = ("pocket-cube", "WWWR/BBYR/RYRG/YOYB/GGOG/OOWB");
    let skewb = ("skewb", "UUUUURRRRRFFFFFDDDDDLLLLLBBBBB");
    for ((puzzle, question), answer, code, says) in [
        (magic, "7\nBCBCCBA", 0, "shortest: solved in 7 moves"),
        (
            magic,
            "\u{feff}\r\n 7 \r\n\r\nb C a BCCB\r\n",
            0,
            "shortest",
        ),
        (magic, "9\nAABCABCCB", 3, "longer"),
        (magic, "3\nBCC", 4, "wrong: after 3 moves"),
        (magic, "0\n\n", 4, "wrong: after 0 moves"),
        (
            magic,
            "99\nBCABCCB",
            4,
            "the count is 99, but the next line has 7 moves",
        ),
        (magic, "7\nBCABC2B", 4, "line 2: move 6 is \"2\""),
        (magic, "7\n(BC)ABCCB", 4, "\"(\""),
        (magic, "7\nBCA'BCCB", 4, "move 4"),
        (magic, "7\nB,C,A,B,C,C,B", 4, "\",\""),
        (magic, "7\nBCABCCB // done", 4, "\"/\""),
        (magic, "BCABCCB", 4, "should be the number of moves"),
        (magic, "7", 4, "no moves follow"),
        (magic, "", 4, "the file ends"),
        (magic, "-1", 4, "can be solved in 7 moves"),
        (eight, "2\nrd", 0, "shortest"),
        (eight, "3\nRRD", 4, "move 2 takes the blank off the board"),
        (
            eight,
            &format!("80002\n{}RD", "L R ".repeat(40_000)),
            3,
            "longer",
        ),
        (odd, "-1\n\n", 0, "right"),
        (odd, "1\nU", 4, "no solution"),
        (pancakes, "2\nF2F3", 0, "shortest"),
        (undo, "1\nb’", 0, "shortest"),
        (cube, "3\nF U' R'", 0, "shortest"),
        (cube, "3\nF U' R' y", 4, "\"y\""),
        (cube, "3\nF U' L'", 4, "\"L'\""),
        (skewb, "2\nr r'", 4, "letter case"),
    ] {
        let (exit, stdout, stderr) = grade(puzzle, question, answer);
        assert_eq!((exit, stderr.as_str()), (code, ""), "{answer}: {stdout}");
        assert!(stdout.starts_with("1: "), "{stdout}");
        assert!(
            stdout.contains(says) && stdout.lines().count() == 1,
            "{stdout}"
        );
    }
}

#[test]
fn a_faulty_answer_spoils_only_itself() {
    let long = [b"1\n", &[b'A'; 2_000_000][..]].concat();
    for faulty in [
        &b"A"[..],
        b"1",
        b"1 move\nA",
        b"none",
        b"1\n\xff\x1b[2J",
        &long,
    ] {
        let answers = [faulty, b"\n1\nB\n3\nBBB\n"].concat();
        let (code, stdout, _) = grade("magic-squares", "87654321\n41236785\n23418567", answers);
        let grades = Vec::from_iter(stdout.lines().map(|line| &line[..8]));
        assert_eq!(
            (code, grades),
            (4, vec!["1: wrong", "2: short", "3: short"])
        );
        assert!(!stdout.contains('\u{1b}'), "{stdout}");
    }
}

#[test]
fn an_answer_too_many_is_wrong() {
    let (code, stdout, _) = grade("magic-squares", "87654321", "1\nA\n1\nA\n");
    let expected = "1: shortest: solved in 1 move\n\
                    wrong: line 3: \"1\" is one answer too many\n";
    assert_eq!((code, stdout.as_str()), (4, expected));
}

#[test]
fn what_solve_prints_passes() {
    let questions = "3\n123456708\n123456780\n213456780\n123456780\n283104765\n283104765\n";
    let flags = ["--puzzle", "8-puzzle", "--pairs"];
    let solve = [&["solve", "--keep-going"], &flags[..]].concat();
    let path = file_of(run(&solve, questions.as_bytes()).1.as_bytes());
    let verify = [&["verify", "--answers", &path], &flags[..]].concat();
    let expected = "1: shortest: solved in 1 move\n\
                    2: right: there is no solution\n\
                    3: shortest: solved in 0 moves\n";
    let expected = (0, expected.into(), String::new());
    assert_eq!(run(&verify, questions.as_bytes()), expected);
}

#[test]
fn only_the_judges_faults_exit_with_1() {
    for (questions, says) in [
        ("87654321\n87654329", "line 2: tile 9"),
        ("3\n87654321", "announces 3"),
    ] {
        let (code, stdout, stderr) = grade("magic-squares", questions, "1\nB\n1\nA");
        assert!(code == 1 && stdout.starts_with("1: wrong"), "{stdout}");
        assert!(stderr.contains(says), "{stderr}");
    }
    let (code, _, stderr) = run(&["verify", "--answers", "missing.out", "87654321"], b"");
    assert!(code == 1 && stderr.contains("missing.out"), "{stderr}");

    let moves = json!([{"name": "L", "slide": [0, -1]}]);
    let one_way = saved("one-way", &with(&rectangle(1, 3), json!({"moves": moves})));
    assert_eq!(grade(&one_way, "120", "1\nL").0, 4);
}

#[test]
fn a_reader_that_has_gone_changes_no_grade() {
    let mut child = start(&["verify", "--answers", &file_of(b"1\nB")]);
    drop(child.stdout.take());
    child.stdin.take().unwrap().write_all(b"87654321").unwrap();
    assert_eq!(child.wait().unwrap().code(), Some(4));
}

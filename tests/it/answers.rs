//! `msquare verify --answers`, which grades a contestant's file.

use std::{
    fs,
    io::Write,
    sync::atomic::{AtomicUsize, Ordering::Relaxed},
};

use serde_json::json;

use crate::{
    sliding::{EIGHT, rectangle},
    support::{run, saved, start, with, words},
};

fn file_of(answers: &[u8]) -> String {
    static FILES: AtomicUsize = AtomicUsize::new(0);
    let number = FILES.fetch_add(1, Relaxed);
    let path = format!("{}/answers-{number}.out", env!("CARGO_TARGET_TMPDIR"));
    fs::write(&path, answers).unwrap();
    path
}

pub(crate) fn grade_with(
    flags: &[&str],
    questions: &str,
    answers: impl AsRef<[u8]>,
) -> (i32, String, String) {
    let path = file_of(answers.as_ref());
    run(
        &[&["verify", "--answers", &path], flags].concat(),
        questions.as_bytes(),
    )
}

fn grade(puzzle: &str, questions: &str, answers: impl AsRef<[u8]>) -> (i32, String, String) {
    grade_with(&["--puzzle", puzzle], questions, answers)
}

/// Checks the exit code, and how each line of the report goes on after its number.
#[track_caller]
fn check(flags: &str, questions: &str, answers: &str, code: i32, reasons: &[&str]) {
    let flags = Vec::from_iter(flags.split_whitespace());
    let (exit, report, stderr) = grade_with(&flags, questions, answers);
    let found = (exit, report.lines().count(), stderr.as_str());
    assert_eq!(found, (code, reasons.len(), ""), "{answers:.80}: {report}");
    for (line, reason) in report.lines().zip(reasons) {
        assert!(line.contains(reason), "{answers:.80}: {report}");
    }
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
        (magic, "7\nBCABCCB", 0, "shortest: solved in 7 moves"),
        (magic, "7\nB\nC\nA\nB\nC\nC\nB", 0, "shortest"),
        (
            magic,
            &format!("67\n{}\nBCABCCB", "A".repeat(60)),
            3,
            "longer",
        ),
        (
            magic,
            "7\nBCABCCB\nA",
            4,
            "the count is 7, but the answer has 8 moves",
        ),
        (magic, "7\nBCA\nBCXB", 4, "line 3: move 3 is \"X\""),
        (
            magic,
            &"7".repeat(2 << 20),
            4,
            "line 1: the limit for a line is 1 MiB",
        ),
        (
            magic,
            &format!("9\n{}", "AAAAAAAA\n".repeat(1 << 18)),
            4,
            "the limit for an answer",
        ),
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
            "the count is 99, but the answer has 7 moves",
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
        (
            odd,
            "-1\n\n",
            0,
            "right: there is no solution from 213456780 to 123456780",
        ),
        (
            odd,
            "-1\nU",
            4,
            "the count is -1, but the answer has 1 move",
        ),
        (odd, "1\nU", 4, "no solution"),
        (pancakes, "2\nF2F3", 0, "shortest"),
        (undo, "1\nb’", 0, "shortest"),
        (cube, "3\nF U' R'", 0, "shortest"),
        (cube, "3\nF U' R' y", 4, "\"y\""),
        (cube, "3\nF U' L'", 4, "\"L'\""),
        (skewb, "2\nr r'", 4, "letter case"),
    ] {
        let (exit, stdout, stderr) = grade(puzzle, question, answer);
        assert_eq!(
            (exit, stderr.as_str()),
            (code, ""),
            "{answer:.80}: {stdout}"
        );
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
        b"2\nA\nX\nA\nA",
        b"0\nA",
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
fn an_answer_that_another_has_swallowed_is_not_blamed_on_the_files_end() {
    let (two, swallowed) = ("26845731\n87654321", "no count follows line 1");
    for (answers, reasons) in [
        (
            "Enter board: 7\nBCABCCB\nEnter board: 1\nA",
            ["line 1: ", swallowed],
        ),
        ("7\nBCABCCB\nEnter board: 1\nA", ["line 3: ", swallowed]),
        ("7\nBCABCCB\nA", ["the count is 7", swallowed]),
        ("7\nBCABCCB", ["shortest", "the file ends"]),
        ("seven", ["line 1: ", "the file ends"]),
    ] {
        check("", two, answers, 4, &reasons);
    }
}

#[test]
fn only_the_first_shortest_solution_passes_unless_the_puzzle_has_goals() {
    let (magic, eight) = (
        ("26845731", "7\nBCBCCBA"),
        ("--puzzle 8-puzzle", "867254301"),
    );
    check("", magic.0, magic.1, 3, &["1: tied: solved in 7 moves"]);
    check("--format moves", magic.0, "BCBCCBA", 3, &["1: tied"]);
    check("--ties any", magic.0, magic.1, 0, &["1: shortest"]);
    check(
        "--ties first --format count",
        magic.0,
        "7",
        0,
        &["1: shortest"],
    );

    let listed = EIGHT.post("/solutions", json!({"start": eight.1})).ok();
    let [first, second] =
        [0, 1].map(|at| format!("31\n{}", listed["solutions"][at].as_str().unwrap()));
    let strict = format!("{} --ties first", eight.0);
    check(eight.0, eight.1, &second, 0, &["1: shortest"]);
    check(&strict, eight.1, &second, 3, &["1: tied"]);
    check(&strict, eight.1, &first, 0, &["1: shortest"]);
}

#[test]
fn a_report_spells_out_no_moves() {
    let question = "the question from 12345678 to 26845731 is not solved";
    for (format, answer, reason) in [
        ("count-moves", "0", &*format!("after 0 moves, {question}")),
        (
            "moves",
            "BCC",
            &format!("after 3 moves, {question}; move 3 is the first mistake"),
        ),
        (
            "count",
            "6",
            "6 is not the least number of moves from 12345678 to 26845731",
        ),
        ("count", "-1", "-1, but it can be solved"),
    ] {
        let (code, report, _) = grade_with(&["--format", format], "26845731", answer);
        assert_eq!((code, report), (4, format!("1: wrong: {reason}\n")));
    }
}

#[test]
fn in_moves_alone_an_empty_line_answers_only_a_solved_question() {
    let (flag, right) = ("--format moves", "shortest");
    let three = "87654321\n12345678\n41236785";
    check(flag, three, "A\n\nB", 0, &[right; 3]);
    check(
        flag,
        three,
        "\r\nA\r\n\r\n\r\n\r\nB\r\n\r\n",
        0,
        &[right; 3],
    );
    check(flag, three, "A\nAA\nB", 3, &[right, "longer", right]);
    check(flag, three, "A\nB", 4, &[right, "wrong", "the file ends"]);
    check(flag, "87654321\n12345678\n12345678", "A", 0, &[right; 3]);
    check(
        flag,
        "12345678\n12345678\n41236785",
        "\nB",
        4,
        &[right, "wrong", "the file ends"],
    );
}

#[test]
fn in_moves_alone_a_line_for_each_question_has_one_reading() {
    let flags = "--puzzle 8-puzzle --format moves";
    let (near, solved) = ("123x46758", "123456780");
    let (two, three) = (
        format!("{near}\n{solved}"),
        format!("{near}\n{solved}\n{near}"),
    );
    check(flags, &two, "rdr\n\nlr", 3, &["shortest", "longer"]);
    check(
        flags,
        &format!("{solved}\n{near}"),
        "\nlr\n\nrdr\n",
        3,
        &["longer", "shortest"],
    );
    check(
        flags,
        &three,
        "rdr\n\nlr\n\nrdr\n",
        3,
        &["shortest", "longer", "shortest"],
    );
    check(flags, &three, "rdr\n\n\n\nrdr\n", 0, &["shortest"; 3]);
    let mixed = ["shortest", "longer", "shortest"];
    check(
        flags,
        &format!("{solved}\n{solved}\n{near}"),
        "\n\nlr\n\nrdr",
        3,
        &mixed,
    );
    check(
        flags,
        &two,
        "rdr\n\nlr\nlr",
        4,
        &["shortest", "shortest", "too many"],
    );
}

#[test]
fn a_file_is_read_only_in_the_form_that_is_named() {
    let (right, none) = ("shortest", "right: there is no solution");
    for (format, answers, code, reasons) in [
        ("moves", "rd\n\nunsolvable", 0, [right, none]),
        ("moves", "R D\nUnsolvable", 0, [right, none]),
        (
            "moves",
            "unsolvable\nrd",
            4,
            ["can be solved", "the answer is unsolvable"],
        ),
        ("moves", "2\n-1", 4, ["--format count "; 2]),
        ("count", "2\n-1", 0, [right, none]),
        ("count", "4\n0", 4, ["not the least", "the answer is -1"]),
        ("count", "rd\nunsolvable", 4, ["--format moves "; 2]),
        ("count-moves", "rd\nunsolvable", 4, ["--format moves "; 2]),
        ("count-moves", "2\n-1", 4, ["--format count ", none]),
        (
            "count-moves",
            "2\nrd\nunsolvable",
            4,
            [right, "--format moves "],
        ),
    ] {
        let flags = format!("--puzzle 8-puzzle --format {format}");
        check(&flags, "123405786\n213456780", answers, code, &reasons);
    }
    check(
        "--format count",
        "87654321",
        "1\nA",
        4,
        &[right, "too many; --format moves or count-moves"],
    );
}

#[test]
fn moves_that_are_digits_run_until_there_are_as_many_as_the_count() {
    let moves = json!([{"name": "1", "result": "231"}, {"name": "2", "result": "213"}]);
    let digits = saved("digits", &json!({"name": "", "moves": moves}));
    let (code, report, _) = grade(&digits, "312\n123\n213\n231", "2\n1\n1\n0\n1\n9\n1\n1");
    let grades = Vec::from_iter(report.lines().map(|line| &line[3..8]));
    assert_eq!(
        (code, grades),
        (4, vec!["short", "short", "wrong", "short"])
    );
}

#[test]
fn a_long_line_in_place_of_a_later_count_spoils_only_that_answer() {
    let answers = format!("1\nA\n{}\nB\n1\nA", "1".repeat(2 << 20));
    let reasons = ["shortest", "line 3: the limit for a line", "shortest"];
    check("", "87654321\n41236785\n87654321", &answers, 4, &reasons);
}

#[test]
fn a_grade_needs_no_search_from_where_the_moves_end() {
    let path = saved("graded-wide", &rectangle(3, 4));
    let flags = [
        "--puzzle",
        &path,
        "--target",
        "?,2,3,4/5,6,7,8/9,10,?,?",
        "--format",
        "moves",
    ];
    let far = "LLDDRRRUULLLDDRRUULDRDLLURRRULLD";
    let back = String::from_iter(far.chars().rev().map(|step| match step {
        'U' => 'D',
        'D' => 'U',
        'L' => 'R',
        _ => 'L',
    }));
    for (answer, code, says) in [
        ("DRD", 0, "1: shortest"),
        (&format!("{far}{back}DRD"), 3, "1: longer"),
        (far, 4, "is not solved; move 1 is the first mistake"),
    ] {
        let (exit, report, _) = grade_with(&flags, "1,2,0,4,5,6,3,7,9,10,11,8", answer);
        assert!(exit == code && report.contains(says), "{answer}: {report}");
    }
}

#[test]
fn solve_prints_the_judges_sample_outputs() {
    let eight = "--puzzle 8-puzzle --keep-going --format";
    for (flags, input, output) in [
        // USACO, HDU 1430, POJ 1077 in capitals, and Baekjoon 1525.
        ("--format count-moves", "2 6 8 4 5 7 3 1\n", "7\nBCABCCB\n"),
        (
            "--pairs --format moves",
            "12345678\n17245368\n12345678\n82754631\n",
            "C\nAC\n",
        ),
        (
            &format!("{eight} moves"),
            "2  3  4  1  5  x  7  6  8\n",
            "ULLDDRURDLLURDRULDR\n",
        ),
        (&format!("{eight} count"), "1 0 3\n4 2 5\n7 8 6\n", "3\n"),
        (&format!("{eight} count"), "3 6 0\n8 1 2\n7 4 5\n", "-1\n"),
        (
            &format!("{eight} moves"),
            "123456780\n213456780\n",
            "\nunsolvable\n",
        ),
    ] {
        let printed = run(&words(&format!("solve {flags}")), input.as_bytes());
        assert_eq!(printed, (0, output.into(), String::new()), "{input}");
    }
}

#[test]
fn a_flag_that_would_do_nothing_is_a_usage_error() {
    for args in [
        "solve --format moves --json",
        "verify --moves A --format moves",
        "verify --moves A --ties any",
    ] {
        let (code, _, stderr) = run(&words(args), b"87654321");
        assert!(
            code == 2 && stderr.contains("cannot be used with"),
            "{args}: {stderr}"
        );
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

//! Runs each `$` line of the docs, and compares the answer below it.
#![cfg(unix)]

use std::{env, fs, path::Path, process::Command};

use serde_json::{Value, json};

use crate::{
    sliding::EIGHT,
    support::{MAGIC, saved, with},
};

/// Splits a command as a shell would, as far as single quotes go.
fn shell_words(command: &str) -> Vec<&str> {
    let parts = command.split('\'').enumerate();
    let words = parts.flat_map(|(at, part)| part.split(move |c| c == ' ' && at % 2 == 0));
    words.filter(|word| !word.is_empty()).collect()
}

fn check_curl(arguments: &str, shown: &str) {
    let (api, arguments) = match arguments.strip_suffix("# msquare --puzzle 8-puzzle") {
        Some(arguments) => (&*EIGHT, arguments),
        None => (&*MAGIC, arguments),
    };
    let (method, body, url) = match shell_words(arguments)[..] {
        ["-d", body, url] => ("POST", body, url),
        [url] => ("GET", "", url),
        _ => panic!("cannot run curl {arguments}"),
    };
    let reply = api.call(
        method,
        url.strip_prefix("localhost:8080").unwrap(),
        body.to_owned(),
    );
    let shown: Value = serde_json::from_str(shown).unwrap();
    assert_eq!(reply.text, shown.to_string(), "curl {arguments}");
}

/// What the command prints, on both streams.
fn shell(command: &str) -> String {
    let binaries = Path::new(env!("CARGO_BIN_EXE_msquare")).parent().unwrap();
    let path = format!("{}:{}", binaries.display(), env::var("PATH").unwrap());
    let mut shell = Command::new("sh");
    shell.args(["-c", command]).env_clear().env("PATH", path);
    let output = shell
        .current_dir(env!("CARGO_TARGET_TMPDIR"))
        .output()
        .unwrap();
    String::from_utf8([output.stdout, output.stderr].concat()).unwrap()
}

/// Writes each file that a page tells its reader to save.
fn save_files(page: &str) {
    for offer in page.split("Save it as `").skip(1) {
        let (name, rest) = offer.split_once("`:\n\n```json").unwrap();
        let (content, _) = rest.split_once("```").unwrap();
        fs::write(Path::new(env!("CARGO_TARGET_TMPDIR")).join(name), content).unwrap();
    }
}

#[test]
fn the_examples_give_the_answers_shown() {
    for page in ["README.md", "docs/api.md", "docs/cli.md", "docs/puzzles.md"] {
        let text = fs::read_to_string(page).unwrap().replace("\r\n", "\n");
        save_files(&text);
        let examples: Vec<_> = text.split("\n$ ").skip(1).collect();
        assert!(!examples.is_empty(), "{page}");
        for block in text.split("```console").skip(1) {
            assert!(block.starts_with("\n$ "), "{page} would skip {block:.60}");
        }
        for example in examples {
            let example = example.split("\n```").next().unwrap();
            let (command, shown) = example.split_once('\n').unwrap();
            match command.strip_prefix("curl ") {
                Some(arguments) => check_curl(arguments, shown),
                None => assert_eq!(shell(command), format!("{shown}\n"), "{command}"),
            }
        }
    }
}

#[test]
fn each_judges_row_gives_data_and_answers_in_its_form() {
    let (magic, eight) = (
        "2 6 8 4 5 7 3 1\n",
        "1 2 3 4 0 5 7 8 6\n2 1 3 4 5 6 7 8 0\n",
    );
    // For each row: the boards as they are drawn, the data, and the answers.
    let forms = [
        ("USACO", magic, magic, "7\nBCABCCB\n"),
        (
            "IOI'96",
            "1 2 3 4 5 6 8 7\n",
            "1 2 3 4 5 6 8 7\n",
            "16\nC\nA\nB\nC\nB\nC\nB\nC\nB\nC\nA\nB\nC\nB\nC\nB\n",
        ),
        (
            "HDU 1430",
            "4 1 2 3 6 7 8 5\n4 8 1 3 6 2 7 5\n",
            "41236785\n48136275\n",
            "C\n",
        ),
        (
            "POJ 1077",
            eight,
            "1 2 3 4 x 5 7 8 6\n2 1 3 4 5 6 7 8 x\n",
            "rd\nunsolvable\n",
        ),
        (
            "UVa 652",
            eight,
            "2\n\n1 2 3 4 x 5 7 8 6\n\n2 1 3 4 5 6 7 8 x\n",
            "rd\n\nunsolvable\n",
        ),
        (
            "Aizu",
            "1 3 0 4 2 5 7 8 6\n",
            "1 3 0\n4 2 5\n7 8 6\n",
            "4\n",
        ),
        ("Luogu P1379", "2 8 3 1 0 4 7 6 5\n", "283104765\n", "4\n"),
    ];
    let page = fs::read_to_string("docs/cli.md").unwrap();
    let rows = page.lines().skip_while(|line| !line.starts_with("| judge"));
    let rows = Vec::from_iter(rows.skip(2).take_while(|line| line.starts_with('|')));
    assert_eq!(rows.len(), forms.len());
    for (row, (judge, boards, data, answers)) in rows.into_iter().zip(forms) {
        let cells = Vec::from_iter(row.split('|').map(str::trim));
        assert!(cells[1].starts_with(judge), "{row}");
        let flags = cells[2].trim_matches('`');
        let [to_data, to_answers] = [cells[3], cells[4]].map(|cell| {
            let filters = cell.split('`').skip(1).step_by(2);
            String::from_iter(filters.map(|filter| format!(" | {filter}")))
        });
        assert_eq!(
            shell(&format!("printf '{boards}'{to_data} | tee judge.in")),
            data
        );
        let solve = format!("msquare solve {flags} --keep-going < judge.in");
        assert_eq!(
            shell(&format!("{solve}{to_answers} | tee judge.out")),
            answers
        );
        let grade = format!("msquare verify {flags} --answers judge.out < judge.in");
        assert_eq!(
            shell(&format!("{grade} > /dev/null; echo $?")),
            "0\n",
            "{judge}"
        );
    }
}

#[test]
fn the_move_order_shown_grades_as_hdu_3567_does() {
    let page = fs::read_to_string("docs/puzzles.md").unwrap();
    let file = page.split("```").find(|block| block.contains("\"2×3\""));
    let file = serde_json::from_str(file.unwrap().trim_start_matches("json")).unwrap();
    let path = saved(
        "hdu-3567",
        &with(&file, json!({"layout": "123/456/789", "goals": null})),
    );
    let sample = "printf '2\\n12X453786\\n12345678X\\n564178X23\\n7568X4123'";
    let solved = shell(&format!(
        "{sample} | msquare solve --puzzle '{path}' --pairs"
    ));
    assert_eq!(solved, "2\ndd\n8\nurrulldr\n");
    for (moves, grade) in [("druldr", "shortest"), ("rdlurd", "tied")] {
        let report = shell(&format!(
            "printf '6\n{moves}' > hdu.out; printf '1\n1234X8765\n12345678X' | \
             msquare verify --puzzle '{path}' --pairs --ties first --answers hdu.out"
        ));
        assert!(report.starts_with(&format!("1: {grade}")), "{report}");
    }
}

//! Runs each `$ curl` and `$ msquare solve` line of the docs, and compares the answer below it.

use serde_json::Value;

use crate::{commands, support::MAGIC};

/// Splits a command as a shell would, as far as single quotes go.
fn shell_words(command: &str) -> Vec<&str> {
    let parts = command.split('\'').enumerate();
    let words = parts.flat_map(|(at, part)| part.split(move |c| c == ' ' && at % 2 == 0));
    words.filter(|word| !word.is_empty()).collect()
}

fn check_curl(arguments: &[&str], shown: &str) {
    let (method, body, url) = match arguments {
        ["-d", body, url] => ("POST", *body, url),
        [url] => ("GET", "", url),
        _ => panic!("cannot run curl {arguments:?}"),
    };
    let reply = MAGIC.call(
        method,
        url.strip_prefix("localhost:8080").unwrap(),
        body.to_owned(),
    );
    let shown: Value = serde_json::from_str(shown).unwrap();
    assert_eq!(reply.text, shown.to_string(), "curl {arguments:?}");
}

#[test]
fn the_examples_give_the_answers_shown() {
    for page in ["README.md", "docs/api.md", "docs/cli.md", "docs/puzzles.md"] {
        let text = std::fs::read_to_string(page).unwrap().replace("\r\n", "\n");
        let examples: Vec<_> = text.split("\n$ ").skip(1).collect();
        assert!(!examples.is_empty(), "{page}");
        for example in examples {
            let (command, shown) = example
                .split("\n```")
                .next()
                .unwrap()
                .split_once('\n')
                .unwrap();
            match shell_words(command).as_slice() {
                ["curl", arguments @ ..] => check_curl(arguments, shown),
                ["msquare", arguments @ ..] => {
                    let (_, output, errors) = commands::run(arguments, b"");
                    assert_eq!(output + &errors, format!("{shown}\n"), "{command}");
                }
                _ => panic!("cannot run {command}"),
            }
        }
    }
}

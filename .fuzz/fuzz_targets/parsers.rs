//! Reads its input as a puzzle file, and as a board and moves of puzzles of several shapes.
#![no_main]

use std::sync::LazyLock;

use msquare::Puzzle;

static PUZZLES: LazyLock<[Puzzle; 7]> = LazyLock::new(|| {
    [
        "magic-squares",
        "m12",
        "rings",
        "pocket-cube",
        "pyraminx",
        "cube-cross",
        "8-puzzle",
    ]
    .map(|stem| Puzzle::built_in(stem).unwrap())
});

libfuzzer_sys::fuzz_target!(|text: &str| {
    let loaded = Puzzle::from_json(text).ok();
    for puzzle in PUZZLES.iter().chain(&loaded) {
        if let Ok(moves) = puzzle.parse_moves(text) {
            puzzle.question_after(&moves, None, None).ok();
        }
        let permutations = puzzle.moves().iter().filter(|step| step.slide().is_none());
        let results = permutations.map(|step| step.result().into());
        let read = puzzle
            .parse_pattern(text)
            .into_iter()
            .chain(puzzle.colors());
        for pattern in read.chain(results.take(1)) {
            // What is shown can be typed again.
            assert_eq!(puzzle.parse_pattern(&pattern.to_string()), Ok(pattern));
            puzzle.question(Some(&pattern), None).ok();
            pattern.numbered().rank();
        }
    }
});

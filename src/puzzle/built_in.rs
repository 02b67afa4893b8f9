//! The puzzle files that are part of the binary.

use include_dir::{Dir, include_dir};

use super::definition::Puzzle;

static FILES: Dir = include_dir!("$CARGO_MANIFEST_DIR/puzzles");

impl Puzzle {
    /// Magic Squares (IOI'96): a 2×4 board with the moves A, B and C.
    pub fn magic_squares() -> Self {
        Self::built_in("magic-squares").expect("its file is built in")
    }

    /// One of the puzzles that come with the crate, by the stem of its file's name.
    ///
    /// ```
    /// assert_eq!(msquare::Puzzle::built_in("pocket-cube").unwrap().cells(), 24);
    /// ```
    pub fn built_in(stem: &str) -> Option<Self> {
        let text = FILES.get_file(format!("{stem}.json"))?.contents_utf8()?;
        Some(Self::from_json(text).expect("the built-in files are valid"))
    }

    pub(crate) fn built_in_stems() -> impl Iterator<Item = &'static str> {
        FILES
            .files()
            .filter_map(|file| file.path().to_str()?.strip_suffix(".json"))
    }
}

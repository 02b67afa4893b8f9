//! A puzzle, and what it makes of people's text.

use include_dir::{Dir, include_dir};

use super::{
    board::{Board, BoardError},
    board_input::BoardInput,
    goals::Goals,
    group::Group,
    layout::Layout,
    moves::{Kind, Move, MoveSet, product},
    moves_input::MovesInput,
    notation::UnknownMove,
    pattern::Pattern,
    pieces::Pieces,
};

/// The positions that moves may reach, where the letters have more than 12! arrangements.
pub(crate) const MAX_REACHED: usize = 4_000_000;
/// Longer text is not tried as moves, which keeps a refusal cheap.
const LONGEST_MISTAKEN: usize = 512;
static FILES: Dir = include_dir!("$CARGO_MANIFEST_DIR/puzzles");

/// A permutation puzzle: a layout of 2 to 64 cells, and moves in tie-break order that reach at
/// most 12! boards or, in its colours, few enough positions.
#[derive(Clone, Debug)]
pub struct Puzzle {
    pub(super) name: String,
    pub(super) description: Option<String>,
    pub(super) layout: Layout,
    pub(crate) move_set: MoveSet,
    pub(crate) group: Group,
    /// What the rotations make of the sorted board, which is the first.
    pub(crate) holds: Vec<Board>,
    /// Each alias's sequence, as it was written.
    pub(crate) aliases: Vec<String>,
    pub(crate) match_case: bool,
    pub(super) colors: Option<Pattern>,
    pub(crate) any_colors: bool,
    /// Whether the file says so, or the boards are too many.
    pub(super) colors_only: bool,
    pub(super) goals: Option<Vec<Pattern>>,
    pub(crate) in_numbers: Goals,
    pub(crate) in_letters: Goals,
    /// Only where there are colours.
    pub(super) pieces: Option<Pieces>,
    pub(super) warnings: Vec<String>,
}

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

    /// The name that the puzzle's file gives it.
    pub fn name(&self) -> &str {
        &self.name
    }

    /// The file's text for people.
    pub fn description(&self) -> Option<&str> {
        self.description.as_deref()
    }

    /// The number of cells on a board.
    pub fn cells(&self) -> usize {
        self.layout.cells()
    }

    /// The sorted board as seen, row by row, which shows the cell order. 0 is a place with no cell.
    pub fn layout(&self) -> impl Iterator<Item = &[u8]> {
        self.layout.rows()
    }

    /// The moves, in tie-break order.
    pub fn moves(&self) -> &[Move] {
        &self.move_set.all[..self.move_set.listed]
    }

    /// The ways to hold the whole puzzle differently. They are read like moves, and cost nothing.
    pub fn rotations(&self) -> impl Iterator<Item = &Move> {
        self.move_set.of_kind(Kind::Rotation)
    }

    /// The sorted board in letters.
    pub fn colors(&self) -> Option<Pattern> {
        self.colors
    }

    /// The patterns that the file counts as solved. If it lists none, that is the colours or the
    /// sorted board.
    pub fn goals(&self) -> Option<&[Pattern]> {
        self.goals.as_deref()
    }

    /// Whether a [`Solver`](crate::Solver) keeps a tree of its boards. If not, it has a table of
    /// positions, and takes questions in letters alone.
    pub fn has_tree(&self) -> bool {
        !self.colors_only
    }

    /// The board whose arrangements are the positions.
    pub(crate) fn solved(&self) -> Pattern {
        self.colors.unwrap_or(self.sorted().into())
    }

    /// The goals that positions are measured to.
    pub(crate) fn own_goals(&self) -> &Goals {
        self.colors.map_or(&self.in_numbers, |_| &self.in_letters)
    }

    pub(crate) fn fewest_positions(&self) -> f64 {
        self.group.fewest_arrangements(&self.solved())
    }

    /// What in the file may not mean what its author meant, each with its place.
    pub fn warnings(&self) -> &[String] {
        &self.warnings
    }

    /// The board `1 2 3 …`.
    pub fn sorted(&self) -> Board {
        self.group.sorted
    }

    /// Reads a board of numbers, written in cell order or as rows.
    ///
    /// ```
    /// let puzzle = msquare::Puzzle::magic_squares();
    /// assert_eq!(puzzle.parse_board("2684/1375")?, puzzle.parse_board("2 6 8 4 5 7 3 1")?);
    /// assert!(puzzle.parse_board("2684 1375").is_err()); // rows or cell order?
    /// # Ok::<(), msquare::BoardError>(())
    /// ```
    pub fn parse_board(&self, text: &str) -> Result<Board, BoardError> {
        self.layout.read_board(&text.into())
    }

    /// Reads a board that may also have letters or `?`.
    ///
    /// ```
    /// let pattern = msquare::Puzzle::magic_squares().parse_pattern("rrgg/by??")?;
    /// assert_eq!(pattern.to_string(), "RRGG??YB");
    /// # Ok::<(), msquare::BoardError>(())
    /// ```
    pub fn parse_pattern(&self, text: &str) -> Result<Pattern, BoardError> {
        self.read_pattern(&text.into())
    }

    /// Reads a move string, and writes out its brackets and counts. Those may lengthen it to
    /// 65,535 moves.
    ///
    /// ```
    /// let puzzle = msquare::Puzzle::magic_squares();
    /// assert_eq!(puzzle.parse_moves("b, c a")?, puzzle.parse_moves("BCA")?);
    /// assert_eq!(puzzle.parse_moves("(BC)2 A'")?, puzzle.parse_moves("BCBCA")?);
    /// assert_eq!(puzzle.parse_moves("BCD").unwrap_err().index(), 2);
    /// # Ok::<(), msquare::UnknownMove>(())
    /// ```
    pub fn parse_moves(&self, text: &str) -> Result<Vec<&Move>, UnknownMove> {
        let input = text.into();
        self.read_moves(&input, MovesInput::usual_limit(&input))
    }

    pub(crate) fn read_moves(
        &self,
        input: &MovesInput,
        most: usize,
    ) -> Result<Vec<&Move>, UnknownMove> {
        let indices = self.move_set.read(input, most)?;
        Ok(indices
            .into_iter()
            .map(|index| &self.move_set.all[index])
            .collect())
    }

    /// Whether `text`, which is no board, is more likely moves than a slip in one.
    pub(crate) fn reads_as_moves(&self, text: &str) -> bool {
        let letters = text.bytes().filter(u8::is_ascii_alphabetic).count();
        let has_runs = text
            .split(|c: char| !c.is_ascii_alphabetic())
            .any(|run| run.len() > 1);
        let has_powers = text.contains(|c: char| c.is_ascii_digit() || c == '\'');
        let is_near_board =
            self.colors.is_some() && has_runs && !has_powers && 4 * letters >= 3 * self.cells();
        !is_near_board
            && text.len() <= LONGEST_MISTAKEN
            && self
                .read_moves(&text.into(), LONGEST_MISTAKEN)
                .is_ok_and(|moves| !moves.is_empty())
    }

    pub(crate) fn read_pattern(&self, input: &BoardInput) -> Result<Pattern, BoardError> {
        self.layout.read(input)
    }

    /// The inverse of each move, for a search that runs backwards.
    pub(crate) fn undoing(&self) -> Vec<Board> {
        let results = self.moves().iter().map(Move::result);
        results.map(|result| result.inverse()).collect()
    }

    /// A board that any puzzle reaches. On Magic Squares it is the contest's sample.
    pub(crate) fn example(&self) -> Board {
        let moves = [1, 2, 0, 1, 2, 2, 1].map(|index| &self.moves()[index % self.moves().len()]);
        product(self.cells(), moves)
    }
}

//! Every public item of the release, with its types and traits.

use std::{
    error::Error,
    fmt::{Debug, Display},
    hash::Hash,
    panic::{RefUnwindSafe, UnwindSafe},
    sync::Arc,
};

use axum::{Router, body, http::Request, routing::get};
use msquare::{
    Anchor, Board, BoardError, BuildError, Move, Puzzle, PuzzleError, QuestionError, Scramble,
    Solution, Solutions, Solver, UnknownMove, Verdict,
};
use serde::Serialize;
use serde_json::json;
use tower::ServiceExt;

const SAMPLE: [u8; 8] = [2, 6, 8, 4, 5, 7, 3, 1];

// The promises here are kept by compiling.
const _: () = {
    const fn shared<T: Debug + Send + Sync + Unpin + UnwindSafe + RefUnwindSafe + 'static>() {}
    const fn value<T: Clone + Eq + Debug + Send + Sync + 'static>() {}
    const fn error<T: Error + Clone + Eq + Send + Sync + 'static>() {}
    const fn copy<T: Copy>() {}
    const fn board<T: Hash + Display + Serialize>() {}
    shared::<(Solver, Puzzle)>();
    value::<(Board, Move, Anchor, Scramble, Solution, Solutions, Verdict)>();
    copy::<(Board, Anchor, BuildError, QuestionError)>();
    board::<Board>();
    error::<BoardError>();
    error::<PuzzleError>();
    error::<UnknownMove>();
    error::<BuildError>();
    error::<QuestionError>();
    let _: [BuildError; 2] = [BuildError::OutOfMemory, BuildError::TooDeep];
    let _: fn(Arc<Solver>) -> Router = msquare::router;
    let _: fn(&Solver, &Board, &Board) -> Result<Solution, QuestionError> = Solver::solve;
};

#[test]
fn boards_moves_and_puzzles() -> Result<(), Box<dyn Error>> {
    let puzzle: Puzzle = Puzzle::magic_squares().clone();
    let rows: Vec<&[u8]> = puzzle.layout().collect();
    assert_eq!((puzzle.name(), puzzle.cells()), ("Magic Squares", 8_usize));
    assert_eq!(rows, [[1, 2, 3, 4], [8, 7, 6, 5]]);

    let board: Board = Board::new(&SAMPLE)?;
    let (tiles, rank): (&[u8], usize) = (board.tiles(), board.rank());
    assert_eq!((tiles, rank), (&SAMPLE[..], 8_585));
    assert_eq!(Board::from_rank(rank, 8), Some(board));
    assert_eq!(Board::from_rank(40_320, 8), None);
    assert_eq!(puzzle.parse_board("2684/1375"), Ok(board));
    assert_eq!(board.to_string(), "2 6 8 4 5 7 3 1");
    assert_eq!(json!(board), json!(SAMPLE));
    let _: BoardError = Board::new(&[1, 1]).unwrap_err();
    let _: BoardError = puzzle.parse_board("RRGGBBYY").unwrap_err();
    let _: PuzzleError = Puzzle::from_json("{}").unwrap_err();

    let (known, named): (&[Move], Vec<&Move>) = (puzzle.moves(), puzzle.parse_moves("c, a")?);
    assert_eq!(named, [&known[2], &known[0]]);
    assert_eq!(known[0].name(), "A");
    assert_eq!(known[0].result(), Board::new(&[8, 7, 6, 5, 4, 3, 2, 1])?);
    let unknown: UnknownMove = puzzle.parse_moves("AX").unwrap_err();
    assert_eq!(unknown.index(), 1_usize);
    Ok(())
}

#[test]
fn questions() -> Result<(), Box<dyn Error>> {
    let mut reports: Vec<(usize, usize)> = Vec::new();
    let report = |distance, found| reports.push((distance, found));
    let solver: Solver = Solver::with_progress(Puzzle::magic_squares(), report)?;
    assert_eq!((reports[0], reports[22]), ((0, 1), (22, 40_320)));
    let sizes: (usize, usize) = (solver.board_count(), solver.diameter());
    let counts: Vec<usize> = solver.depth_counts();
    assert_eq!((sizes, counts[22]), ((40_320, 22), 5));

    let (sorted, target) = (solver.puzzle().sorted(), Board::new(&SAMPLE)?);
    let best: Solution = solver.solve(&sorted, &target)?;
    let (steps, moves): (usize, &String) = (best.steps, &best.moves);
    assert_eq!((steps, moves.as_str()), (7, "BCABCCB"));
    assert_eq!(json!(best), json!({"steps": 7, "moves": "BCABCCB"}));
    assert_eq!(solver.table().nth(8_585), Some((target, best.clone())));

    let listed: Solutions = solver.solutions(&sorted, &target, 2)?;
    assert_eq!((listed.steps, listed.complete), (7, false));
    assert_eq!(listed.solutions, ["BCABCCB", "BCBACCB"]);

    let moves = solver.puzzle().parse_moves("BCC")?;
    let (end, trace): (Board, Vec<Board>) = (
        solver.apply(&sorted, &moves)?,
        solver.trace(&sorted, &moves)?,
    );
    assert_eq!((trace.len(), trace[0], trace[3]), (4, sorted, end));
    let verdict: Verdict = solver.verify(&sorted, &target, &moves)?;
    assert_eq!((verdict.solved, verdict.optimal), (false, false));
    assert_eq!((verdict.first_mistake, verdict.board), (Some(2), end));
    assert_eq!(verdict.next_move, Some("A".to_owned()));
    assert_eq!((verdict.remaining.steps, verdict.best), (6, best));

    for anchor in [Anchor::Start(sorted), Anchor::Target(sorted)] {
        let drawn: Vec<Scramble> = solver.scramble(anchor, Some(5), 1, 7_u64)?;
        assert_eq!(drawn[0].solution.moves, "CABCA");
        match anchor {
            Anchor::Start(start) => assert_eq!(drawn[0].start, start),
            Anchor::Target(target) => assert_eq!(drawn[0].target, target),
        }
    }
    Ok(())
}

#[test]
fn questions_without_an_answer() -> Result<(), Box<dyn Error>> {
    let file = r#"{"name": "", "moves": [{"name": "L", "result": "231"}]}"#;
    let solver = Solver::new(Puzzle::from_json(file)?)?;
    let sorted = solver.puzzle().sorted();
    let solve = |tiles| solver.solve(&sorted, &Board::new(tiles).unwrap());
    let draw = |steps, count| solver.scramble(Anchor::Start(sorted), steps, count, 0);
    let (expected, found, diameter, available) = (3, 2, 2, 3);
    assert_eq!(
        [
            solve(&[2, 1, 3]).unwrap_err(),
            solve(&[2, 1]).unwrap_err(),
            draw(Some(3), 1).unwrap_err(),
            draw(None, 4).unwrap_err(),
        ],
        [
            QuestionError::Unreachable,
            QuestionError::WrongSize { expected, found },
            QuestionError::TooManySteps { diameter },
            QuestionError::TooManyBoards { available },
        ]
    );
    Ok(())
}

#[tokio::test]
async fn the_router_nests_and_merges_beside_a_hosts_own_routes() {
    let router = || msquare::router(Arc::new(Solver::new(Puzzle::magic_squares()).unwrap()));
    let own = ["/", "/healthz", "/metrics", "/{user}/profile"].into_iter();
    let host = own.fold(Router::new(), |host, path| host.route(path, get("host")));
    let (merged, nested) = (host.merge(router()), Router::new().nest("/m", router()));
    let solved = r#"{"steps":1,"moves":"B"}"#;
    for (app, uri, expected) in [
        (&merged, "/", "host"),
        (&merged, "/healthz", "host"),
        (&merged, "/solve?target=41236785", solved),
        (&nested, "/m/solve?target=41236785", solved),
    ] {
        let request = Request::get(uri).body(String::new()).unwrap();
        let response = app.clone().oneshot(request).await.unwrap();
        let answer = body::to_bytes(response.into_body(), 1000).await.unwrap();
        assert_eq!(answer, expected, "{uri}");
    }
}

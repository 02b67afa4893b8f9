//! Every public item that the release added, with its types and traits.

use std::{
    error::Error,
    fmt::{Debug, Display},
    hash::Hash,
    panic::{RefUnwindSafe, UnwindSafe},
    sync::Arc,
};

use axum::{
    Router, body,
    extract::State,
    http::{Request, StatusCode},
    middleware::{self, Next},
    routing::get,
};
use msquare::{
    Anchor, Answer, Board, BoardError, BuildError, Move, Pattern, Puzzle, PuzzleError, Question,
    QuestionError, Scramble, Solution, Solutions, Solver, UnknownMove, Verdict,
};
use serde::Serialize;
use serde_json::json;
use tower::ServiceExt;

type Answered<T> = Result<T, QuestionError>;
type Given<'a> = Option<&'a Pattern>;
type Drawn = Answered<Vec<Scramble>>;

// The promises here are kept by compiling.
const _: () = {
    const fn shared<T: Debug + Send + Sync + Unpin + UnwindSafe + RefUnwindSafe>() {}
    const fn pattern<T: Copy + Eq + Hash + Display + Serialize + From<Board> + 'static>() {}
    const fn question<T: Copy + Display>() {}
    shared::<(Pattern, Question<'_>, Answer<'_>, Board, Move, Anchor)>();
    shared::<(Scramble, Solution, Solutions, Verdict)>();
    shared::<(BoardError, PuzzleError, UnknownMove)>();
    shared::<(BuildError, QuestionError)>();
    pattern::<Pattern>();
    question::<Question<'_>>();

    let _: fn(&Pattern) -> Board = Pattern::numbered;
    let _: fn(&str) -> Option<Puzzle> = Puzzle::built_in;
    let _: fn(&Puzzle) -> Option<&str> = Puzzle::description;
    let _: fn(&Puzzle) -> Option<Pattern> = Puzzle::colors;
    let _: fn(&Puzzle) -> Option<&[Pattern]> = Puzzle::goals;
    let _: fn(&Puzzle) -> &[String] = Puzzle::warnings;
    let _: fn(&Puzzle, &str) -> Result<Pattern, BoardError> = Puzzle::parse_pattern;
    let _: for<'a> fn(&'a Puzzle, &str) -> Result<Vec<&'a Move>, UnknownMove> = Puzzle::parse_moves;
    let _: for<'a> fn(&'a Puzzle, Given<'a>, Given<'a>) -> Result<Question<'a>, BoardError> =
        Puzzle::question;
    let _: for<'a> fn(&'a Solver, &Question) -> Answered<Answer<'a>> = Solver::answer;
    let _: fn(&Solver, &Question, &[&Move]) -> Answered<Verdict> = Solver::grade;
    let _: fn(&Solver, &Pattern, &[&Move]) -> Answered<Pattern> = Solver::apply_to_pattern;
    let _: fn(&Solver, &Pattern, Option<usize>, usize, u64) -> Drawn = Solver::scramble_pattern;
    let _: fn(&Answer) -> Solution = |answer| answer.solution();
    let _: fn(&Answer, usize) -> Solutions = |answer, limit| answer.solutions(limit);
    let _: fn(Arc<Solver>) -> Router<String> = msquare::routes::<String>;
    let _: for<'short> fn(&'short (), Question<'static>) -> Question<'short> = |_, long| long;
    let _: for<'short> fn(&'short (), Answer<'static>) -> Answer<'short> = |_, long| long;
    let _: [QuestionError; 4] = [
        QuestionError::ForeignMove { index: 0_usize },
        QuestionError::TooMuchWork,
        QuestionError::TooManyMatches,
        QuestionError::TooManyArrangements,
    ];
};

#[test]
fn patterns_colors_and_goals() -> Result<(), Box<dyn Error>> {
    let puzzle = Puzzle::magic_squares();
    let (letters, open) = (
        puzzle.parse_pattern("rrgg/BBYY")?,
        puzzle.parse_pattern("87??/????")?,
    );
    assert_eq!(letters.to_string(), "RRGGYYBB");
    assert_eq!(json!(letters), json!("RRGGYYBB"));
    assert_eq!(letters.numbered(), puzzle.sorted());
    assert_eq!(open.numbered().tiles(), [8, 7, 1, 2, 3, 4, 5, 6]);
    assert_eq!(puzzle.parse_pattern("12345678")?, puzzle.sorted().into());
    assert!(puzzle.parse_pattern("RRGG").is_err());
    assert!(puzzle.question(Some(&letters), None).is_err());
    assert!(puzzle.question(Some(&letters), Some(&open)).is_err());
    assert_eq!((puzzle.colors(), puzzle.goals()), (None, None));
    assert!(puzzle.warnings().is_empty());

    assert!(Puzzle::built_in("no-such-puzzle").is_none());
    let cube = Puzzle::built_in("pocket-cube").unwrap();
    let solved = cube.parse_pattern("UUUURRRRFFFFDDDDLLLLBBBB")?;
    let goals = cube.goals().unwrap();
    assert_eq!(cube.colors(), Some(solved));
    assert_eq!((goals.len(), goals[0]), (24, solved));

    let idle = r#"{"name": "", "description": "Idle", "moves": [{"name": "I", "result": "12"}]}"#;
    let idle = Puzzle::from_json(idle)?;
    assert_eq!(idle.description(), Some("Idle"));
    assert_eq!(idle.warnings().len(), 1);
    Ok(())
}

#[test]
fn questions_in_patterns() -> Result<(), Box<dyn Error>> {
    let solver = Solver::new(Puzzle::magic_squares())?;
    let puzzle = solver.puzzle();
    let start = puzzle.parse_pattern("RGBY/YBGR")?;
    let target = puzzle.parse_pattern("RRGG/????")?;
    let question = puzzle.question(Some(&start), Some(&target))?;
    assert_eq!(question.to_string(), "from RGBYRGBY to RRGG????");
    let answer = solver.answer(&question)?;
    let (best, listed) = (answer.solution(), answer.solutions(1));
    assert_eq!((best.steps, best.moves.as_str()), (8, "CBBBCBCC"));
    assert_eq!(listed.solutions, ["CBBBCBCC"]);

    let moves = puzzle.parse_moves("c")?;
    let end = solver.apply_to_pattern(&start, &moves)?;
    assert_eq!(end.to_string(), "RBGYRBGY");
    let verdict = solver.grade(&question, &moves)?;
    assert_eq!((verdict.pattern, verdict.first_mistake), (Some(end), None));
    assert_eq!((verdict.remaining.steps, verdict.best), (7, best));

    let goal = puzzle.parse_pattern("RRRR/GGGG")?;
    let drawn = solver.scramble_pattern(&goal, Some(4), 1, 1)?;
    assert_eq!(drawn[0].pattern, Some(puzzle.parse_pattern("GRGRRGRG")?));
    assert_eq!(drawn[0].solution.moves, "CBBC");

    let other = Puzzle::built_in("magic-squares-undo").unwrap();
    let foreign = solver.grade(&question, &other.parse_moves("A B'")?);
    assert_eq!(foreign, Err(QuestionError::ForeignMove { index: 1 }));
    Ok(())
}

#[tokio::test]
async fn routes_take_a_hosts_state_and_layers() {
    let solver = Arc::new(Solver::new(Puzzle::magic_squares()).unwrap());
    let guard = middleware::from_fn(async |request: Request<body::Body>, next: Next| {
        if request.headers().contains_key("key") {
            Ok(next.run(request).await)
        } else {
            Err(StatusCode::UNAUTHORIZED)
        }
    });
    let app = Router::new()
        .route("/state", get(async |State(state): State<String>| state))
        .nest("/m", msquare::routes(solver))
        .route_layer(guard)
        .fallback("fallback")
        .with_state("state".to_owned());
    for (uri, header, expected) in [
        ("/state", "key", "state"),
        ("/m/nowhere", "key", "fallback"),
        (
            "/m/solve?start=12345678",
            "key",
            r#"{"steps":0,"moves":""}"#,
        ),
        ("/m/solve?start=12345678", "no-key", ""),
    ] {
        let request = Request::get(uri).header(header, "").body(String::new());
        let response = app.clone().oneshot(request.unwrap()).await.unwrap();
        let answer = body::to_bytes(response.into_body(), 1000).await.unwrap();
        assert_eq!(answer, expected, "{uri}");
    }
}

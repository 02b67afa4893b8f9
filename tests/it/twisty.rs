//! Puzzles as they are held: in any colours, after a scramble, and in any orientation.

use std::sync::LazyLock;

use fastrand::Rng;
use serde_json::{Value, json};

use crate::{
    random_puzzles::shuffled,
    search::published,
    support::{Api, MAGIC, example, run},
};

pub(crate) static CUBE: LazyLock<Api> = LazyLock::new(|| Api::new(example("pocket-cube")));
static SKEWB: LazyLock<Api> = LazyLock::new(|| Api::new(example("skewb")));
static PYRAMINX: LazyLock<Api> = LazyLock::new(|| Api::new(example("pyraminx")));

const SOLVED: &str = "UUUURRRRFFFFDDDDLLLLBBBB";
const AFTER_L: &str = "BUBURRRRUFUFFDFDLLLLBDBD";

fn after(api: &Api, moves: &str) -> String {
    let body = json!({"start": api.solver.puzzle().colors(), "moves": moves});
    api.post("/apply", body).ok()["pattern"]
        .as_str()
        .unwrap()
        .into()
}

fn exchanged(board: &str, cells: &[(usize, usize)]) -> String {
    let mut stickers = board.as_bytes().to_vec();
    cells.iter().for_each(|(a, b)| stickers.swap(a - 1, b - 1));
    String::from_utf8(stickers).unwrap()
}

#[test]
fn the_counts_are_the_published_ones() {
    assert_eq!(
        json!(SKEWB.solver.depth_counts()),
        published()["skewb"]["30"]
    );
    let mut counts: Vec<usize> =
        serde_json::from_value(published()["pyraminx_without_tips"]["24"].take()).unwrap();
    // Each tip is in line, or one move from it in either direction.
    for _ in 0..4 {
        let at = |depth: usize| counts.get(depth).copied().unwrap_or(0);
        counts = (0..=counts.len())
            .map(|depth| at(depth) + 2 * at(depth.wrapping_sub(1)))
            .collect();
    }
    assert_eq!(PYRAMINX.solver.depth_counts(), counts);
}

#[test]
fn a_cube_is_read_as_its_player_gives_it() {
    for (question, steps) in [
        (json!({"start": "WWWWRRRRGGGGYYYYOOOOBBBB"}), 0),
        (json!({"start": "GGBOBRYOYWBRRGYYOROWWWGB"}), 9),
        (json!({"start": "UUUR/BBDR/RDRF/DLDB/FFLF/LLUB"}), 3),
        (json!({"start": "UUUR BBDR RDRF DLDB FFLF LLUB"}), 3),
        (json!({"target": AFTER_L}), 1),
        (json!({"target": "BWBWRRRRWGWGGYGYOOOOBYBY"}), 1),
        (json!({"start": AFTER_L, "target": SOLVED}), 1),
        (
            json!({"scramble": "R x", "target": "UUUU????????????????????"}),
            1,
        ),
        (
            json!({"scramble": "L", "target": Vec::from_iter(1..=24)}),
            1,
        ),
        (
            json!({"scramble": "R U", "start": "WWWWRRRRGGGGYYYYOOOOBBBB"}),
            2,
        ),
        (
            json!({"scramble": "R U", "target": "WWWWRRRRGGGGYYYYOOOOBBBB"}),
            2,
        ),
    ] {
        assert_eq!(
            CUBE.post("/solve", question.clone()).ok()["steps"],
            steps,
            "{question}"
        );
    }
    assert_eq!(after(&CUBE, "L"), AFTER_L);
    assert_eq!(
        CUBE.get("/solve?scramble=R+U+F&rotate=true").ok()["moves"],
        "F' U' R'"
    );
    CUBE.get("/solve?scramble=R&rotate=yes").refused(
        422,
        "invalid_request",
        "rotate",
        "true or false",
    );
}

#[test]
fn only_whole_faces_are_cell_order() {
    let halves = Vec::from_iter(SOLVED.as_bytes().chunks(2).map(String::from_utf8_lossy)).join("/");
    CUBE.post("/solve", json!({"start": halves})).refused(
        422,
        "invalid_board",
        "/start",
        "rows do not fit",
    );
    for (api, face) in [(&SKEWB, 5), (&PYRAMINX, 9)] {
        let board = after(api, "R U");
        let faces = Vec::from_iter(board.as_bytes().chunks(face).map(String::from_utf8_lossy));
        for separator in ["/", " ", "\n"] {
            assert_eq!(
                api.post("/solve", json!({"start": faces.join(separator)}))
                    .ok()["moves"],
                "U' R'"
            );
        }
    }
}

#[test]
fn a_refusal_names_its_true_cause() {
    let (unreachable, invalid) = ("unreachable", "invalid_board");
    let corners = exchanged(SOLVED, &[(1, 6)]);
    for (question, code, says, cells) in [
        (
            json!({"start": "WOWGBOOOGYGGRWWRBRBBYRYY"}),
            unreachable,
            "order",
            json!("any"),
        ),
        (
            json!({"start": AFTER_L, "target": SOLVED, "rotate": false}),
            unreachable,
            "any orientation",
            Value::Null,
        ),
        (
            json!({"start": "R U F"}),
            invalid,
            "like a scramble",
            Value::Null,
        ),
        (
            json!({"start": "R U R' F2"}),
            invalid,
            "like a scramble",
            Value::Null,
        ),
        (
            json!({"start": "RWWWRRRRGGGGYYYYOOOOBBBB"}),
            invalid,
            "too many R (5, not 4) and too few W (3, not 4)",
            json!({"start": [1, 17, 22]}),
        ),
        (
            json!({"target": "WWWWRRRRGGGGYYYYOOOOWWWW"}),
            invalid,
            "too many W (8, not 4) and too few of some other",
            json!("any"),
        ),
        (
            json!({"start": corners}),
            unreachable,
            "cells 1, 17, 22 and cells 2, 6, 21 show a piece that cannot",
            json!({"start": [1, 2, 6, 17, 21, 22]}),
        ),
        (
            json!({"start": SOLVED, "target": corners}),
            unreachable,
            "in the target",
            json!({"target": [1, 2, 6, 17, 21, 22]}),
        ),
        (
            json!({"start": exchanged(SOLVED, &[(5, 10)])}),
            unreachable,
            "cells 4, 5, 10 show a piece that cannot",
            json!({"start": [4, 5, 10]}),
        ),
        (
            json!({"start": "UUUFURRRFRFFDDDDLLLLBBBB"}),
            unreachable,
            "a solved board: every piece is there, so one of them is twisted",
            Value::Null,
        ),
    ] {
        let reply = CUBE.post("/solve", question.clone());
        let problem = reply.problem();
        assert_eq!(problem["code"], code, "{question}");
        assert!(
            problem["detail"].as_str().unwrap().contains(says),
            "{problem}"
        );
        assert!(cells == "any" || problem["cells"] == cells, "{problem}");
    }
    assert!(
        !CUBE
            .post("/solve", json!({"start": SOLVED[1..]}))
            .text
            .contains("scramble")
    );
    // Up-left-back is made a second up-right-front, and down-right-front a second down-left-back.
    let twice = json!({"start": "UUUURRBRFFFLDDDDRLLLBFBB"});
    CUBE.post("/solve", twice)
        .refused(422, unreachable, "/start", "more copies of one piece");
}

#[test]
fn any_orientation_and_any_colours_take_as_many_steps_as_the_plain_one() {
    let mut random = Rng::with_seed(21);
    for (api, turns) in [
        (&CUBE, &["", "x", "y'", "z2", "x y"][..]),
        (&SKEWB, &[""]),
        (&PYRAMINX, &[""]),
    ] {
        let names = Vec::from_iter(api.solver.puzzle().moves().iter().map(|step| step.name()));
        for _ in 0..40 {
            let scramble =
                Vec::from_iter((0..25).map(|_| *random.choice(&names).unwrap())).join(" ");
            let board = api.post("/apply", json!({"moves": scramble})).ok()["board"].take();
            let plain = api.post("/solve", json!({"start": board})).ok();
            assert_eq!(
                api.post("/solve", json!({"scramble": scramble})).ok(),
                plain
            );

            let [before, turn] = [(); 2].map(|()| *random.choice(turns).unwrap());
            let letters = shuffled(&mut random, 'A'..='Z');
            let rename = |letter: u8| letters[usize::from(letter - b'A')];
            let held = after(api, &format!("{before} {scramble} {turn}"));
            let start = String::from_iter(held.bytes().map(rename));
            let solution = api.post("/solve", json!({"start": start})).ok();
            assert_eq!(solution["steps"], plain["steps"]);
            assert!(!turn.is_empty() || solution == plain);
            let verdict = api.post(
                "/verify",
                json!({"start": start, "moves": solution["moves"]}),
            );
            assert_eq!(verdict.ok()["optimal"], true);
            assert_eq!(
                api.post("/solve", json!({"target": start})).ok()["steps"],
                plain["steps"]
            );
        }
    }
}

#[test]
fn grading_goes_by_names_and_counts_listed_moves() {
    for (moves, optimal, count, mistake) in [
        ("U' R'", true, 2, None),
        ("D' x2 y' y x2 F'", true, 2, None),
        ("x F' x' R' y", false, 2, Some(3)),
        ("y y' (U)3 R'", false, 4, Some(2)),
        ("x B' L2", false, 2, Some(2)),
    ] {
        let verdict = CUBE
            .post("/verify", json!({"scramble": "R U", "moves": moves}))
            .ok();
        let graded = json!([
            verdict["optimal"],
            verdict["move_count"],
            verdict["first_mistake"]
        ]);
        assert_eq!(graded, json!([optimal, count, mistake]), "{moves}");
    }
    let fixed = |moves| json!({"scramble": "R", "target": SOLVED, "rotate": false, "moves": moves});
    assert_eq!(CUBE.post("/verify", fixed("y F' y'")).ok()["optimal"], true);
    CUBE.post("/verify", fixed("L'"))
        .refused(422, "unreachable", "/target", "any orientation");
    let own = json!({"target": "WGWGRRRRGYGYYBYBOOOOWBWB", "moves": ""});
    assert_eq!(
        CUBE.post("/verify", own).ok()["pattern"],
        "WWWWRRRRGGGGYYYYOOOOBBBB"
    );
    let tips = PYRAMINX.post("/verify", json!({"scramble": "", "moves": "U u'"}));
    assert_eq!(tips.ok()["solved"], false);
}

/// The docs' recipe for counting quarter turns.
#[test]
fn half_turns_as_aliases_count_as_two() {
    let mut file: Value =
        serde_json::from_str(include_str!("../../puzzles/pocket-cube.json")).unwrap();
    let moves: Vec<Value> = serde_json::from_value(file["moves"].take()).unwrap();
    let (halves, quarters): (Vec<_>, Vec<_>) = moves
        .into_iter()
        .partition(|step| step["name"].as_str().unwrap().ends_with('2'));
    file["moves"] = quarters.into();
    file["aliases"].as_array_mut().unwrap().extend(halves);
    let api = Api::of(&file);
    assert_eq!(api.solver.diameter(), 14);
    let verdict = api
        .post("/verify", json!({"scramble": "F L2", "moves": "L2 F'"}))
        .ok();
    assert_eq!(
        json!([verdict["optimal"], verdict["move_count"]]),
        json!([true, 3])
    );
}

#[test]
fn goals_may_be_in_numbers() {
    let lines = ["1 2 3", "4 5 6", "7 8 9", "1 4 7", "2 5 8", "3 6 9"];
    let shifts = ('A'..).zip(lines).flat_map(|(name, line)| {
        [
            json!({"name": name, "cycles": format!("({line})")}),
            json!({"name": format!("{name}'"), "sequence": format!("{name}2")}),
        ]
    });
    let goals = [
        "276/951/438",
        "294/753/618",
        "438/951/276",
        "492/357/816",
        "618/753/294",
        "672/159/834",
        "816/357/492",
        "834/159/672",
    ];
    let file = json!({"name": "", "layout": "123/456/789", "goals": goals, "moves": Value::from_iter(shifts)});
    let api = Api::of(&file);
    for (start, steps) in [("123/456/789", 4), ("276/951/438", 0)] {
        assert_eq!(
            api.post("/solve", json!({"start": start})).ok()["steps"],
            steps
        );
    }
}

#[test]
fn the_commands_take_scrambles() {
    for (args, input, code, output) in [
        (&["solve", "--scramble", "BC"][..], "", 0, "6\nACABBB\n"),
        (
            &["solve", "--scramble", "-"],
            "A\r\n\r\nB^3 // one\n",
            0,
            "1\nA\n1\nB\n",
        ),
        (&["solve", "--scramble", "-", "87654321"], "A\n", 0, "0\n\n"),
        (&["solve", "--scramble", "B'"], "", 1, ""),
        (
            &["solve", "--puzzle", "pocket-cube", "--scramble", "L"],
            "",
            0,
            "1\nR'\n",
        ),
        (
            &[
                "solve",
                "--puzzle",
                "pocket-cube",
                "--scramble",
                "L",
                SOLVED,
                "--no-rotate",
            ],
            "",
            1,
            "",
        ),
        (
            &[
                "solve",
                "--puzzle",
                "pocket-cube",
                "--scramble",
                "L",
                SOLVED,
            ],
            "",
            0,
            "1\nR'\n",
        ),
        (
            &["verify", "--scramble", "B", "--moves", "B3"],
            "",
            0,
            "shortest: solved in 3 moves\n",
        ),
    ] {
        let (found, stdout, _) = run(args, input.as_bytes());
        assert_eq!((found, stdout.as_str()), (code, output), "{args:?}");
    }
    let batch = MAGIC
        .post(
            "/solve/batch",
            json!({"requests": [{"scramble": "BC"}, {"scramble": "D"}]}),
        )
        .ok();
    assert_eq!(batch["results"][0]["solution"]["moves"], "ACABBB");
    assert_eq!(
        batch["results"][1]["error"]["pointer"],
        "/requests/1/scramble"
    );
}

use std::collections::{HashMap, HashSet};

use msquare::{Anchor, Board, Solver};
use proptest::prelude::*;
use serde_json::{Value, json};

use crate::{
    naive,
    sliding::rectangle,
    support::{MAGIC, any_board, example, file_with, run, saved, seeded, torus, with},
};

fn results(query: &str) -> Vec<Value> {
    serde_json::from_value(MAGIC.get(&format!("/scramble?{query}")).ok()["results"].take()).unwrap()
}

fn targets(solver: &Solver, steps: Option<usize>, count: usize, seed: u64) -> Vec<Board> {
    let drawn = solver.scramble(Anchor::Start(solver.puzzle().sorted()), steps, count, seed);
    drawn
        .unwrap()
        .iter()
        .map(|scramble| scramble.target)
        .collect()
}

#[test]
fn a_draw_is_the_kth_board_in_cantor_order_across_the_whole_table() {
    let solver = Solver::new(example("topspin-9")).unwrap();
    for steps in [None, Some(3), Some(18), Some(23)] {
        let at_distance = solver
            .table()
            .filter(|(_, s)| steps.is_none_or(|steps| s.steps == steps));
        let boards: Vec<_> = at_distance.map(|(board, _)| board).collect();
        for seed in 0..=255 {
            let k = naive::draws(seed, boards.len(), 1)[0];
            assert_eq!(targets(&solver, steps, 1, seed.into()), [boards[k]]);
        }
    }
}

#[test]
fn each_place_in_a_draw_is_uniform() {
    let (boards, expected) = (92, 100);
    let draws = (0..boards * expected).map(|seed| targets(&MAGIC.solver, Some(6), 3, seed));
    let draws: Vec<_> = draws.collect();
    for place in 0..3 {
        let mut counts = HashMap::<Board, f64>::new();
        for draw in &draws {
            *counts.entry(draw[place]).or_default() += 1.0;
        }
        let expected = expected as f64;
        let chi_squared: f64 = counts
            .values()
            .map(|n| (n - expected).powi(2) / expected)
            .sum();
        assert_eq!(counts.len() as u64, boards);
        // With 91 degrees of freedom the mean is 91 and the standard deviation 13.5.
        assert!((50.0..140.0).contains(&chi_squared), "{chi_squared}");
    }
}

#[test]
fn a_whole_level_can_be_drawn_and_smaller_counts_are_prefixes() {
    let all = targets(&MAGIC.solver, Some(10), 720, 5);
    assert_eq!(all.iter().collect::<HashSet<_>>().len(), 720);
    assert_eq!(targets(&MAGIC.solver, Some(10), 300, 5), all[..300]);
}

#[test]
fn a_whole_number_may_have_any_zeros_for_a_fraction() {
    assert_eq!(
        results("steps=5.00&count=2.&seed=70.0"),
        results("steps=5&count=2&seed=70")
    );
}

#[test]
fn a_random_seed_is_told_and_not_cached() {
    let random = MAGIC.get("/scramble?count=3");
    let again = MAGIC.get(&format!("/scramble?count=3&seed={}", random.ok()["seed"]));
    assert_eq!(random.text, again.text);
    assert_eq!(random.headers["cache-control"], "no-store");
    assert_eq!(again.headers["cache-control"], "no-cache");
    assert_ne!(random.text, MAGIC.get("/scramble?count=3").text);
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn a_scramble_solves_in_exactly_its_steps(
        steps in 0..=22,
        seed in 0..1_u64 << 53,
        given in "start|target",
        tiles in any_board(8),
    ) {
        let board: String = tiles.iter().map(u8::to_string).collect();
        let drawn = &results(&format!("steps={steps}&seed={seed}&{given}={board}"))[0];
        let question = json!({"start": drawn["start"], "target": drawn["target"]});
        prop_assert_eq!(&drawn[&given], &json!(tiles));
        prop_assert_eq!(MAGIC.post("/solve", question).ok(), json!({"steps": steps, "moves": drawn["moves"]}));
    }
}

#[test]
fn a_draw_with_steps_searches_only_that_far() {
    let wide = saved("three-by-four", &rectangle(3, 4));
    let turning = json!({"rotations": [{"name": "z", "result": Vec::from_iter((1..=16).rev())}]});
    let turning = with(&turning, json!({"colors": format!("R{}", "G".repeat(15))}));
    let turning = saved("turning", &with(&file_with(&torus(4, 4)), turning));
    for (puzzle, end, board) in [
        ("loopover-4x4", "--target", "GGGG/RRRR/BBBB/YYYY"),
        (&turning, "--target", "GRBYRBGYYRBGBYGR"),
        (&wide, "--target", "0,1,2,3/4,5,6,7/8,9,10,11"),
        (&wide, "--start", "0,1,2,3/4,5,6,7/8,9,10,11"),
    ] {
        let draw = [
            "scramble", "--seed=1", "--json", "--puzzle", puzzle, end, board,
        ];
        let drawn = run(&[&draw[..], &["--steps=3"]].concat(), b"").1;
        let drawn: Value = serde_json::from_str(&drawn).unwrap();
        let pair = format!("{}\n{}", drawn["start"], drawn["target"]).replace('"', "");
        let solved = run(&["solve", "--pairs", "--puzzle", puzzle], pair.as_bytes()).1;
        assert_eq!(solved, format!("3\n{}\n", drawn["moves"].as_str().unwrap()));
        assert!(run(&draw, b"").2.contains("a small number of steps"));
    }
}

#[test]
fn a_draw_past_the_limit_gives_the_one_mend_that_works_for_any_draw() {
    let mut file = rectangle(3, 3);
    let diagonals =
        [("A", 1), ("B", -1)].map(|(name, by)| json!({"name": name, "slide": [by, by]}));
    file["moves"].as_array_mut().unwrap().extend(diagonals);
    let path = saved("diagonals", &file);
    for (steps, code, ending) in [
        (
            None,
            1,
            "60,000 bytes of moves: ask for a small number of steps\n",
        ),
        (Some("--steps=20"), 1, ": ask for fewer steps\n"),
        (Some("--steps=5"), 0, ""),
    ] {
        let mut draw = vec![
            "scramble",
            "--seed=1",
            "--start=123804765",
            "--puzzle",
            &path,
        ];
        draw.extend(steps);
        let (exit, _, stderr) = run(&draw, b"");
        assert!(exit == code && stderr.ends_with(ending), "{stderr}");
    }
}

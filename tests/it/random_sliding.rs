//! Small random sliding puzzles, against the naive search.

use fastrand::Rng;
use serde_json::{Value, json};

use crate::{
    naive::{self, BLANK, Slide, Tiles, WILDCARD, text},
    oracle::Oracle,
    random_puzzles::{any_goals, any_target, shuffled, walked},
    support::{Api, all_boards},
};

struct Model {
    file: Value,
    slides: Vec<Slide>,
    /// The colours, or the tiles in order with the blank last.
    tiles: Tiles,
    goals: Vec<Tiles>,
}

impl Model {
    /// Up to seven cells, numbered in any order, on a board that may have gaps. The slides are
    /// the four usual ones or any that fit, and some may have no opposite.
    fn random(random: &mut Rng) -> Self {
        let [rows, columns] = *random
            .choice(&[[1, 4], [2, 2], [2, 3], [2, 3], [3, 3], [2, 4]])
            .unwrap();
        let places = (0..rows).flat_map(|row| (0..columns).map(move |column| [row, column]));
        let mut places = shuffled(random, places);
        places.truncate((places.len() - random.usize(..=1)).min(7));
        let mut layout = vec![vec![0; columns as usize]; rows as usize];
        for (cell, [row, column]) in (1..).zip(&places) {
            layout[*row as usize][*column as usize] = cell;
        }

        let mut offsets = vec![[-1, 0], [1, 0], [0, -1], [0, 1]];
        offsets.retain(|_| random.u8(..8) > 0);
        for _ in 0..random.usize(usize::from(offsets.is_empty())..=2) {
            let ends = shuffled(random, &places);
            let offset = [0, 1].map(|axis| ends[0][axis] - ends[1][axis]);
            offsets.push(offset);
            offsets.extend(random.bool().then(|| offset.map(|length| -length)));
        }
        let offsets = shuffled(random, offsets);
        let named = ('A'..)
            .zip(&offsets)
            .map(|(name, slide)| json!({"name": name, "slide": slide}));
        let mut file = json!({"name": "", "layout": layout, "moves": Value::from_iter(named)});
        let slide = |offset| Slide {
            places: places.clone(),
            offset,
        };
        let slides = Vec::from_iter(offsets.into_iter().map(slide));

        let mut tiles = Tiles::from_iter((1..places.len() as u8).chain([BLANK]));
        if random.u8(..3) == 0 {
            let letters = Vec::from_iter((1..places.len()).map(|_| b'A' + random.u8(..3)));
            tiles = shuffled(random, letters.into_iter().chain([BLANK]));
            file["colors"] = json!(text(&tiles));
        }
        let mut goals = vec![tiles.clone()];
        if random.bool() {
            goals = any_goals(random, &tiles, &slides);
            file["goals"] = goals.iter().map(|goal| text(goal)).collect();
        }
        Self {
            file,
            slides,
            tiles,
            goals,
        }
    }

    /// The start and the goals that `question` stands for.
    fn meaning(&self, question: &Value) -> (Tiles, Vec<Tiles>) {
        let goals = match &question["target"] {
            Value::Null => self.goals.clone(),
            target => vec![naive::tiles(target)],
        };
        (naive::tiles(&question["start"]), goals)
    }
}

#[test]
fn questions_agree_with_the_naive_search() {
    let (mut random, mut answered) = (Rng::with_seed(15), 0);
    for _ in 0..150 {
        let model = Model::random(&mut random);
        let oracle = Oracle::new(&model.file, &model.slides);
        let near = walked(&mut random, &model.tiles, &model.slides);
        for start in [near, shuffled(&mut random, model.tiles.clone())] {
            let target = any_target(&mut random, &start, &model.slides);
            for target in [None, Some(text(&target))] {
                let question = json!({"start": text(&start), "target": target});
                let (start, goals) = model.meaning(&question);
                answered += usize::from(oracle.check(&question, &start, &goals, &mut random));
            }
        }
    }
    assert!((350..550).contains(&answered), "{answered} of 600");
}

#[test]
fn a_drawn_result_is_a_question_for_every_kind_of_draw() {
    let (mut random, mut drawn) = (Rng::with_seed(16), [0; 4]);
    for seed in 0..120 {
        let model = Model::random(&mut random);
        let oracle = Oracle::new(&model.file, &model.slides);
        let board = shuffled(&mut random, model.tiles.clone());
        let mut pattern = board.clone();
        pattern[0] = WILDCARD;
        let kinds = [
            String::new(),
            format!("&start={}", text(&board)),
            format!("&target={}", text(&board)),
            format!("&target={}", text(&pattern)),
        ];
        for (kind, drawn) in kinds.iter().zip(&mut drawn) {
            let meaning = |question: &Value| model.meaning(question);
            *drawn += usize::from(oracle.check_draw(seed, kind, &json!({}), meaning, &mut random));
        }
    }
    assert!(drawn.iter().all(|&count| count > 50), "{drawn:?} of 120");
}

#[test]
fn the_counts_are_of_all_the_arrangements_that_reach_a_goal() {
    let mut random = Rng::with_seed(17);
    for _ in 0..120 {
        let Model {
            file,
            slides,
            tiles,
            goals,
        } = Model::random(&mut random);
        let arrangements = all_boards(tiles.len()).map(|order| naive::play(&tiles, order.tiles()));
        let counts = naive::depth_counts(&naive::distances(arrangements, &goals, &slides));
        let described = Api::of(&file).get("/puzzle").ok();
        assert_eq!(described["depth_counts"], json!(counts), "{file}");
    }
}

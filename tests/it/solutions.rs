use serde_json::json;

use crate::{naive, support::MAGIC};

#[test]
fn every_list_equals_the_brute_force_one() {
    let expected = naive::search(&[1, 2, 3, 4, 5, 6, 7, 8], &naive::magic_moves(), usize::MAX);
    for (target, paths) in &expected {
        let answer = MAGIC.post("/solutions", json!({"target": target})).ok();
        assert_eq!(
            answer,
            json!({"steps": paths[0].len(), "solutions": paths, "complete": true})
        );
    }
    let counts = || expected.values().map(Vec::len);
    assert_eq!(
        (counts().sum::<usize>(), counts().max()),
        (509_511, Some(414))
    );
    assert_eq!(counts().filter(|&count| count > 1).count(), 36_160);
    assert_eq!(expected[&vec![2, 6, 8, 4, 5, 7, 3, 1]].len(), 4);
    assert_eq!(expected[&vec![8, 4, 1, 2, 7, 5, 6, 3]].len(), 414);
}

#[test]
fn a_limit_gives_a_prefix_and_says_whether_any_was_left_out() {
    let all = MAGIC.post("/solutions", json!({"target": "26845731"})).ok();
    for (limit, listed, complete) in [
        (1.0, 1, false),
        (3.0, 3, false),
        (4.0, 4, true),
        (5.0, 4, true),
    ] {
        let answer = MAGIC
            .post("/solutions", json!({"target": "26845731", "limit": limit}))
            .ok();
        assert_eq!(
            answer["solutions"],
            json!(all["solutions"].as_array().unwrap()[..listed])
        );
        assert_eq!(answer["complete"], complete);
    }
}

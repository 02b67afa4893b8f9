//! The real binary, serving on loopback.
#![cfg(unix)]

mod bounds;
mod client;
mod cors;
mod logs;
mod metrics;
mod pages;
mod process;
mod sharing;
mod shutdown;
mod start_up;

use std::{
    thread,
    time::{Duration, Instant},
};

/// Ample on a loaded machine, yet shorter than the default timeouts that a test must not pass by.
const PATIENCE: Duration = Duration::from_secs(15);
/// Its search takes seconds.
const SLOW_PUZZLE: &str = "tests/it/running/swap-and-turn.json";
const QUESTION: &str = r#"{"target":[2,6,8,4,5,7,3,1]}"#;
const ANSWER: &str = r#"{"steps":7,"moves":"BCABCCB"}"#;

#[track_caller]
fn eventually(mut holds: impl FnMut() -> bool) {
    let began = Instant::now();
    while !holds() {
        assert!(began.elapsed() < PATIENCE, "waited in vain");
        thread::sleep(Duration::from_millis(10));
    }
}

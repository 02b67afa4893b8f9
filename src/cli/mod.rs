//! Flags and commands.

mod answers;
mod boards;
mod command;
mod export;
mod grade;
mod healthcheck;
mod info;
mod judge;
mod lines;
mod load;
mod on_demand;
mod questions;
mod scramble;
mod serve;
mod solve;
mod verify;

pub use command::main;

/// A command's failure, as the line to show.
type Outcome<T = ()> = Result<T, Box<dyn std::error::Error + Send + Sync>>;

/// A failure that lies in how the command was called.
#[derive(Debug, thiserror::Error)]
#[error("{0}")]
struct Usage(String);

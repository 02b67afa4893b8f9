//! Flags and commands.

mod address;
mod command;
mod export;
mod healthcheck;
mod info;
mod lines;
mod load;
mod outcome;
mod questions;
mod scramble;
mod serve;
mod solve;
mod verify;

pub use command::main;

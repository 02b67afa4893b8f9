//! Every integration test, in one binary.

mod apply;
mod batch;
mod boards;
mod commands;
mod docs;
mod errors;
mod groups;
mod hosting;
mod naive;
mod notation;
mod openapi;
mod patterns;
mod positions;
mod puzzle_files;
mod random_puzzles;
mod released;
mod running;
mod scramble;
mod search;
mod solutions;
mod solve;
mod support;
mod twisty;
mod verify;

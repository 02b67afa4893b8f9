//! What commit d17070b added: patterns, richer puzzle files, built-in puzzles and more commands.

mod library;
mod recorded;

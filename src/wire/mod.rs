//! Questions and answers as JSON has them, for the routes and the commands alike. Each file takes
//! one kind of request to the solver, and its result back. Nothing here knows of HTTP's framing.

pub(crate) mod batch;
mod batch_reader;
pub(crate) mod example;
pub(crate) mod limits;
pub(crate) mod output;
pub(crate) mod play;
pub(crate) mod problem;
pub(crate) mod puzzle;
pub(crate) mod schemas;
pub(crate) mod scramble;
pub(crate) mod solve;

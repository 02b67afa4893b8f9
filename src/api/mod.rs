//! The HTTP interface: routes, extractors and middleware. Nothing here knows of sockets.

mod engine;
mod extract;
mod memory;
mod middleware;
mod openapi;
mod operations;
mod questions;
mod response;
mod routes;
mod settings;

pub(crate) use middleware::with_middleware;
pub(crate) use response::not_found;
pub(crate) use routes::router;
pub(crate) use settings::{DEFAULT_REQUEST_TIMEOUT, Settings};

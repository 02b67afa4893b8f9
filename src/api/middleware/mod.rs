//! All that surrounds a route.

mod observe;
mod request_id;
mod stack;

pub(crate) use stack::with_middleware;

//! The playground and the API reference, embedded in the binary. Their URLs are all relative, so
//! that they work under any prefix.

mod playground;
mod reference;

use axum::Router;

pub(crate) fn router<S: Clone + Send + Sync + 'static>() -> Router<S> {
    playground::router().merge(reference::router())
}

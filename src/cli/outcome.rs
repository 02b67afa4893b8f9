//! How a command ends.

use std::error::Error;

/// A command's failure, as the line to show.
pub(super) type Outcome<T = ()> = Result<T, Box<dyn Error + Send + Sync>>;

/// A failure that lies in how the command was called.
#[derive(Debug, thiserror::Error)]
#[error("{0}")]
pub(super) struct Usage(pub(super) String);

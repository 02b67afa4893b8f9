//! What the program that runs the API hands to it.

use std::{
    sync::{Arc, atomic::AtomicBool},
    time::Duration,
};

use axum::http::HeaderValue;
use prometheus::Registry;

use crate::metrics;

pub(crate) const DEFAULT_REQUEST_TIMEOUT: &str = "30s";

pub(crate) struct Settings {
    pub(crate) request_timeout: Duration,
    pub(crate) access_log: bool,
    pub(crate) cors_origins: Vec<HeaderValue>,
    pub(crate) registry: Registry,
    /// Once set, `/readyz` fails.
    pub(crate) shutting_down: Arc<AtomicBool>,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            request_timeout: humantime::parse_duration(DEFAULT_REQUEST_TIMEOUT)
                .expect("the default is a duration"),
            access_log: false,
            cors_origins: Vec::new(),
            registry: metrics::registry(),
            shutting_down: Arc::default(),
        }
    }
}

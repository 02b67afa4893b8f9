//! The registry that `/metrics` shows. Each part of the program adds its own metrics to it.

use prometheus::{IntGauge, Opts, Registry, core::Collector};

pub(crate) fn registry() -> Registry {
    let registry = Registry::new();
    let help = "Always 1, with the version as a label.";
    let build =
        Opts::new("msquare_build_info", help).const_label("version", env!("CARGO_PKG_VERSION"));
    register(&registry, IntGauge::with_opts(build)).set(1);
    registry
}

pub(crate) fn register<M>(registry: &Registry, made: prometheus::Result<M>) -> M
where
    M: Collector + Clone + 'static,
{
    made.and_then(|metric| registry.register(Box::new(metric.clone())).map(|()| metric))
        .expect("metric names are valid and distinct")
}

//! Logs on standard output that never block a request or the exit.

use std::{
    io::{self, IsTerminal, Write},
    panic,
    sync::{
        Arc,
        atomic::{AtomicUsize, Ordering},
        mpsc,
    },
    thread,
    time::Duration,
};

use prometheus::{
    IntCounter, Opts, Registry,
    core::{Collector, Desc, Describer},
    proto::MetricFamily,
};
use tracing::Level;
use tracing_appender::non_blocking::{ErrorCounter, NonBlockingBuilder, WorkerGuard};
use tracing_subscriber::{filter::Targets, fmt, prelude::*};

use crate::metrics::register;

/// Lines past this many wait nowhere: they are dropped and counted.
const QUEUED_LINES: usize = 8192;
const WRITE_BYTES: usize = 64 << 10;
const WRITE_PAUSE: Duration = Duration::from_millis(5);
const LAST_WRITE_TIMEOUT: Duration = Duration::from_millis(250);

#[derive(Clone, Copy, clap::ValueEnum)]
pub(crate) enum LogFormat {
    Text,
    Json,
}

pub(crate) struct Logs(WorkerGuard);

impl Logs {
    pub(crate) fn start(
        format: Option<LogFormat>,
        levels: Targets,
        registry: &Registry,
    ) -> Result<Self, String> {
        let output = Paced::default();
        let unwritten = Arc::clone(&output.unwritten);
        let (queue, writer) = NonBlockingBuilder::default()
            .buffered_lines_limit(QUEUED_LINES)
            .finish(output);
        register(registry, Dropped::new(queue.error_counter(), unwritten));
        let terminal = io::stdout().is_terminal();
        let lines = fmt::layer().with_writer(queue);
        let lines = match format.unwrap_or(if terminal {
            LogFormat::Text
        } else {
            LogFormat::Json
        }) {
            LogFormat::Text if terminal => lines.boxed(),
            LogFormat::Text => lines.with_ansi(false).boxed(),
            LogFormat::Json => lines.json().flatten_event(true).boxed(),
        };
        tracing::subscriber::set_global_default(
            tracing_subscriber::registry().with(lines).with(levels),
        )
        .map_err(|error| error.to_string())?;
        // The default hook writes to standard error, which can block too.
        panic::set_hook(Box::new(|panic| {
            tracing::error!(panic = panic.to_string(), "panicked")
        }));
        Ok(Self(writer))
    }

    /// Writes the last lines, unless nobody is reading: the guard would then wait for ever.
    pub(crate) fn finish(self) {
        let (done, finished) = mpsc::channel::<()>();
        thread::spawn(move || drop((self.0, done)));
        finished.recv_timeout(LAST_WRITE_TIMEOUT).ok();
    }
}

/// A misspelt level reads as a target's name, so warnings stay on unless a level turns them off.
pub(crate) fn log_levels(directives: &str) -> Result<Targets, String> {
    let directives = directives.split(',').map(str::trim);
    let directives: Vec<_> = directives.filter(|text| !text.is_empty()).collect();
    if directives.is_empty() {
        return Ok(Targets::new().with_default(Level::INFO));
    }
    let levels = directives.join(",").parse::<Targets>();
    let levels = levels.map_err(|error| format!("RUST_LOG: {error}"))?;
    let default = levels.default_level().unwrap_or(Level::WARN.into());
    Ok(levels.with_default(default))
}

/// The log thread flushes whenever its queue is empty. Pausing then lets lines gather, so that a
/// request does not pay for waking the thread and for a write of its own.
#[derive(Default)]
struct Paced {
    lines: String,
    unwritten: Arc<AtomicUsize>,
}

impl Paced {
    fn send(&mut self) {
        if io::stdout().write_all(self.lines.as_bytes()).is_err() {
            let lost = self.lines.lines().count();
            self.unwritten.fetch_add(lost, Ordering::Relaxed);
        }
        self.lines.clear();
    }
}

impl Write for Paced {
    fn write(&mut self, line: &[u8]) -> io::Result<usize> {
        push_visibly(&mut self.lines, &String::from_utf8_lossy(line));
        if self.lines.len() >= WRITE_BYTES {
            self.send();
        }
        Ok(line.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        self.send();
        thread::sleep(WRITE_PAUSE);
        Ok(())
    }
}

/// JSON itself escapes nothing past the space, so users' text could steer a terminal or reverse a
/// line. This escapes what the text format does, in a way that a JSON reader undoes.
fn push_visibly(lines: &mut String, line: &str) {
    let (plain, rest) = line.split_at(line.bytes().take_while(|&byte| byte <= b'~').count());
    lines.push_str(plain);
    for character in rest.chars() {
        if character <= '~' || character.escape_debug().len() == 1 {
            lines.push(character);
            continue;
        }
        for unit in character.encode_utf16(&mut [0; 2]) {
            lines.push_str(&format!("\\u{unit:04x}"));
        }
    }
}

/// One metric from two counts, the first of which the queue keeps itself.
#[derive(Clone)]
struct Dropped {
    unqueued: ErrorCounter,
    unwritten: Arc<AtomicUsize>,
    description: Desc,
}

impl Dropped {
    fn new(unqueued: ErrorCounter, unwritten: Arc<AtomicUsize>) -> prometheus::Result<Self> {
        let help = "Log lines lost because standard output failed, or was read too slowly.";
        let description = Opts::new("msquare_log_lines_dropped_total", help).describe()?;
        Ok(Self {
            unqueued,
            unwritten,
            description,
        })
    }
}

impl Collector for Dropped {
    fn desc(&self) -> Vec<&Desc> {
        vec![&self.description]
    }

    fn collect(&self) -> Vec<MetricFamily> {
        let counter = IntCounter::new(&self.description.fq_name, &self.description.help);
        let counter = counter.expect("the description was made from the same");
        counter.inc_by(
            (self.unqueued.dropped_lines() + self.unwritten.load(Ordering::Relaxed)) as u64,
        );
        counter.collect()
    }
}

#[test]
fn a_slip_in_rust_log_hides_no_warning() {
    for (directives, default) in [
        ("", "info"),
        ("info, ", "info"),
        ("warning", "warn"),
        ("off", "off"),
    ] {
        assert_eq!(
            log_levels(directives).unwrap().default_level(),
            default.parse().ok()
        );
    }
}

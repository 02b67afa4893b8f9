//! Flags, variables, failures to start, and `msquare healthcheck`.

use std::{
    io::{BufRead, BufReader, Write},
    net::TcpListener,
    process::Command,
    thread,
};

use super::{
    client::Client,
    process::{Process, Server, msquare},
};

#[track_caller]
fn assert_fails_in_one_line(command: &mut Command, code: i32, cause: &str) {
    let output = command.output().unwrap();
    let text = String::from_utf8(output.stderr).unwrap();
    assert_eq!(output.status.code(), Some(code), "{text}");
    assert_eq!(text.lines().count(), 1, "{text}");
    assert!(text.contains(cause), "{text}");
}

fn taken_port() -> (TcpListener, String) {
    let listener = TcpListener::bind("127.0.0.1:0").unwrap();
    let port = listener.local_addr().unwrap().port().to_string();
    (listener, port)
}

#[test]
fn a_port_in_use_is_named_whether_from_flag_or_variable() {
    let (_listener, port) = taken_port();
    let cause = format!("cannot listen on 127.0.0.1:{port}");
    assert_fails_in_one_line(&mut msquare(&["--port", &port]), 1, &cause);
    assert_fails_in_one_line(msquare(&["serve"]).env("PORT", &port), 1, &cause);
}

#[test]
fn a_bad_value_is_named_whether_from_flag_or_variable() {
    // Should a value be accepted, the server still stops, with another code.
    let (_listener, port) = taken_port();
    for (name, value) in [
        ("idle-timeout", "0s"),
        ("request-timeout", "30"),
        ("shutdown-delay", "soon"),
        ("shutdown-timeout", "25h"),
        ("max-connections", "0"),
        ("access-log", "maybe"),
        ("log-format", "xml"),
        ("cors-origin", "example.com"),
        ("cors-origin", "https://example.com/page"),
    ] {
        let flag = format!("--{name}");
        let variable = format!("MSQUARE_{}", name.to_uppercase().replace('-', "_"));
        let command = || msquare(&["--port", &port]);
        assert_fails_in_one_line(command().arg(format!("{flag}={value}")), 2, &flag);
        assert_fails_in_one_line(command().env(variable, value), 2, &flag);
    }
    assert_fails_in_one_line(&mut msquare(&["--port", "65536"]), 2, "--port");
    assert_fails_in_one_line(&mut msquare(&["--prot", "1"]), 2, "--prot");
}

#[test]
fn a_flag_beats_its_variable_and_the_kubernetes_service_variable_is_ignored() {
    let (_listener, port) = taken_port();
    let mut command = msquare(&["serve", "--port", "0"]);
    command.envs([("PORT", &*port), ("MSQUARE_PORT", "tcp://127.0.0.1:80")]);
    let server = Server::spawn(&mut command);
    assert!(server.address.ip().is_loopback());
    assert_eq!(server.get("/healthz").status, 200);
}

#[test]
fn healthcheck_passes_on_a_running_server() {
    let server = Server::start(&[]);
    // The last is the image's setting.
    for host in ["127.0.0.1", "0.0.0.0", "::"] {
        let mut command = msquare(&["healthcheck"]);
        command.env("PORT", server.address.port().to_string());
        let status = command.env("MSQUARE_HOST", host).status().unwrap();
        assert!(status.success());
    }
}

#[test]
fn healthcheck_fails_on_another_status_or_none() {
    for (reply, cause) in [("HTTP/1.1 503 No\r\n\r\n", "with 200"), ("", "no answer")] {
        let (listener, port) = taken_port();
        thread::spawn(move || {
            let (mut stream, _) = listener.accept().unwrap();
            (BufReader::new(&stream).lines()).find(|line| line.as_ref().unwrap().is_empty());
            stream.write_all(reply.as_bytes()).unwrap();
        });
        assert_fails_in_one_line(&mut msquare(&["healthcheck", "--port", &port]), 1, cause);
    }
}

#[test]
fn healthcheck_names_a_timeout() {
    let (_silent, port) = taken_port();
    assert_fails_in_one_line(
        &mut msquare(&["healthcheck", "--port", &port]),
        1,
        "within 2s",
    );
}

#[test]
fn a_bad_variable_of_a_library_is_a_usage_error_and_an_empty_one_is_unset() {
    let threads = "TOKIO_WORKER_THREADS";
    for (variable, value) in [(threads, "0"), (threads, "two"), ("RUST_LOG", "a=b=c")] {
        assert_fails_in_one_line(msquare(&[]).env(variable, value), 2, variable);
        assert_eq!(
            Server::spawn(msquare(&[]).env(variable, ""))
                .get("/healthz")
                .status,
            200
        );
    }
}

#[test]
fn the_unspecified_ipv6_address_serves_ipv4_too() {
    let server = Server::start(&["--host", "::"]);
    let mut client = Client::connect(([127, 0, 0, 1], server.address.port()).into());
    assert_eq!(client.get("/healthz", &[]).status, 200);
}

#[test]
fn a_port_is_claimed_during_the_search_and_free_again_after_a_restart() {
    let port = taken_port().1;
    let first = Server::start(&["--port", &port]);
    first.connect().get("/healthz", &["Connection: close"]);
    drop(first);
    assert_eq!(
        Server::start(&["--port", &port]).get("/healthz").status,
        200
    );

    let port = taken_port().1;
    let searching = Process::spawn(msquare(&["--port", &port, "--puzzle"]).arg(super::SLOW_PUZZLE));
    searching.event("building the tree");
    assert_fails_in_one_line(&mut msquare(&["--port", &port]), 1, "cannot listen");
}

#[test]
fn the_limit_on_open_files_is_raised_or_else_warned_of() {
    let start = |limits: &str| {
        let mut shell = Command::new("sh");
        let script = format!("{limits}; exec \"$0\" --port 0 --max-connections 200");
        shell.args(["-c", &script]).arg(msquare(&[]).get_program());
        shell
    };
    for (limits, open) in [("ulimit -S -n 64", 101.0), ("ulimit -n 64", 32.0)] {
        let server = Server::spawn(&mut start(limits));
        let _silent: Vec<_> = (0..100).map(|_| server.connect()).collect();
        assert_eq!(server.metric("msquare_open_connections"), open);
    }
    let warning = Process::spawn(&mut start("ulimit -n 64")).line("open files");
    assert!(warning.contains("WARN"), "{warning}");
}

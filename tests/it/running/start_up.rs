//! Flags, variables, failures to start, and `msquare healthcheck`.

use std::{
    io::{BufRead, BufReader, Write},
    net::TcpListener,
    process::Command,
    thread,
};

use super::process::{Server, msquare};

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
    // The second is the image's setting.
    for host in ["127.0.0.1", "0.0.0.0"] {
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

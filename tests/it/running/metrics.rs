//! What `/metrics` counts.

use super::{QUESTION, client::head, eventually, process::Server};

#[test]
fn requests_and_solved_boards_are_counted() {
    let server = Server::start(&[]);
    let mut client = server.connect();
    client.post("/solve", QUESTION);
    client.get("/solve?target=26845731", &[]);
    client.post("/solve", "{}");
    let batch = format!(r#"{{"requests":[{QUESTION},{{}},{QUESTION}]}}"#);
    client.post("/solve/batch", &batch);

    let build = format!(r#"build_info{{version="{}"}}"#, env!("CARGO_PKG_VERSION"));
    for (series, value) in [
        (r#"http_requests_total{route="/solve",status="200"}"#, 2),
        (r#"http_requests_total{route="/solve",status="422"}"#, 1),
        (r#"http_request_duration_seconds_count{route="/solve"}"#, 3),
        ("boards_solved_total", 4),
        ("log_lines_dropped_total", 0),
        (&build, 1),
    ] {
        let found = server.metric(&format!("msquare_{series}"));
        assert_eq!(found, f64::from(value), "{series}");
    }
    assert!(server.metric("msquare_tree_build_seconds") > 0.0);
}

#[test]
fn open_connections_rise_and_fall() {
    let server = Server::start(&[]);
    let others = [(); 3].map(|()| server.connect());
    eventually(|| server.metric("msquare_open_connections") == 4.0);
    drop(others);
    eventually(|| server.metric("msquare_open_connections") == 1.0);
}

#[test]
fn no_label_takes_a_callers_text() {
    let server = Server::start(&[]);
    for path in ["/mine", "/solve/mine", "/docs/mine", "/solve?mine=1"] {
        server.get(path);
    }
    (server.connect().send(&head("mine", "/solve", &[]))).response();
    assert!(!server.get("/metrics").body.contains("mine"));
    let unmatched = r#"msquare_http_requests_total{route="unmatched",status="404"}"#;
    assert_eq!(server.metric(unmatched), 2.0);
}

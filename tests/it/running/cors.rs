//! CORS, when asked for.

use super::{ANSWER, QUESTION, client::head, process::Server};

const ALLOW_ORIGIN: &str = "access-control-allow-origin";

#[test]
fn only_the_origins_asked_for_are_allowed() {
    let listed = [
        "--cors-origin=https://a.example,https://b.example",
        "--cors-origin=HTTPS://C.example:443/",
    ];
    for (flags, origin, allowed) in [
        (&[][..], "https://a.example", None),
        (&listed, "https://b.example", Some("https://b.example")),
        (&listed, "https://c.example", Some("https://c.example")),
        (&listed, "https://d.example", None),
        (&["--cors-origin=*"], "https://d.example", Some("*")),
    ] {
        let server = Server::start(flags);
        // A page must be able to read errors too.
        for path in ["/solve?target=26845731", "/solve", "/nowhere"] {
            let response = server.connect().get(path, &[&format!("Origin: {origin}")]);
            assert_eq!(response.header(ALLOW_ORIGIN), allowed, "{origin} {path}");
        }
    }
}

#[test]
fn a_page_may_post_json_and_read_the_request_id() {
    let server = Server::start(&["--cors-origin", "https://a.example"]);
    let origin = "Origin: https://a.example";
    let asks = [
        origin,
        "Access-Control-Request-Method: POST",
        "Access-Control-Request-Headers: content-type",
    ];
    let mut client = server.connect();
    let preflight = client.send(&head("OPTIONS", "/solve", &asks)).response();
    assert_eq!(preflight.status, 200);
    for (name, value) in [
        (ALLOW_ORIGIN, "https://a.example"),
        ("access-control-allow-methods", "GET,POST"),
        ("access-control-allow-headers", "content-type"),
    ] {
        assert_eq!(preflight.header(name), Some(value));
    }
    let response = client.get("/puzzle", &[origin]);
    let exposed = response.header("access-control-expose-headers");
    assert_eq!(exposed, Some("x-request-id,retry-after"));
}

#[test]
fn a_post_is_answered_and_counted_with_cors_on() {
    let server = Server::start(&["--cors-origin", "https://a.example"]);
    for (body, status, says) in [(QUESTION, 200, ANSWER), ("{}", 422, "invalid_request")] {
        let headers = [
            "Origin: https://a.example",
            &format!("Content-Length: {}", body.len()),
        ];
        let response = server
            .connect()
            .send(&(head("POST", "/solve", &headers) + body))
            .response();
        assert_eq!(response.header(ALLOW_ORIGIN), Some("https://a.example"));
        assert!(response.status == status && response.body.contains(says));
        let series = format!(r#"msquare_http_requests_total{{route="/solve",status="{status}"}}"#);
        assert_eq!(server.metric(&series), 1.0);
    }
}

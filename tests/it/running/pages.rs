//! What a browser can keep of the pages.

use std::collections::HashSet;

use super::{client::head, process::Server};

const FILES: [&str; 6] = [
    "/",
    "/assets/main.js",
    "/docs/",
    "/docs/swagger-initializer.js",
    "/docs/swagger-ui.css",
    "/docs/swagger-ui-bundle.js",
];

#[test]
fn each_file_has_a_tag_of_its_own_that_any_replica_answers_with_304() {
    let (server, replica) = (Server::start(&[]), Server::start(&[]));
    let mut client = replica.connect();
    let tags = FILES.map(|path| {
        let first = server.get(path);
        assert_eq!(first.header("cache-control"), Some("no-cache"), "{path}");
        let tag = first.header("etag").unwrap();
        for sent in [tag, &format!("W/{tag}"), &format!("\"old\", {tag}"), "*"] {
            client.send(&head("GET", path, &[&format!("If-None-Match: {sent}")]));
            let again = client.head();
            assert_eq!((again.status, again.header("etag")), (304, Some(tag)));
            assert_eq!(again.header("cache-control"), Some("no-cache"));
        }
        let changed = client.get(path, &["If-None-Match: \"old\""]);
        assert!(
            changed.status == 200 && changed.body == first.body,
            "{path}"
        );
        tag.to_owned()
    });
    assert_eq!(HashSet::from(tags).len(), FILES.len());
}

//! The service inside another axum application.

use axum::{
    Router,
    extract::{Request, State},
    http::StatusCode,
    middleware::{Next, from_fn},
    routing::get,
};

use crate::support::{Api, MAGIC};

const SOLVE: &str = "/solve?target=41236785";
const SOLVED: &str = r#"{"steps":1,"moves":"B"}"#;

fn host(router: Router) -> Api {
    let solver = MAGIC.solver.clone();
    Api { solver, router }
}

#[test]
fn a_hosts_route_layer_guards_every_route() {
    let refuse = from_fn(|_: Request, _: Next| async { StatusCode::UNAUTHORIZED });
    for service in [msquare::router, msquare::routes] {
        let merged = Router::new().merge(service(MAGIC.solver.clone()));
        let both = merged.nest("/m", service(MAGIC.solver.clone()));
        let host = host(both.route_layer(refuse.clone()));
        for path in [SOLVE, "/metrics", "/docs/", "/assets/main.js"] {
            assert_eq!(host.get(path).status, 401, "{path}");
            assert_eq!(host.get(&format!("/m{path}")).status, 401, "/m{path}");
        }
        assert_eq!([host.get("/").status, host.get("/m").status], [401; 2]);
    }
}

#[test]
fn a_host_keeps_its_own_state_and_fallback() {
    let own = Router::new().route(
        "/name",
        get(|State(name): State<&'static str>| async move { name }),
    );
    let merged = own
        .merge(msquare::routes(MAGIC.solver.clone()))
        .fallback("missing");
    let host = host(merged.with_state("host"));
    for (uri, text) in [(SOLVE, SOLVED), ("/name", "host"), ("/nowhere", "missing")] {
        assert_eq!(host.get(uri).text, text);
    }
}

#[test]
fn nested_pages_find_their_files() {
    for service in [msquare::router, msquare::routes] {
        let host = host(Router::new().nest("/a/m", service(MAGIC.solver.clone())));
        assert_eq!(host.get(&format!("/a/m{SOLVE}")).text, SOLVED);
        assert_eq!(
            host.get("/a/m?step=1").headers["location"],
            "./m/index.html?step=1"
        );
        for (folder, page) in [("/a/m/", "index.html"), ("/a/m/docs/", "")] {
            let html = host.get(&format!("{folder}{page}")).text;
            let links = html.split(" src=\"").chain(html.split(" href=\""));
            let files = links.filter_map(|rest| rest.split('"').next());
            let files: Vec<_> = files
                .filter(|f| f.ends_with(".js") || f.ends_with(".css"))
                .collect();
            assert!(files.len() >= 2, "{html}");
            for file in files {
                assert_eq!(host.get(&format!("{folder}{file}")).status, 200, "{file}");
            }
        }
    }
}

/// The changelog's step for a host that can no longer merge the router.
#[test]
fn a_host_with_the_same_paths_nests_the_router_and_keeps_its_guard() {
    let own = Router::new()
        .route("/", get("home"))
        .route("/healthz", get("well"));
    let app = own.nest("/m", msquare::router(MAGIC.solver.clone()));
    let refuse = from_fn(|_: Request, _: Next| async { StatusCode::UNAUTHORIZED });
    let (guarded, open) = (host(app.clone().route_layer(refuse)), host(app));
    let solve = format!("/m{SOLVE}");
    for (uri, text) in [("/", "home"), ("/healthz", "well"), (&solve, SOLVED)] {
        assert_eq!(open.get(uri).text, text);
        assert_eq!(guarded.get(uri).status, 401, "{uri}");
    }
}

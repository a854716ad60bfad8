use super::{pull, root};
use crate::{Server, json, token};

#[test]
fn metrics_count_what_was_committed_and_name_routes_by_their_pattern() {
    let files = root();
    let (server, secret) = (Server::start(&files), token(&files, "game"));
    json(&files, "grant Ash --currency wish 10");
    let api = server.with(&secret);
    assert_eq!(["1", "1", "2"].map(|key| pull(&api, key).0), [200, 200, 409]);
    assert_eq!(server.with("wrong").status_of("GET /v1/status", "", ""), 401);
    assert!(["/healthz", "/readyz"].iter().all(|route| server.api.get(route)["status"] == "ok"));

    let scrape = || api.agent.get(format!("{}/metrics", api.url));
    let text = scrape().call().unwrap().body_mut().read_to_string().unwrap();
    for line in [
        r#"pullsmith_http_requests_total{route="/v1/players/{p}/pulls",status="200"} 2"#,
        r#"pullsmith_http_requests_total{route="/v1/players/{p}/pulls",status="409"} 1"#,
        r#"pullsmith_http_requests_total{route="none",status="401"} 1"#,
        r#"pullsmith_http_request_duration_seconds_count{route="/v1/players/{p}/pulls"} 3"#,
        r#"pullsmith_receipts_total{kind="pull"} 1"#,
        "pullsmith_ready 1",
        "pullsmith_publisher 1",
        "pullsmith_content_blocked 0",
        "# EOF",
    ] {
        assert!(text.lines().any(|found| found == line), "{line} is not in:\n{text}");
    }
    let pulls = text.lines().filter(|line| line.starts_with(r#"pullsmith_pulls_total{banner="a","#));
    assert_eq!(pulls.map(|line| line.rsplit(' ').next().unwrap().parse::<u32>().unwrap()).sum::<u32>(), 10);

    let through_proxy = || scrape().header("X-Forwarded-For", "192.0.2.7");
    assert_eq!(through_proxy().call().unwrap().status(), 401);
    assert_eq!(
        through_proxy().header("Authorization", format!("Bearer {secret}")).call().unwrap().status(),
        200
    );
}

#[test]
fn a_crowd_behind_a_stalled_ledger_is_refused_rather_than_queued() {
    use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

    use pullsmith_ledger::{Ledger, LedgerError, Location};

    const CROWD: usize = 300;
    let files = root();
    let (server, secret) = (Server::start(&files), token(&files, "game"));
    json(&files, "grant Ash --currency wish 3000");
    let file = Location::File(files.path("state/ledger.sqlite"));
    let ledger = Ledger::open(files.database().map_or(file, Location::Url)).unwrap();
    let ((stalled, is_stalled), (resume, is_resumed)) =
        (std::sync::mpsc::channel(), std::sync::mpsc::channel::<()>());
    let (api, refused) = (server.with(&secret), AtomicUsize::new(0));
    std::thread::scope(|threads| {
        threads.spawn(|| ledger.write::<_, LedgerError>(move |_| Ok((stalled.send(()), is_resumed.recv()))));
        is_stalled.recv().unwrap();
        for key in 0..CROWD {
            let (api, refused) = (&api, &refused);
            threads.spawn(move || match pull(api, &key.to_string()) {
                (503, problem) if problem["code"] == "overloaded" => _ = refused.fetch_add(1, Relaxed),
                (status, body) => assert_eq!(status, 200, "{body}"),
            });
        }
        pullsmith_fixture::eventually("refusals", || (refused.load(Relaxed) >= CROWD - 256).then_some(()));
        drop(resume);
    });
    assert_eq!(super::wishes(&files), 10 * refused.into_inner());
}

use pullsmith_fixture::{Fixture, GACHA, MINI};
use serde_json::{Value, json};
use std::io::{BufRead, BufReader};

use crate::{Server, json, token};

const PUBLIC: &str = "//- config/server.toml\npublic_url = \"https://example.org/cards\"";

/// Keeps a cookie and a CSRF token, and sends whatever other headers it is given.
#[derive(Clone)]
pub struct Browser {
    api: crate::Api,
    headers: Vec<(&'static str, String)>,
}

impl Browser {
    pub fn stranger(server: &Server) -> Self {
        Self { api: server.api.clone(), headers: Vec::new() }
    }

    /// `who` is the arguments of `pullsmith link`.
    pub fn signed_in(files: &Fixture, server: &Server, who: &str) -> Self {
        let stranger = Self::stranger(server);
        let answer = stranger.follow(&json(files, &format!("link {who}")));
        let cookie = answer.headers()["set-cookie"].to_str().unwrap().split(';').next().unwrap();
        let browser = stranger.with("Cookie", cookie);
        let csrf = attribute(&browser.page("/sign-in"), "data-csrf");
        browser.with("X-CSRF-Token", &csrf)
    }

    pub fn with(&self, name: &'static str, value: &str) -> Self {
        let mut browser = self.clone();
        browser.headers.retain(|(other, _)| *other != name);
        browser.headers.push((name, value.to_owned()));
        browser
    }

    pub fn send(&self, route: &str, body: &str) -> ureq::http::Response<ureq::Body> {
        let (method, path) = route.split_once(' ').unwrap();
        let request = ureq::http::Request::builder().method(method).uri(format!("{}{path}", self.api.url));
        let request =
            self.headers.iter().fold(request, |request, (name, value)| request.header(*name, value));
        self.api.agent.run(request.body(body).unwrap()).unwrap()
    }

    pub fn status_of(&self, route: &str, body: &str) -> u16 {
        self.send(route, body).status().as_u16()
    }

    #[track_caller]
    pub fn page(&self, path: &str) -> String {
        let mut answer = self.send(&format!("GET {path}"), "");
        let text = answer.body_mut().read_to_string().unwrap();
        assert_eq!(answer.status(), 200, "{path}: {text}");
        text.replace("&#x2f;", "/")
    }

    fn follow(&self, link: &Value) -> ureq::http::Response<ureq::Body> {
        let secret = link["url"].as_str().unwrap().split_once('#').unwrap().1;
        self.send("POST /v1/session", &json!({ "secret": secret }).to_string())
    }
}

/// The first value of an attribute in a page.
pub fn attribute(page: &str, name: &str) -> String {
    page.split_once(&format!("{name}=\"")).unwrap().1.split('"').next().unwrap().to_owned()
}

#[test]
fn a_link_works_once_and_no_secret_is_stored_or_logged() {
    let files = Fixture::new(&[GACHA]);
    let server = Server::start(&files);
    let link = server.with(&token(&files, "game")).send("POST /v1/players/Ash/links", "", "");
    assert!(link["url"].as_str().unwrap().starts_with(&format!("{}/sign-in#", server.api.url)));
    let browser = Browser::stranger(&server);
    assert_eq!(browser.with("Origin", "https://other.test").follow(&link).status(), 403);
    let cookie = browser.follow(&link).headers()["set-cookie"].to_str().unwrap().to_owned();
    assert!(cookie.ends_with("; HttpOnly; SameSite=Lax; Path=/; Max-Age=2592000"), "{cookie}");
    assert_eq!(browser.follow(&link).status(), 401);

    let secrets = [link["url"].as_str().unwrap().split_once('#').unwrap().1, &cookie[18..82]];
    for file in ["log.json", "state/ledger.sqlite", "state/ledger.sqlite-wal"] {
        let bytes = std::fs::read(files.path(file)).unwrap();
        assert!(!secrets.iter().any(|secret| String::from_utf8_lossy(&bytes).contains(secret)), "{file}");
    }
}

#[test]
fn a_player_has_only_their_own_and_an_admin_has_all() {
    let files = Fixture::new(&[GACHA, MINI]);
    let server = Server::start(&files);
    json(&files, "grant Ash --currency wish 10");
    let callers = [
        Browser::stranger(&server),
        Browser::signed_in(&files, &server, "Misty"),
        Browser::signed_in(&files, &server, "ash"),
        Browser::signed_in(&files, &server, "Oak --admin"),
    ];
    let (own, admin) = ([401, 403, 200, 200], [401, 403, 403, 200]);
    let cases = [
        ("GET /v1/players/ASH", "", own),
        ("GET /v1/players/Ash/history", "", own),
        ("GET /v1/players/Ash/rewards", "", own),
        ("GET /v1/banners/a/odds?player=Ash", "", own),
        ("POST /v1/players/Ash/pulls", r#"{"banner": "a"}"#, own),
        ("POST /v1/players/Ash/grants", r#"{"currency": "coin", "amount": 1}"#, admin),
        ("POST /v1/players/Ash/links", "", admin),
        ("PUT /v1/players/069a79f444e94726a5befca90e38aaf5/name", r#"{"name": "Ash"}"#, admin),
        ("POST /v1/reload", "", admin),
    ];
    for (route, body, expected) in cases {
        let statuses = callers.each_ref().map(|it| it.with("Idempotency-Key", route).status_of(route, body));
        assert_eq!(statuses, expected, "{route}");
    }
    // The two who pulled sent the same key, and each has their own.
    assert_eq!(json(&files, "player Ash")["balances"]["wish"], 8);
    assert_eq!(callers[2].status_of("GET /v1/players/069a79f444e94726a5befca90e38aaf5", ""), 200);
    assert!(callers[3].page("/sign-in").contains("tab-admin"));
    assert!(!callers[2].page("/sign-in").contains("tab-admin"));
    let (link, as_admin) = ("POST /v1/players/Ash/links", r#"{"admin": true}"#);
    let by_token =
        ["game", "admin"].map(|role| server.with(&token(&files, role)).status_of(link, "", as_admin));
    assert_eq!((by_token, callers[3].status_of(link, as_admin)), ([403, 200], 403));
}

#[test]
fn behind_a_proxy_loopback_has_no_right_to_the_metrics() {
    let files = Fixture::new(&[GACHA, PUBLIC]);
    let server = Server::start(&files);
    let local = Browser::stranger(&server);
    let scraper = local.with("Authorization", &format!("Bearer {}", token(&files, "grant")));
    assert_eq!([local, scraper].map(|caller| caller.status_of("GET /metrics", "")), [401, 200]);
}

#[test]
fn an_address_that_guesses_tokens_is_refused_and_no_other_is() {
    let files = Fixture::new(&[GACHA]);
    let server = Server::start(&files);
    let from = |address, secret: &str| {
        let caller = Browser::stranger(&server).with("X-Forwarded-For", address);
        caller.with("Authorization", &format!("Bearer {secret}")).status_of("GET /v1/status", "")
    };
    let good = token(&files, "game");
    assert_eq!(from("192.0.2.1", "wrong"), 401);
    assert!((0..100).any(|_| from("192.0.2.1", "wrong") == 429));
    assert_eq!(from("192.0.2.2", &good), 200);
}

#[test]
fn a_cookie_alone_changes_nothing() {
    let files = Fixture::new(&[GACHA]);
    let server = Server::start(&files);
    let (oak, elm) =
        (Browser::signed_in(&files, &server, "Oak --admin"), Browser::signed_in(&files, &server, "Elm"));
    let others = attribute(&elm.page("/sign-in"), "data-csrf");
    for forged in
        [oak.with("X-CSRF-Token", ""), oak.with("X-CSRF-Token", &others), oak.with("Origin", "null")]
    {
        assert_eq!(forged.status_of("POST /v1/banners/a/start", ""), 403);
    }
    assert_eq!(oak.with("Origin", &server.api.url).status_of("POST /v1/banners/a/start", ""), 200);

    assert_eq!(oak.status_of("DELETE /v1/session", ""), 200);
    assert_eq!(oak.status_of("GET /v1/players/Oak", ""), 401);
    assert_eq!(json(&files, "link Elm --revoke")["ended"], 1);
    assert_eq!(elm.status_of("GET /v1/players/Elm", ""), 401);
}

#[test]
fn it_stands_under_the_public_url_whether_or_not_the_proxy_keeps_the_path() {
    let files = Fixture::new(&[GACHA, PUBLIC]);
    let server = Server::start(&files);
    let link = json(&files, "link Ash");
    assert!(link["url"].as_str().unwrap().starts_with("https://example.org/cards/sign-in#"));
    let proxy = Browser::stranger(&server).with("Host", "example.org").with("Origin", "https://example.org");
    let cookie = proxy.follow(&link).headers()["set-cookie"].to_str().unwrap().to_owned();
    assert!(cookie.contains("; Secure; Path=/cards;"), "{cookie}");
    for path in ["/cards/sign-in", "/sign-in"] {
        let script = attribute(&proxy.page(path), "src");
        assert!(script.starts_with("/cards/static/"), "{script}");
        assert!(proxy.page(&script).contains("import"));
    }
    let policy = proxy.send("GET /sign-in", "").headers()["content-security-policy"].clone();
    assert!(policy.to_str().unwrap().starts_with("default-src 'none'; script-src 'self'; style-src 'self';"));

    let rebound = proxy.with("Host", "other.test");
    assert_eq!(rebound.status_of("GET /sign-in", ""), 421);
    let bearer = format!("Bearer {}", token(&files, "game"));
    assert_eq!(rebound.with("Authorization", &bearer).status_of("GET /v1/players/Ash", ""), 200);
}

#[test]
fn whoever_is_too_fast_waits_alone() {
    let files = Fixture::new(&[GACHA]);
    let server = Server::start(&files);
    let from = |address| Browser::stranger(&server).with("X-Forwarded-For", address);
    let is_stopped =
        |browser: &Browser, route, body| (0..5000).any(|_| browser.status_of(route, body) == 429);
    assert!(is_stopped(&from("192.0.2.1"), "POST /v1/session", r#"{"secret": "wrong"}"#));
    assert!(is_stopped(&from("192.0.2.2"), "GET /v1/sets", ""));
    assert!(is_stopped(&Browser::signed_in(&files, &server, "Ash"), "POST /v1/players/Ash/claims", ""));
    assert_eq!(from("192.0.2.3").follow(&json(&files, "link Misty")).status(), 200);
}

#[test]
fn an_open_page_hears_of_reloads_and_of_its_own_receipts() {
    let files = Fixture::new(&[GACHA]);
    let server = Server::start(&files);
    let ash = Browser::signed_in(&files, &server, "Ash");
    let lines = BufReader::new(ash.send("GET /v1/events", "").into_body().into_reader()).lines();
    let mut lines = lines.map(Result::unwrap).filter(|line| line.contains(": "));
    let mut next = || [lines.next().unwrap(), lines.next().unwrap()];
    let content = || {
        ["event: content".to_owned(), format!("data: {}", attribute(&ash.page("/sign-in"), "data-version"))]
    };
    assert_eq!(next(), content());
    json(&files, "grant Misty --currency wish 1");
    files.replace("config/banners/a.ron", "\"A\"", "\"Renamed\"");
    assert_eq!(next(), content());
    json(&files, "grant Ash --currency wish 1");
    assert_eq!(next()[0], "event: player");
}
